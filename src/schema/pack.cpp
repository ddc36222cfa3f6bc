#include "schema/pack.h"

#include "core/color.h"
#include "core/match.h"
#include "schema/type.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace totality {
namespace {

using Values = std::vector<const void*>;

template <class Get> Column numbered(Form form, const Values& values, Get get) {
    std::vector<std::int64_t> numbers(values.size());
    std::ranges::transform(values, numbers.begin(), get);
    return {.form = form, .cells = cells_from(numbers)};
}

template <class Reach> Values within_each(const Values& values, Reach reach) {
    Values inner(values.size());
    std::ranges::transform(values, inner.begin(), reach);
    return inner;
}

Column keyed(std::string_view key, Column column) {
    column.key = key;
    return column;
}

/// Unquantized floats are XORed with the previous value, and stored byte plane by byte plane.
Column pack_reals(const Values& values, float grain) {
    const auto real = [](const void* value) { return *static_cast<const float*>(value); };
    if (grain > 0) {
        Column column = numbered(Form::reals, values, [&](const void* value) {
            constexpr float most = 0x1p60F;
            return std::llrint(std::clamp(real(value) / grain, -most, most));
        });
        column.grain = grain;
        return column;
    }
    Column column{.form = Form::reals, .cells = std::string(4 * values.size(), 0)};
    std::uint32_t last = 0;
    for (std::size_t i = 0; i < values.size(); ++i) {
        const auto bits = std::bit_cast<std::uint32_t>(real(values[i]));
        const std::uint32_t change = bits ^ std::exchange(last, bits);
        for (unsigned byte = 0; byte < 4; ++byte)
            column.cells[byte * values.size() + i] = static_cast<char>(change >> 8 * byte);
    }
    return column;
}

struct Packer {
    const Values& values;
    float grain;

    static Column of(const Type& type, const Values& all, float coarseness) {
        return std::visit(Packer{all, coarseness}, type.shape);
    }

    /// `which` returns a value's index in `names`. `pack_part` returns the column for the values that share one name.
    template <class Which, class Part>
    Column choice(std::span<const std::string_view> names, Which which, Part pack_part) const {
        std::vector<Values> groups(names.size());
        std::vector<std::size_t> used;
        std::vector<std::int64_t> places(names.size());
        Column column = numbered(Form::choice, values, [&](const void* value) {
            const auto name = static_cast<std::size_t>(which(value));
            if (groups[name].empty()) {
                places[name] = std::ssize(used);
                used.push_back(name);
            }
            groups[name].push_back(value);
            return places[name];
        });
        for (const std::size_t name : used) column.parts.push_back(keyed(names[name], pack_part(name, groups[name])));
        return column;
    }

    template <class Size> Column lists(Size size, const Type& element, const Values& elements) const {
        Column column = numbered(Form::lists, values, size);
        if (!elements.empty()) column.parts.push_back(of(element, elements, grain));
        return column;
    }

    Column operator()(shape::Boolean /*shape*/) const {
        return numbered(Form::wholes, values, [](const void* value) { return *static_cast<const bool*>(value); });
    }

    Column operator()(shape::Real /*shape*/) const { return pack_reals(values, grain); }
    Column operator()(const shape::Integer& integer) const { return numbered(Form::wholes, values, integer.get); }
    Column operator()(const shape::Reference& reference) const { return (*this)(reference.index); }

    Column operator()(shape::Text /*shape*/) const {
        Column letters;
        Column column = numbered(Form::texts, values, [&](const void* value) {
            letters.cells += *static_cast<const std::string*>(value);
            return std::ssize(*static_cast<const std::string*>(value));
        });
        column.parts.push_back(std::move(letters));
        return column;
    }

    Column operator()(shape::Colour /*shape*/) const {
        Column column;
        for (const auto& [key, channel] : shape::channels) {
            const auto reach = [member = channel](const void* color) {
                return &(static_cast<const Color*>(color)->*member);
            };
            column.parts.push_back(keyed(key, pack_reals(within_each(values, reach), grain)));
        }
        return column;
    }

    Column operator()(const shape::Choice& named) const {
        return choice(named.names, named.index.get, [](std::size_t, const Values&) { return Column{}; });
    }

    Column operator()(const shape::AnyReference& any) const {
        return choice(any.kinds, any.kind,
                      [&](std::size_t, const Values& group) { return numbered(Form::wholes, group, any.index); });
    }

    Column operator()(const shape::Verb& verb) const {
        return choice(verb.names, verb.index, [&](std::size_t name, const Values& group) {
            return of(verb.records[name](), within_each(group, [&](const void* value) { return verb.held(value); }),
                      grain);
        });
    }

    Column operator()(const shape::Record& record) const {
        Column column;
        for (const Field& field : record.fields) {
            const Values members = within_each(values, [&](const void* owner) { return field.in(owner); });
            column.parts.push_back(
                keyed(field.key, of(field.type(), members, field.about.grain > 0 ? field.about.grain : grain)));
        }
        return column;
    }

    Column operator()(const shape::List& list) const {
        const Type& element = list.element();
        if (list.resize == nullptr) {
            Column column;
            for (std::size_t i = 0; i < list.size(values.front()); ++i) {
                const Values places = within_each(values, [&](const void* value) { return list.at(value, i); });
                column.parts.push_back(keyed(std::to_string(i + 1), of(element, places, grain)));
            }
            return column;
        }
        Values elements;
        for (const void* value : values) list.gather(value, elements);
        return lists([&](const void* value) { return static_cast<std::int64_t>(list.size(value)); }, element, elements);
    }

    Column operator()(const shape::Optional& optional) const {
        Values present = within_each(values, optional.get);
        std::erase(present, nullptr);
        return lists([&](const void* value) { return optional.get(value) != nullptr; }, optional.element(), present);
    }
};

} // namespace

Column pack(const Type& type, const void* from) {
    return Packer::of(type, {from}, 0);
}

} // namespace totality
