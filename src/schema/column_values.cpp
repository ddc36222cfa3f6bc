#include "schema/column_values.h"

#include "schema/validate.h"

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>

namespace totality {
namespace {

constexpr char tag_prefix = '=';

/// Keeps the sum of any number of lengths far from overflow. No list that long fits the memory budget.
constexpr std::int64_t max_total_length = std::int64_t{1} << 30U;

void spend(std::size_t& budget, std::size_t count, std::size_t cost) {
    require_valid(count <= budget / cost, "its data exceeds the memory limit for migration");
    budget -= count * cost;
}

std::size_t total_length(const Column& column, std::size_t count) {
    std::int64_t total = 0;
    for (const std::int64_t length : decode_ints(column.cells, count)) {
        require_valid(length >= 0 && length <= max_total_length - total, "a list has an invalid length: {}", length);
        total += length;
    }
    return static_cast<std::size_t>(total);
}

Value::List strings_of(const Column& column, std::size_t count) {
    require_valid(column.parts.size() == 1, "a column lacks its text");
    std::string_view remaining = column.parts.front().cells;
    Value::List values;
    values.reserve(count);
    for (const std::int64_t length : decode_ints(column.cells, count)) {
        require_valid(length >= 0 && length <= std::ssize(remaining), "a text has an invalid length: {}", length);
        values.push_back({std::string{std::exchange(remaining, remaining.substr(length)).substr(0, length)}});
    }
    return values;
}

template <class Wide, class Number> Value::List numbers_of(const std::vector<Number>& numbers) {
    Value::List values(numbers.size());
    for (std::size_t i = 0; i < numbers.size(); ++i) values[i].data.emplace<Wide>(numbers[i]);
    return values;
}

Value::List records_of(const Column& column, std::size_t count, std::size_t& budget) {
    Value::List values(count, {Value::Table{}});
    for (const Column& part : column.parts) {
        spend(budget, count, sizeof(Entry) + part.key.size());
        Value::List members = column_to_values(part, count, budget);
        for (std::size_t i = 0; i < count; ++i) {
            auto& table = std::get<Value::Table>(values[i].data);
            table.reserve(column.parts.size());
            table.push_back({part.key, std::move(members[i])});
        }
    }
    return values;
}

Value::List lists_of(const Column& column, std::size_t count, std::size_t& budget) {
    const std::vector<std::size_t> counts = part_counts(column, count);
    Value::List elements = counts.empty() ? Value::List{} : column_to_values(column.parts.front(), counts[0], budget);
    Value::List values;
    values.reserve(count);
    auto next = std::make_move_iterator(elements.begin());
    for (const std::int64_t length : decode_ints(column.cells, count)) {
        values.push_back({Value::List(next, next + length)});
        next += length;
    }
    return values;
}

Value::List tagged_values_of(const Column& column, std::size_t count, std::size_t& budget) {
    const std::vector<std::size_t> counts = part_counts(column, count);
    std::vector<Value::List> groups(counts.size());
    for (std::size_t i = 0; i < counts.size(); ++i) {
        spend(budget, counts[i], sizeof(Entry) + column.parts[i].key.size());
        if (counts[i] > 0) groups[i] = column_to_values(column.parts[i], counts[i], budget);
    }
    std::vector<std::size_t> taken(groups.size());
    Value::List values;
    values.reserve(count);
    for (const std::int64_t part : decode_ints(column.cells, count)) {
        Value::Table table;
        table.push_back({tag_prefix + column.parts[part].key, std::move(groups[part][taken[part]++])});
        values.push_back({std::move(table)});
    }
    return values;
}

bool is_tagged(const Value::Table& table) {
    return table.size() == 1 && table.front().key.starts_with(tag_prefix);
}

/// Builds the column for values that lie anywhere in a tree.
struct ColumnBuilder {
    using Pointers = std::vector<const Value*>;

    const Pointers& values;

    static Column of(const Pointers& all, std::string key = {}) {
        Column column = std::visit(ColumnBuilder{all}, all.front()->data);
        column.key = std::move(key);
        return column;
    }

    template <class T> static const T& expect(const Value* value) {
        require_valid(value->as<T>() != nullptr, "a migrated field has values of different types");
        return *value->as<T>();
    }

