#include "schema/encode.h"

#include "core/color.h"
#include "core/match.h"
#include "core/parse_float.h"
#include "schema/formula.h"

#include <cmath>

#include <fmt/core.h>

namespace totality {
namespace {

/// The double that prints as the float does: 0.1, not 0.10000000149.
double shortest_double(float value) {
    const std::string text = fmt::format("{}", value);
    double wide = 0;
    parse_float(text, wide);
    return wide;
}

std::string hex_text(Color color) {
    const auto byte = [](float channel) { return std::lround(channel * 255); };
    return fmt::format("#{:02X}{:02X}{:02X}", byte(color.r), byte(color.g), byte(color.b));
}

} // namespace

Value encode(const Type& type, const void* from, const IdRegistry& registry) {
    return match(
        type.shape, [&](shape::Boolean) { return Value{*static_cast<const bool*>(from)}; },
        [&](shape::Float) { return Value{shortest_double(*static_cast<const float*>(from))}; },
        [&](shape::Text) { return Value{*static_cast<const std::string*>(from)}; },
        [](const shape::Blob&) { return Value{}; },
        [&](shape::Computed computed) {
            const auto& formula = *static_cast<const Formula*>(from);
            if (!formula.text.empty()) return Value{formula.text};
            if (computed.result == shape::Computed::Result::boolean) return Value{formula.value != 0};
            return computed.result == shape::Computed::Result::integer ? Value{static_cast<std::int64_t>(formula.value)}
                                                                       : Value{shortest_double(formula.value)};
        },
        [&](shape::Colour) { return Value{hex_text(*static_cast<const Color*>(from))}; },
        [&](const shape::Integer& integer) { return Value{integer.get(from)}; },
        [&](const shape::Enum& enum_shape) { return Value{std::string{enum_shape.names[enum_shape.index.get(from)]}}; },
        [&](const shape::Reference& reference) {
            const auto ids = registry.ids(reference.kind);
            const auto index = static_cast<std::size_t>(reference.index.get(from));
            return index < ids.size() ? Value{ids[index]} : Value{};
        },
        [&](const shape::AnyReference& any) {
            const std::string_view kind = any.kinds[any.kind(from)];
            const auto ids = registry.ids(kind);
            const auto index = static_cast<std::size_t>(any.index(from));
            return index < ids.size() ? Value{id_path(kind, ids[index])} : Value{};
        },
        [&](const shape::Record& record) {
            Value::Table entries;
            for (const Field& field : record.authored())
                entries.push_back({std::string{field.key}, encode(field.type(), field.in(from), registry)});
            return Value{std::move(entries)};
        },
        [&](const shape::List& list) {
            Value::List elements;
            for (std::size_t i = 0; i < list.size(from); ++i)
                elements.push_back(encode(list.element(), list.at(from, i), registry));
            return Value{std::move(elements)};
        },
        [&](const shape::Optional& optional) {
            const void* held = optional.get(from);
            return held != nullptr ? encode(optional.element(), held, registry) : Value{};
        },
        [&](const shape::Variant& variant) {
            Value table = encode(variant.records[variant.index(from)](), variant.held(from), registry);
            auto& entries = std::get<Value::Table>(table.data);
            entries.insert(entries.begin(), {"kind", Value{std::string{variant.names[variant.index(from)]}}});
            return table;
        });
}

} // namespace totality
