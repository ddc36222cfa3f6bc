#include "schema/validate.h"

#include "core/color.h"
#include "core/ids.h"
#include "schema/formula.h"
#include "schema/type.h"

#include <fmt/format.h>

#include <cmath>

namespace totality {
namespace {

/// Over 100 times the width of any map, and small enough that a tile coordinate cannot overflow.
constexpr float max_point_coordinate = 1e6F;

struct FieldValidator {
    const void* value;
    const FieldMeta& meta;
    const IdRegistry& registry;
    ValidationMode mode;
    bool in_list = false;

    /// The rest of the path followed by the error, or an empty string if the value is valid.
    using ErrorText = std::string;

    ErrorText inner(const Type& type, const void* held, const FieldMeta& inner_meta, bool listed = false) const {
        return std::visit(FieldValidator{held, inner_meta, registry, mode, listed}, type.shape);
    }

    /// The bounds are converted to the number's type, since a float can only hold the nearest value to each.
    template <class Number> ErrorText check_range(Number number) const {
        const bool within = number >= static_cast<Number>(meta.min) && number <= static_cast<Number>(meta.max);
        return within ? "" : fmt::format(" is out of range: {}", number);
    }

    ErrorText check_reference(std::string_view kind, std::int64_t index) const {
        if (index == Id<void>::none) return meta.required || (meta.non_null && in_list) ? " is not set" : "";
        return is_valid_index(index, registry.ids(kind)) ? ""
                                                         : fmt::format(" is none of the {}: index {}", kind, index);
    }

    ErrorText operator()(shape::Boolean /*shape*/) const { return {}; }
    ErrorText operator()(const shape::Blob& /*blob*/) const { return {}; }
    ErrorText operator()(const shape::Enum& /*choice*/) const { return {}; }
    ErrorText operator()(const shape::Integer& integer) const {
        return check_range(static_cast<double>(integer.get(value)));
    }
    ErrorText operator()(const shape::Reference& reference) const {
        return check_reference(reference.kind, reference.index.get(value));
    }
    ErrorText operator()(const shape::AnyReference& any) const {
        return check_reference(any.kinds[any.kind(value)], any.index(value));
    }

    ErrorText operator()(shape::Float /*shape*/) const {
        const float float_value = *static_cast<const float*>(value);
        if (!std::isfinite(float_value)) return fmt::format(" is not a finite number: {}", float_value);
        if (std::isinf(meta.max) && std::abs(float_value) > max_plain_float)
            return fmt::format(" is out of range: {}", float_value);
        return check_range(float_value);
    }

    ErrorText operator()(shape::Computed /*shape*/) const {
        const auto& formula = *static_cast<const Formula*>(value);
        if (formula.text.size() > max_text_length) return " is too long";
        if (!std::isfinite(formula.value)) return " is not a finite number";
        return formula.text.empty() ? check_range(formula.value) : "";
    }

    ErrorText operator()(shape::Text /*shape*/) const {
        return static_cast<const std::string*>(value)->size() > max_text_length ? " is too long" : "";
    }

    ErrorText operator()(shape::Colour /*shape*/) const {
        for (const shape::Channel& channel : shape::channels)
            if (const float component = static_cast<const Color*>(value)->*channel.member;
                std::isnan(component) || component < 0 || component > 1)
                return fmt::format(" is not a colour: its {} channel is {}", channel.key, component);
        return {};
    }

    ErrorText operator()(const shape::Record& record) const {
        for (const Field& field : record.fields) {
            if (field.meta.derived) continue;
            if (const ErrorText error = inner(field.type(), field.in(value), field.meta); !error.empty())
                return fmt::format(".{}{}", field.key, error);
        }
        return {};
    }

    ErrorText operator()(const shape::List& list) const {
        const std::size_t size = list.size(value);
        if (size == 0) return meta.required ? " is empty" : "";
        if (mode == ValidationMode::definition && size > meta.max_count)
            return fmt::format(" is too long: {} elements", size);
        const Type& element = list.element();
        if (mode == ValidationMode::runtime && std::holds_alternative<shape::Integer>(element.shape)) return {};
        for (std::size_t i = 0; i < size; ++i) {
            if (const ErrorText error = inner(element, list.at(value, i), meta, true); !error.empty())
                return fmt::format("[{}]{}", i + 1, error);
            if (list.is_point && std::abs(*static_cast<const float*>(list.at(value, i))) > max_point_coordinate)
                return fmt::format("[{}] is too far from the origin: {}", i + 1,
                                   *static_cast<const float*>(list.at(value, i)));
        }
        return {};
    }

    ErrorText operator()(const shape::Optional& optional) const {
        const void* held = optional.get(value);
        return held != nullptr ? inner(optional.element(), held, meta) : "";
    }

    ErrorText operator()(const shape::Variant& variant) const {
        return inner(variant.records[variant.index(value)](), variant.held(value), meta);
    }
};

} // namespace

void validate_fields(const Type& type, const void* value, const IdRegistry& registry, ValidationMode mode) {
    const std::string error = std::visit(FieldValidator{value, FieldMeta{}, registry, mode}, type.shape);
    if (!error.empty()) throw CorruptData{error.substr(1)};
}

void throw_corrupt_data(fmt::string_view format, fmt::format_args args) {
    throw CorruptData{fmt::vformat(format, args)};
}

} // namespace totality
