#include "core/color.h"
#include "schema/diagnostics.h"
#include "schema/pack.h"
#include "schema/type.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

namespace totality {
namespace {

/// The most memory that the lists of one column tree may take.
constexpr std::size_t unpacking_budget = std::size_t{400} << 20U;

using Targets = std::vector<void*>;

struct Unpacker {
    const Column& column;
    const Targets& targets;
    std::string path;
    std::size_t& budget;

    void require(bool holds, std::string_view cause) const {
        if (!holds) throw Unsound{fmt::format("{} {}", path.empty() ? "its data" : path, cause)};
    }

    void require_form(Form form) const { require(column.form == form, "has the wrong type"); }

    std::vector<std::int64_t> numbers(Form form, std::int64_t least, std::int64_t most) const {
        require_form(form);
        std::vector<std::int64_t> read = numbers_in(column.cells, targets.size());
        const auto bad = std::ranges::find_if(read, [&](std::int64_t one) { return one < least || one > most; });
        if (bad != read.end()) require(false, fmt::format("is out of range: {} at index {}", *bad, bad - read.begin()));
        return read;
    }

    Unpacker into(const Column& part, const Targets& inner) const {
        return {part, inner, path + (path.empty() || part.key.empty() ? "" : ".") + part.key, budget};
    }

    template <class Reach> Targets within_each(Reach reach) const {
        Targets inner(targets.size());
        std::ranges::transform(targets, inner.begin(), reach);
        return inner;
    }

    template <class Names, class Spell = std::identity>
    std::size_t place_of(const Column& part, const Names& known, Spell spell = {}) const {
        const auto found = std::ranges::find(known, part.key, spell);
        require(found != known.end(), fmt::format("has {}, which this release does not know", quote(part.key)));
        return found - known.begin();
    }

    /// Calls `read(index in names, Unpacker for the values with that name)` for each name that occurs.
    template <class Read> void choice(std::span<const std::string_view> names, Read read) const {
        const std::vector<std::int64_t> places = numbers(Form::choice, 0, std::ssize(column.parts) - 1);
        std::vector<Targets> groups(column.parts.size());
        for (std::size_t i = 0; i < targets.size(); ++i) groups[places[i]].push_back(targets[i]);
        for (std::size_t i = 0; i < groups.size(); ++i)
            if (!groups[i].empty()) read(place_of(column.parts[i], names), into(column.parts[i], groups[i]));
    }

    void elements(const Type& element, const Targets& all) const {
        require(column.parts.size() == (all.empty() ? 0 : 1), "lacks its elements");
        if (!all.empty()) std::visit(into(column.parts.front(), all), element.shape);
    }

    void operator()(shape::Boolean /*shape*/) const {
        const std::vector<std::int64_t> read = numbers(Form::wholes, 0, 1);
        for (std::size_t i = 0; i < targets.size(); ++i) *static_cast<bool*>(targets[i]) = read[i] != 0;
    }

    void operator()(const shape::Integer& integer) const {
        const std::vector<std::int64_t> read = numbers(Form::wholes, integer.least, integer.most);
        for (std::size_t i = 0; i < targets.size(); ++i) integer.set(targets[i], read[i]);
    }

    void operator()(const shape::Reference& reference) const { (*this)(reference.index); }

    void operator()(shape::Real /*shape*/) const {
        require_form(Form::reals);
        if (column.grain > 0) {
            const std::vector<std::int64_t> read = numbers_in(column.cells, targets.size());
            for (std::size_t i = 0; i < targets.size(); ++i)
                *static_cast<float*>(targets[i]) = static_cast<float>(read[i]) * column.grain;
            return;
        }
        require(column.cells.size() == 4 * targets.size(), "has the wrong length");
        std::uint32_t bits = 0;
        for (std::size_t i = 0; i < targets.size(); ++i) {
            for (unsigned byte = 0; byte < 4; ++byte)
                bits ^= std::uint32_t{static_cast<unsigned char>(column.cells[byte * targets.size() + i])} << 8 * byte;
            *static_cast<float*>(targets[i]) = std::bit_cast<float>(bits);
        }
    }