    template <class T, class Get> Column int_cells(ColumnType type, Get get) const {
        std::vector<std::int64_t> numbers;
        numbers.reserve(values.size());
        for (const Value* value : values) numbers.push_back(get(expect<T>(value)));
        return {.type = type, .cells = encode_ints(numbers)};
    }

    Column operator()(std::monostate /*first*/) const { throw CorruptData{"a migrated field has no value"}; }
    Column operator()(bool /*first*/) const { return int_cells<bool>(ColumnType::ints, std::identity{}); }
    Column operator()(std::int64_t /*first*/) const {
        return int_cells<std::int64_t>(ColumnType::ints, std::identity{});
    }

    Column operator()(double /*first*/) const {
        std::vector<float> numbers;
        numbers.reserve(values.size());
        for (const Value* value : values) numbers.push_back(static_cast<float>(expect<double>(value)));
        return {.type = ColumnType::floats, .cells = encode_floats(numbers)};
    }

    Column operator()(const std::string& /*first*/) const {
        Column characters;
        Column column = int_cells<std::string>(ColumnType::strings, [&](const std::string& text) {
            characters.cells += text;
            return std::ssize(text);
        });
        column.parts.push_back(std::move(characters));
        return column;
    }

    Column operator()(const Value::List& /*first*/) const {
        Pointers elements;
        Column column = int_cells<Value::List>(ColumnType::lists, [&](const Value::List& list) {
            for (const Value& element : list) elements.push_back(&element);
            return std::ssize(list);
        });
        if (!elements.empty()) column.parts.push_back(of(elements));
        return column;
    }

    Column operator()(const Value::Table& first) const {
        if (is_tagged(first)) return tagged();
        for (const Value* value : values)
            require_valid(std::ranges::equal(expect<Value::Table>(value), first, {}, &Entry::key, &Entry::key),
                          "the tables of a migrated field have different keys");
        Column column;
        Pointers members(values.size());
        for (std::size_t part = 0; part < first.size(); ++part) {
            for (std::size_t i = 0; i < values.size(); ++i) members[i] = &expect<Value::Table>(values[i])[part].value;
            column.parts.push_back(of(members, first[part].key));
        }
        return column;
    }

    Column tagged() const {
        std::map<std::string_view, std::size_t> part_of;
        std::vector<std::pair<std::string_view, Pointers>> groups;
        Column column = int_cells<Value::Table>(ColumnType::tagged, [&](const Value::Table& table) {
            require_valid(is_tagged(table), "a migrated field has values with and without a tag");
            const auto [found, added] = part_of.try_emplace(table.front().key, groups.size());
            if (added) groups.emplace_back(found->first.substr(1), Pointers{});
            groups[found->second].second.push_back(&table.front().value);
            return static_cast<std::int64_t>(found->second);
        });
        for (const auto& [tag, group] : groups) column.parts.push_back(of(group, std::string{tag}));
        return column;
    }
};

} // namespace

std::vector<std::size_t> part_counts(const Column& column, std::size_t count) {
    std::vector<std::size_t> counts(column.parts.size(), column.type == ColumnType::record ? count : 0);
    if (column.type == ColumnType::lists) {
        const std::size_t total = total_length(column, count);
        require_valid(counts.size() == (total > 0 ? 1 : 0), "a list lacks its elements");
        if (total > 0) counts.front() = total;
    } else if (column.type == ColumnType::tagged) {
        for (const std::int64_t part : decode_ints(column.cells, count)) {
            require_valid(part >= 0 && part < std::ssize(counts), "a tag is out of range: {}", part);
            ++counts[part];
        }
    }
    return counts;
}

Value::List column_to_values(const Column& column, std::size_t count, std::size_t& budget) {
    spend(budget, count, sizeof(Value));
    switch (column.type) {
        case ColumnType::ints: return numbers_of<std::int64_t>(decode_ints(column.cells, count));
        case ColumnType::floats: return numbers_of<double>(decode_floats(column, count));
        case ColumnType::strings: return strings_of(column, count);
        case ColumnType::lists: return lists_of(column, count, budget);
        case ColumnType::tagged: return tagged_values_of(column, count, budget);
        case ColumnType::record: break;
    }
    return records_of(column, count, budget);
}

Column values_to_column(const Value::List& values) {
    ColumnBuilder::Pointers all;
    all.reserve(values.size());
    for (const Value& value : values) all.push_back(&value);
    return all.empty() ? Column{} : ColumnBuilder::of(all);
}

} // namespace totality
