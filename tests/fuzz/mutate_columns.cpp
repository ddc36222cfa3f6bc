#include "fuzz/mutate_columns.h"

#include "schema/pack.h"
#include <bit>
#include <limits>
#include <numeric>

namespace totality {
namespace {

using Numbers = std::vector<std::int64_t>;
using Rows = std::vector<std::size_t>;

constexpr std::size_t max_mutated_rows = 100000;

bool is_exact(const Column& column) {
    return column.type == ColumnType::floats && column.quantum <= 0;
}

/// For a column of exact floats, returns their bit patterns.
Numbers numbers_of(const Column& column) {
    const std::string& cells = column.cells;
    if (!is_exact(column))
        return decode_ints(cells, std::ranges::count_if(cells, [](char byte) { return (byte & 0x80) == 0; }) - 1);
    Numbers numbers(cells.size() / 4);
    std::uint32_t bits = 0;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        for (unsigned byte = 0; byte < 4; ++byte)
            bits ^= std::uint32_t{static_cast<unsigned char>(cells[byte * numbers.size() + i])} << 8 * byte;
        numbers[i] = bits;
    }
    return numbers;
}

void set_numbers(Column& column, const Numbers& numbers) {
    if (!is_exact(column)) {
        column.cells = encode_ints(numbers);
        return;
    }
    std::vector<float> floats(numbers.size());
    std::ranges::transform(numbers, floats.begin(),
                           [](std::int64_t bits) { return std::bit_cast<float>(static_cast<std::uint32_t>(bits)); });
    column.cells = floats.empty() ? "" : pack(floats).parts.front().cells;
}

/// For each row of a list column, the row indices of its elements.
std::vector<Rows> elements_of(const Numbers& lengths) {
    std::vector<Rows> lists;
    std::size_t next = 0;
    for (const std::int64_t length : lengths) {
        if (static_cast<std::size_t>(length) > max_mutated_rows - next) throw CorruptData{"a list is too long"};
        Rows& rows = lists.emplace_back(length);
        std::iota(rows.begin(), rows.end(), std::exchange(next, next + length));
    }
    return lists;
}

void select_rows(Column& column, const Rows& rows);

void set_elements(Column& column, const std::vector<Rows>& lists) {
    Numbers lengths;
    Rows all;
    for (const Rows& rows : lists) {
        lengths.push_back(std::ssize(rows));
        all.insert(all.end(), rows.begin(), rows.end());
    }
    set_numbers(column, lengths);
    if (column.type == ColumnType::strings) {
        const std::string letters = std::exchange(column.parts.at(0).cells, {});
        for (const std::size_t row : all) column.parts[0].cells += letters.at(row);
    } else if (all.empty()) {
        column.parts.clear();
    } else {
        select_rows(column.parts.at(0), all);
    }
}

template <class T> std::vector<T> picked(const std::vector<T>& all, const Rows& rows) {
    std::vector<T> some(rows.size());
    std::ranges::transform(rows, some.begin(), [&](std::size_t row) { return all.at(row); });
    return some;
}

void select_rows(Column& column, const Rows& rows) {
    if (column.type == ColumnType::record) {
        for (Column& part : column.parts) select_rows(part, rows);
        return;
    }
    const Numbers numbers = numbers_of(column);
    if (column.type == ColumnType::lists || column.type == ColumnType::strings)
        return set_elements(column, picked(elements_of(numbers), rows));
    set_numbers(column, picked(numbers, rows));
    for (std::int64_t part = 0; column.type == ColumnType::tagged && part < std::ssize(column.parts); ++part) {
        Rows within;
        for (const std::size_t row : rows)
            if (numbers[row] == part) within.push_back(std::count(numbers.data(), &numbers[row], part));
        select_rows(column.parts[part], within);
    }
}

void collect_leaf_columns(Column& column, std::vector<Column*>& found) {
    if (column.type != ColumnType::record) found.push_back(&column);
    for (Column& part : column.parts) collect_leaf_columns(part, found);
}

template <class List> auto& random_element_of(List& list, Random& random) {
    return list.at(random.below(static_cast<int>(list.size())));
}

std::int64_t mutated_int(std::int64_t old, Random& random) {
    const std::int64_t power = std::int64_t{1} << random.below(63);
    const std::array<std::int64_t, 10> choices{-1,      0,      1,     random.below(16), old ^ 1,
                                               old / 2, 0xFFFF, power, power - 1,        -power};
    return random_element_of(choices, random);
}

std::int64_t mutated_float(std::int64_t bits, Random& random) {
    const auto old = std::bit_cast<float>(static_cast<std::uint32_t>(bits));
    const float power = std::pow(10.0F, static_cast<float>(random.below(20) - 10));
    const std::array choices{0.0F,
                             1.0F,
                             -old,
                             old * 2,
                             old + random.symmetric(8),
                             power,
                             -power,
                             1e6F,
                             -1e6F,
                             1e7F,
                             1e30F,
                             1e-40F,
                             std::numeric_limits<float>::quiet_NaN()};
    return std::bit_cast<std::uint32_t>(random_element_of(choices, random));
}

void mutate_column(Column& column, Random& random) {
    Numbers numbers = numbers_of(column);
    if (column.type == ColumnType::lists || column.type == ColumnType::strings) {
        std::vector<Rows> lists = elements_of(numbers);
        Rows& rows = random_element_of(lists, random);
        const Rows donor = random_element_of(lists, random);
        if (random.chance(0.2F))
            rows.clear();
        else if (random.chance(0.5F) && !rows.empty())
            rows.erase(rows.begin() + random.below(static_cast<int>(rows.size())));
        else if (!donor.empty())
            rows.push_back(random_element_of(donor, random));
        return set_elements(column, lists);
    }
    if (column.type == ColumnType::tagged && random.chance(0.7F)) {
        Rows rows(numbers.size());
        std::iota(rows.begin(), rows.end(), 0);
        const std::size_t donor = random_element_of(rows, random);
        random_element_of(rows, random) = donor;
        return select_rows(column, rows);
    }
    std::int64_t& target = random_element_of(numbers, random);
    target = is_exact(column) ? mutated_float(target, random) : mutated_int(target, random);
    if (random.chance(0.1F)) std::ranges::fill(numbers, std::int64_t{target});
    set_numbers(column, numbers);
}

} // namespace

bool mutate_columns(Column& root, Random& random) {
    std::vector<Column*> columns;
    collect_leaf_columns(root, columns);
    try {
        mutate_column(*random_element_of(columns, random), random);
        return true;
    } catch (const CorruptData&) {
        return false;
    } catch (const std::out_of_range&) {
        return false;
    }
}

} // namespace totality
