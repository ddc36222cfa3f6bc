/// Reads Columns into structs: the `unpack` half of pack.h.
#include "core/color.h"
#include "schema/diagnostics.h"
#include "schema/formula.h"
#include "schema/pack.h"
#include "schema/type.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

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

    void require(bool condition, std::string_view message) const {
        if (!condition) throw CorruptData{fmt::format("{} {}", path.empty() ? "its data" : path, message)};
    }

    void require_type(ColumnType column_type) const { require(column.type == column_type, "has the wrong type"); }

    std::vector<std::int64_t> numbers(ColumnType column_type, std::int64_t min_value, std::int64_t max_value) const {
        require_type(column_type);
        std::vector<std::int64_t> read = decode_ints(column.cells, targets.size());
        const auto bad =
            std::ranges::find_if(read, [&](std::int64_t one) { return one < min_value || one > max_value; });
        if (bad != read.end()) require(false, fmt::format("is out of range: {} at index {}", *bad, bad - read.begin()));
        return read;
    }

    Unpacker into(const Column& part, const Targets& inner) const {
        return {part, inner, path + (path.empty() || part.key.empty() ? "" : ".") + part.key, budget};
    }

    template <class Project> Targets map_each(Project project) const {
        Targets inner(targets.size());
        std::ranges::transform(targets, inner.begin(), project);
        return inner;
    }

    template <class Names, class Projection = std::identity>
    std::size_t index_of_key(const Column& part, const Names& known, Projection projection = {}) const {
        const auto found = std::ranges::find(known, part.key, projection);
        require(found != known.end(), fmt::format("has {}, which this release does not know", quote(part.key)));
        return found - known.begin();
    }

    /// Calls `read(index in names, Unpacker for the values with that name)` for each name that occurs.
    template <class Read> void unpack_tagged(std::span<const std::string_view> names, Read read) const {
        const std::vector<std::int64_t> slots = numbers(ColumnType::tagged, 0, std::ssize(column.parts) - 1);
        std::vector<Targets> groups(column.parts.size());
        for (std::size_t i = 0; i < targets.size(); ++i) groups[slots[i]].push_back(targets[i]);
        for (std::size_t i = 0; i < groups.size(); ++i)
            if (!groups[i].empty()) read(index_of_key(column.parts[i], names), into(column.parts[i], groups[i]));
    }

    void elements(const Type& element, const Targets& all) const {
        require(column.parts.size() == (all.empty() ? 0 : 1), "lacks its elements");
        if (!all.empty()) std::visit(into(column.parts.front(), all), element.shape);
    }

    void operator()(shape::Boolean /*shape*/) const {
        const std::vector<std::int64_t> read = numbers(ColumnType::ints, 0, 1);
        for (std::size_t i = 0; i < targets.size(); ++i) *static_cast<bool*>(targets[i]) = read[i] != 0;
    }

    void operator()(const shape::Integer& integer) const {
        const std::vector<std::int64_t> read = numbers(ColumnType::ints, integer.min, integer.max);
        for (std::size_t i = 0; i < targets.size(); ++i) integer.set(targets[i], read[i]);
    }

    void operator()(const shape::Reference& reference) const { (*this)(reference.index); }

    void operator()(shape::Float /*shape*/) const {
        require_type(ColumnType::floats);
        require(column.quantum > 0 || column.cells.size() == 4 * targets.size(), "has the wrong length");
        const std::vector<float> read = decode_floats(column, targets.size());
        for (std::size_t i = 0; i < targets.size(); ++i) *static_cast<float*>(targets[i]) = read[i];
    }

    template <class Read> void unpack_strings(Read read) const {
        require(column.parts.size() == 1, "lacks its text");
        std::string_view remaining = column.parts.front().cells;
        const std::vector<std::int64_t> lengths = numbers(ColumnType::strings, 0, std::ssize(remaining));
        for (std::size_t i = 0; i < targets.size(); ++i) {
            require(lengths[i] <= std::ssize(remaining), "is cut short");
            read(targets[i], std::exchange(remaining, remaining.substr(lengths[i])).substr(0, lengths[i]));
        }
    }

    void operator()(shape::Text /*shape*/) const {
        unpack_strings([](void* target, std::string_view text) { *static_cast<std::string*>(target) = text; });
    }

    void operator()(shape::Computed /*shape*/) const {
        const Targets values = map_each([](void* target) { return &(*static_cast<Formula*>(target) = {}).value; });
        if (column.type == ColumnType::strings)
            return unpack_strings([&](void* target, std::string_view bytes) {
                require(bytes.size() >= sizeof(float), "is cut short");
                std::memcpy(&static_cast<Formula*>(target)->value, bytes.data(), sizeof(float));
                static_cast<Formula*>(target)->text = bytes.substr(sizeof(float));
            });
        if (column.type != ColumnType::ints) return Unpacker{column, values, path, budget}(shape::Float{});
        const std::vector<std::int64_t> read = numbers(ColumnType::ints, -max_stored_count, max_stored_count);
        for (std::size_t i = 0; i < read.size(); ++i) *static_cast<float*>(values[i]) = static_cast<float>(read[i]);
    }

    void operator()(const shape::Blob& blob) const { unpack_strings(blob.load); }

    void operator()(shape::Colour /*shape*/) const {
        require_type(ColumnType::record);
        for (const Column& part : column.parts) {
            const auto member = shape::channels[index_of_key(part, shape::channels, &shape::Channel::key)].member;
            into(part, map_each([&](void* color) { return &(static_cast<Color*>(color)->*member); }))(shape::Float{});
        }
    }

    void operator()(const shape::Enum& enum_shape) const {
        unpack_tagged(enum_shape.names, [&](std::size_t name, const Unpacker& group) {
            for (void* target : group.targets) enum_shape.index.set(target, static_cast<std::int64_t>(name));
        });
    }

    void operator()(const shape::AnyReference& any) const {
        unpack_tagged(any.kinds, [&](std::size_t kind, const Unpacker& group) {
            const std::vector<std::int64_t> read = group.numbers(ColumnType::ints, 0, 0xFFFF);
            for (std::size_t i = 0; i < read.size(); ++i) any.set(group.targets[i], kind, read[i]);
        });
    }

    void operator()(const shape::Variant& variant) const {
        unpack_tagged(variant.names, [&](std::size_t name, const Unpacker& group) {
            for (void* target : group.targets) variant.select(target, name);
            const Targets held = group.map_each(variant.get);
            std::visit(into(group.column, held), variant.records[name]().shape);
        });
    }

    void operator()(const shape::Record& record) const {
        require_type(ColumnType::record);
        std::vector<bool> seen(record.fields.size());
        for (const Column& part : column.parts) {
            const std::size_t row = index_of_key(part, record.fields, &Field::key);
            require(!seen[row], fmt::format("has {} twice", quote(part.key)));
            seen[row] = true;
            const Field& field = record.fields[row];
            if (field.meta.derived)
                require(false, fmt::format("has {}, which this release does not store", quote(part.key)));
            std::visit(into(part, map_each(field.locate)), field.type().shape);
        }
    }

    void operator()(const shape::List& list) const {
        const Type& element = list.element();
        if (list.resize == nullptr) {
            require_type(ColumnType::record);
            require(column.parts.size() <= list.size(targets.front()), "is too long");
            for (std::size_t i = 0; i < column.parts.size(); ++i)
                std::visit(into(column.parts[i], map_each([&](void* target) { return list.at(target, i); })),
                           element.shape);
            return;
        }
        // Each element also needs a target pointer at two levels, and a decoded integer.
        const std::size_t cost = element.size + 3 * sizeof(void*);
        const std::vector<std::int64_t> lengths = numbers(ColumnType::lists, 0, unpacking_budget);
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
        const std::vector<std::int64_t> lengths = numbers(ColumnType::lists, 0, 1);
        Targets present;
        for (std::size_t i = 0; i < targets.size(); ++i) {
            optional.clear(targets[i]);
            if (lengths[i] > 0) present.push_back(optional.get_or_create(targets[i]));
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
