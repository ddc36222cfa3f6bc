#include "schema/encode.h"

#include "core/color.h"
#include "core/match.h"

#include <charconv>
#include <cmath>

#include <fmt/core.h>

namespace totality {
namespace {

/// The double that prints as the float does: 0.1, not 0.10000000149.
double as_typed(float value) {
    const std::string text = fmt::format("{}", value);
    double wide = 0;
    std::from_chars(text.data(), text.data() + text.size(), wide);
    return wide;
}

std::string hex_text(Color color) {
    const auto byte = [](float channel) { return std::lround(channel * 255); };
    return fmt::format("#{:02X}{:02X}{:02X}", byte(color.r), byte(color.g), byte(color.b));
}

/// Whether a value is just its bytes, with no padding and no pointers.
bool is_plain(const Type& type) {
    return match(
        type.shape, [](const auto&) { return true; }, [](shape::Text) { return false; },
        [](const shape::Record&) { return false; }, [](const shape::Optional&) { return false; },
        [](const shape::Verb&) { return false; },
        [](const shape::List& list) { return list.resize == nullptr && is_plain(list.element()); });
}

} // namespace

Value encode(const Type& type, const void* from, const Directory& directory) {
    return match(
        type.shape, [&](shape::Boolean) { return Value{*static_cast<const bool*>(from)}; },
        [&](shape::Real) { return Value{as_typed(*static_cast<const float*>(from))}; },
        [&](shape::Text) { return Value{*static_cast<const std::string*>(from)}; },
        [&](shape::Colour) { return Value{hex_text(*static_cast<const Color*>(from))}; },
        [&](const shape::Integer& integer) { return Value{integer.get(from)}; },
        [&](const shape::Choice& choice) { return Value{std::string{choice.names[choice.index.get(from)]}}; },
        [&](const shape::Reference& reference) {
            const auto ids = directory.ids(reference.kind);
            const auto index = static_cast<std::size_t>(reference.index.get(from));
            return index < ids.size() ? Value{ids[index]} : Value{};
        },
        [&](const shape::AnyReference& any) {
            const std::string_view kind = any.kinds[any.kind(from)];
            const auto ids = directory.ids(kind);
            const auto index = static_cast<std::size_t>(any.index(from));
            return index < ids.size() ? Value{fmt::format("{}/{}", kind, ids[index])} : Value{};
        },
        [&](const shape::Record& record) {
            Value::Table entries;
            for (const Field& field : record.authored())
                entries.push_back({std::string{field.key}, encode(field.type(), field.in(from), directory)});
            return Value{std::move(entries)};
        },
        [&](const shape::List& list) {
            Value::List elements;
            for (std::size_t i = 0; i < list.size(from); ++i)
                elements.push_back(encode(list.element(), list.at(from, i), directory));
            return Value{std::move(elements)};
        },
        [&](const shape::Optional& optional) {
            const void* held = optional.get(from);
            return held != nullptr ? encode(optional.element(), held, directory) : Value{};
        },
        [&](const shape::Verb& verb) {
            Value table = encode(verb.records[verb.index(from)](), verb.held(from), directory);
            auto& entries = std::get<Value::Table>(table.data);
            entries.insert(entries.begin(), {"kind", Value{std::string{verb.names[verb.index(from)]}}});
            return table;
        });
}

void hash_into(Hash& hash, const Type& type, const void* from) {
    match(
        type.shape, [&](const auto&) { hash.add(from, type.size); },
        [&](shape::Text) {
            const auto& text = *static_cast<const std::string*>(from);
            hash.add(text.data(), text.size());
        },
        [&](const shape::Record& record) {
            for (const Field& field : record.fields) hash_into(hash, field.type(), field.in(from));
        },
        [&](const shape::List& list) {
            const std::size_t size = list.size(from);
            hash.add(size);
            if (size > 0 && is_plain(list.element())) return hash.add(list.at(from, 0), size * list.element().size);
            for (std::size_t i = 0; i < size; ++i) hash_into(hash, list.element(), list.at(from, i));
        },
        [&](const shape::Optional& optional) {
            const void* held = optional.get(from);
            hash.add(held != nullptr ? 1 : 0);
            if (held != nullptr) hash_into(hash, optional.element(), held);
        },
        [&](const shape::Verb& verb) {
            hash.add(verb.index(from));
            hash_into(hash, verb.records[verb.index(from)](), verb.held(from));
        });
}

} // namespace totality