    void operator()(shape::Text /*shape*/) const {
        require(column.parts.size() == 1, "lacks its text");
        std::string_view left = column.parts.front().cells;
        const std::vector<std::int64_t> lengths = numbers(Form::texts, 0, std::ssize(left));
        for (std::size_t i = 0; i < targets.size(); ++i) {
            require(lengths[i] <= std::ssize(left), "is cut short");
            *static_cast<std::string*>(targets[i]) = std::exchange(left, left.substr(lengths[i])).substr(0, lengths[i]);
        }
    }

    void operator()(shape::Colour /*shape*/) const {
        require_form(Form::record);
        for (const Column& part : column.parts) {
            const auto member = shape::channels[place_of(part, shape::channels, &shape::Channel::key)].member;
            into(part, within_each([&](void* color) { return &(static_cast<Color*>(color)->*member); }))(shape::Real{});
        }
    }

    void operator()(const shape::Choice& named) const {
        choice(named.names, [&](std::size_t name, const Unpacker& group) {
            for (void* target : group.targets) named.index.set(target, static_cast<std::int64_t>(name));
        });
    }

    void operator()(const shape::AnyReference& any) const {
        choice(any.kinds, [&](std::size_t kind, const Unpacker& group) {
            const std::vector<std::int64_t> read = group.numbers(Form::wholes, 0, 0xFFFF);
            for (std::size_t i = 0; i < read.size(); ++i) any.set(group.targets[i], kind, read[i]);
        });
    }

    void operator()(const shape::Verb& verb) const {
        choice(verb.names, [&](std::size_t name, const Unpacker& group) {
            for (void* target : group.targets) verb.select(target, name);
            const Targets held = group.within_each(verb.get);
            std::visit(into(group.column, held), verb.records[name]().shape);
        });
    }

    void operator()(const shape::Record& record) const {
        require_form(Form::record);
        std::vector<bool> seen(record.fields.size());
        for (const Column& part : column.parts) {
            const std::size_t row = place_of(part, record.fields, &Field::key);
            require(!seen[row], fmt::format("has {} twice", quote(part.key)));
            seen[row] = true;
            const Field& field = record.fields[row];
            std::visit(into(part, within_each(field.locate)), field.type().shape);
        }
    }

    void operator()(const shape::List& list) const {
        const Type& element = list.element();
        if (list.resize == nullptr) {
            require_form(Form::record);
            require(column.parts.size() <= list.size(targets.front()), "is too long");
            for (std::size_t i = 0; i < column.parts.size(); ++i)
                std::visit(into(column.parts[i], within_each([&](void* target) { return list.at(target, i); })),
                           element.shape);
            return;
        }
        // Each element also needs a target pointer at two levels, and a decoded integer.
        const std::size_t cost = element.size + 3 * sizeof(void*);
        const std::vector<std::int64_t> lengths = numbers(Form::lists, 0, unpacking_budget);
        for (const std::int64_t length : lengths) {
            require(length * cost <= budget, "exceeds the memory limit for lists");
            budget -= length * cost;
        }
        Targets all;
        for (std::size_t i = 0; i < targets.size(); ++i) {
            list.resize(targets[i], 0);
            list.resize(targets[i], lengths[i]);
            list.gather(targets[i], all);
        }
        elements(element, all);
    }

    void operator()(const shape::Optional& optional) const {
        const std::vector<std::int64_t> lengths = numbers(Form::lists, 0, 1);
        Targets present;
        for (std::size_t i = 0; i < targets.size(); ++i) {
            optional.clear(targets[i]);
            if (lengths[i] > 0) present.push_back(optional.fill(targets[i]));
        }
        elements(optional.element(), present);
    }
};

} // namespace

void unpack(const Column& column, const Type& type, void* into) {
    std::size_t budget = unpacking_budget;
    std::visit(Unpacker{column, {into}, "", budget}, type.shape);
}

} // namespace totality
