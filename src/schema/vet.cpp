#include "schema/vet.h"

#include "core/color.h"
#include "core/ids.h"
#include "schema/type.h"

#include <fmt/format.h>

#include <cmath>

namespace totality {
namespace {

/// No map is a hundredth as wide, and a tile's number holds it with ease.
constexpr float farthest_point = 1e6F;

struct Vetter {
    const void* value;
    const About& about;
    const Directory& directory;
    Vetting vetting;
    bool in_list = false;

    /// What is wrong, after the rest of its path; or nothing.
    using Fault = std::string;

    Fault inner(const Type& type, const void* held, const About& terms, bool listed = false) const {
        return std::visit(Vetter{held, terms, directory, vetting, listed}, type.shape);
    }

    /// A float holds the nearest that it can to the ends of its range.
    template <class Number> Fault ranged(Number number) const {
        const bool within = number >= static_cast<Number>(about.min) && number <= static_cast<Number>(about.max);
        return within ? "" : " is out of range";
    }

    Fault named(std::string_view kind, std::int64_t index) const {
        if (index == Id<void>::none) return about.required || (about.filled && in_list) ? " names nothing" : "";
        return indexes(index, directory.ids(kind)) ? "" : fmt::format(" is none of the {}", kind);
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
        if (!std::isfinite(real)) return " is not a number";
        return std::isinf(about.max) && std::abs(real) > greatest_plain_figure ? " is out of range" : ranged(real);
    }

    Fault operator()(shape::Text /*shape*/) const {
        return static_cast<const std::string*>(value)->size() > longest_text ? " is too long" : "";
    }

    Fault operator()(shape::Colour /*shape*/) const {
        for (const shape::Channel& channel : shape::channels)
            if (const float share = static_cast<const Color*>(value)->*channel.member;
                std::isnan(share) || share < 0 || share > 1)
                return " is not a colour";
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
        if (vetting == Vetting::definition && size > about.most) return " is too long";
        const Type& element = list.element();
        if (vetting == Vetting::play && std::holds_alternative<shape::Integer>(element.shape)) return {};
        for (std::size_t i = 0; i < size; ++i) {
            if (const Fault fault = inner(element, list.at(value, i), about, true); !fault.empty())
                return fmt::format("[{}]{}", i + 1, fault);
            if (list.is_point && std::abs(*static_cast<const float*>(list.at(value, i))) > farthest_point)
                return " is off any map";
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

} // namespace totality
