#include "schema/vet.h"

#include "core/color.h"
#include "core/ids.h"
#include "schema/type.h"

#include <fmt/format.h>

#include <cmath>

namespace totality {
namespace {

/// Over 100 times the width of any map, and small enough that a tile coordinate cannot overflow.
constexpr float farthest_point = 1e6F;

struct Vetter {
    const void* value;
    const About& about;
    const Directory& directory;
    Vetting vetting;
    bool in_list = false;

    /// The rest of the path followed by the error, or an empty string if the value is valid.
    using Fault = std::string;

    Fault inner(const Type& type, const void* held, const About& terms, bool listed = false) const {
        return std::visit(Vetter{held, terms, directory, vetting, listed}, type.shape);
    }

    /// The bounds are converted to the number's type, since a float can only hold the nearest value to each.
    template <class Number> Fault ranged(Number number) const {
        const bool within = number >= static_cast<Number>(about.min) && number <= static_cast<Number>(about.max);
        return within ? "" : fmt::format(" is out of range: {}", number);
    }

    Fault named(std::string_view kind, std::int64_t index) const {
        if (index == Id<void>::none) return about.required || (about.filled && in_list) ? " is not set" : "";
        return indexes(index, directory.ids(kind)) ? "" : fmt::format(" is none of the {}: index {}", kind, index);
    }

    Fault operator()(shape::Boolean /*shape*/) const { return {}; }
    Fault operator()(const shape::Choice& /*choice*/) const { return {}; }
    Fault operator()(const shape::Integer& integer) const { return ranged(static_cast<double>(integer.get(value))); }
    Fault operator()(const shape::Reference& reference) const {
        return named(reference.kind, reference.index.get(value));
    }
    Fault operator()(const shape::AnyReference& any) const {
        return named(any.kinds[any.kind(value)], any.index(value));
    }

    Fault operator()(shape::Real /*shape*/) const {
        const float real = *static_cast<const float*>(value);
        if (!std::isfinite(real)) return fmt::format(" is not a finite number: {}", real);
        if (std::isinf(about.max) && std::abs(real) > greatest_plain_figure)
            return fmt::format(" is out of range: {}", real);
        return ranged(real);
    }

    Fault operator()(shape::Text /*shape*/) const {
        return static_cast<const std::string*>(value)->size() > longest_text ? " is too long" : "";
    }

    Fault operator()(shape::Colour /*shape*/) const {
        for (const shape::Channel& channel : shape::channels)
            if (const float share = static_cast<const Color*>(value)->*channel.member;
                std::isnan(share) || share < 0 || share > 1)
                return fmt::format(" is not a colour: its {} channel is {}", channel.key, share);
        return {};
    }

    Fault operator()(const shape::Record& record) const {
        for (const Field& field : record.fields)
            if (const Fault fault = inner(field.type(), field.in(value), field.about); !fault.empty())
                return fmt::format(".{}{}", field.key, fault);
        return {};
    }

    Fault operator()(const shape::List& list) const {
        const std::size_t size = list.size(value);
        if (size == 0) return about.required ? " is empty" : "";
        if (vetting == Vetting::definition && size > about.most) return fmt::format(" is too long: {} elements", size);
        const Type& element = list.element();
        if (vetting == Vetting::play && std::holds_alternative<shape::Integer>(element.shape)) return {};
        for (std::size_t i = 0; i < size; ++i) {
            if (const Fault fault = inner(element, list.at(value, i), about, true); !fault.empty())
                return fmt::format("[{}]{}", i + 1, fault);
            if (list.is_point && std::abs(*static_cast<const float*>(list.at(value, i))) > farthest_point)
                return fmt::format("[{}] is too far from the origin: {}", i + 1,
                                   *static_cast<const float*>(list.at(value, i)));
        }
        return {};
    }

    Fault operator()(const shape::Optional& optional) const {
        const void* held = optional.get(value);
        return held != nullptr ? inner(optional.element(), held, about) : "";
    }

    Fault operator()(const shape::Verb& verb) const {
        return inner(verb.records[verb.index(value)](), verb.held(value), about);
    }
};

} // namespace

void vet(const Type& type, const void* value, const Directory& directory, Vetting vetting) {
    const std::string fault = std::visit(Vetter{value, About{}, directory, vetting}, type.shape);
    if (!fault.empty()) throw Unsound{fault.substr(1)};
}

void throw_corrupt_data(fmt::string_view format, fmt::format_args args) {
    throw Unsound{fmt::vformat(format, args)};
}

} // namespace totality
