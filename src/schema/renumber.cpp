#include "schema/renumber.h"

#include "core/match.h"

namespace totality {

bool renumber(const Type& type, void* value, const Directory& from, const Directory& to) {
    bool whole = true;
    const auto inner = [&](const Type& held_type, void* held) { whole = renumber(held_type, held, from, to) && whole; };
    const auto moved = [&](std::string_view kind, std::int64_t index) -> std::int64_t {
        if (index >= std::ssize(from.ids(kind))) return -1;
        const std::optional<std::size_t> found = to.find(kind, from.ids(kind)[index]);
        whole = found.has_value();
        return whole ? static_cast<std::int64_t>(*found) : -1;
    };
    match(
        type.shape, [](const auto&) {},
        [&](const shape::Reference& reference) {
            reference.index.set(value, moved(reference.kind, reference.index.get(value)));
        },
        [&](const shape::AnyReference& any) {
            any.set(value, any.kind(value), moved(any.kinds[any.kind(value)], any.index(value)));
        },
        [&](const shape::Record& record) {
            for (const Field& field : record.fields) inner(field.type(), field.in(value));
        },
        [&](const shape::Optional& optional) {
            if (optional.get(value) != nullptr) inner(optional.element(), optional.fill(value));
        },
        [&](const shape::Verb& verb) { inner(verb.records[verb.index(value)](), verb.get(value)); },
        [&](const shape::List& list) {
            const auto& element = list.element().shape;
            if (std::holds_alternative<shape::Real>(element) || std::holds_alternative<shape::Integer>(element)) return;
            for (std::size_t i = 0; i < list.size(value); ++i) inner(list.element(), list.at(value, i));
        });
    return whole;
}

} // namespace totality
