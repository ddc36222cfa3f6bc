#include "schema/remap_ids.h"

#include "core/match.h"

namespace totality {

bool remap_ids(const Type& type, void* value, const IdRegistry& from, const IdRegistry& to) {
    bool all_found = true;
    const auto inner = [&](const Type& held_type, void* held) {
        all_found = remap_ids(held_type, held, from, to) && all_found;
    };
    const auto remapped = [&](std::string_view kind, std::int64_t index) -> std::int64_t {
        if (index >= std::ssize(from.ids(kind))) return -1;
        const std::optional<std::size_t> found = to.find(kind, from.ids(kind)[index]);
        all_found = found.has_value();
        return all_found ? static_cast<std::int64_t>(*found) : -1;
    };
    match(
        type.shape, [](const auto&) {},
        [&](const shape::Reference& reference) {
            reference.index.set(value, remapped(reference.kind, reference.index.get(value)));
        },
        [&](const shape::AnyReference& any) {
            any.set(value, any.kind(value), remapped(any.kinds[any.kind(value)], any.index(value)));
        },
        [&](const shape::Record& record) {
            for (const Field& field : record.fields) inner(field.type(), field.in(value));
        },
        [&](const shape::Optional& optional) {
            if (optional.get(value) != nullptr) inner(optional.element(), optional.get_or_create(value));
        },
        [&](const shape::Variant& variant) { inner(variant.records[variant.index(value)](), variant.get(value)); },
        [&](const shape::List& list) {
            const auto& element = list.element().shape;
            if (std::holds_alternative<shape::Float>(element) || std::holds_alternative<shape::Integer>(element))
                return;
            for (std::size_t i = 0; i < list.size(value); ++i) inner(list.element(), list.at(value, i));
        });
    return all_found;
}

} // namespace totality
