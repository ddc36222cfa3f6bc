#include "fuzz/spoil.h"

#include "schema/pack.h"
#include <bit>
#include <limits>
#include <numeric>

namespace totality {
namespace {

using Numbers = std::vector<std::int64_t>;
using Rows = std::vector<std::size_t>;

constexpr std::size_t most_rows_spoilt = 100000;

bool is_exact(const Column& column) {
    return column.form == Form::reals && column.grain <= 0;
}

/// For a column of exact floats, returns their bit patterns.
Numbers numbers_of(const Column& column) {
    const std::string& cells = column.cells;
    if (!is_exact(column))
        return numbers_in(cells, std::ranges::count_if(cells, [](char byte) { return (byte & 0x80) == 0; }) - 1);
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
        column.cells = cells_from(numbers);
        return;
    }
    std::vector<float> reals(numbers.size());
    std::ranges::transform(numbers, reals.begin(),
                           [](std::int64_t bits) { return std::bit_cast<float>(static_cast<std::uint32_t>(bits)); });
    column.cells = reals.empty() ? "" : pack(reals).parts.front().cells;
}

/// For each row of a list column, the row indices of its elements.
std::vector<Rows> elements_of(const Numbers& lengths) {
    std::vector<Rows> lists;
    std::size_t next = 0;
    for (const std::int64_t length : lengths) {
        if (static_cast<std::size_t>(length) > most_rows_spoilt - next) throw Unsound{"a list is too long"};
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
    if (column.form == Form::texts) {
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
    if (column.form == Form::record) {
        for (Column& part : column.parts) select_rows(part, rows);
        return;
    }
    const Numbers numbers = numbers_of(column);
    if (column.form == Form::lists || column.form == Form::texts)
        return set_elements(column, picked(elements_of(numbers), rows));
    set_numbers(column, picked(numbers, rows));
    for (std::int64_t part = 0; column.form == Form::choice && part < std::ssize(column.parts); ++part) {
        Rows within;
        for (const std::size_t row : rows)
            if (numbers[row] == part) within.push_back(std::count(numbers.data(), &numbers[row], part));
        select_rows(column.parts[part], within);
    }
}

void gather_columns(Column& column, std::vector<Column*>& found) {
    if (column.form != Form::record) found.push_back(&column);
    for (Column& part : column.parts) gather_columns(part, found);
}

template <class List> auto& any_of_them(List& list, Random& random) {
    return list.at(random.below(static_cast<int>(list.size())));
}

std::int64_t another_whole(std::int64_t old, Random& random) {
    const std::int64_t power = std::int64_t{1} << random.below(63);
    const std::array<std::int64_t, 10> choices{-1,      0,      1,     random.below(16), old ^ 1,
                                               old / 2, 0xFFFF, power, power - 1,        -power};
    return any_of_them(choices, random);
}

std::int64_t another_real(std::int64_t bits, Random& random) {
    const auto old = std::bit_cast<float>(static_cast<std::uint32_t>(bits));
    const float power = std::pow(10.0F, static_cast<float>(random.below(20) - 10));
    const std::array choices{0.0F,
                             1.0F,
                             -old,
                             old * 2,
                             old + random.either_way(8),
                             power,
                             -power,
                             1e6F,
                             -1e6F,
                             1e7F,
                             1e30F,
                             1e-40F,
                             std::numeric_limits<float>::quiet_NaN()};
    return std::bit_cast<std::uint32_t>(any_of_them(choices, random));
}

void spoil_column(Column& column, Random& random) {
    Numbers numbers = numbers_of(column);
    if (column.form == Form::lists || column.form == Form::texts) {
        std::vector<Rows> lists = elements_of(numbers);
        Rows& rows = any_of_them(lists, random);
        const Rows donor = any_of_them(lists, random);
        if (random.chance(0.2F))
            rows.clear();
        else if (random.chance(0.5F) && !rows.empty())
            rows.erase(rows.begin() + random.below(static_cast<int>(rows.size())));
        else if (!donor.empty())
            rows.push_back(any_of_them(donor, random));
        return set_elements(column, lists);
    }
    if (column.form == Form::choice && random.chance(0.7F)) {
        Rows rows(numbers.size());
        std::iota(rows.begin(), rows.end(), 0);
        const std::size_t donor = any_of_them(rows, random);
        any_of_them(rows, random) = donor;
        return select_rows(column, rows);
    }
    std::int64_t& victim = any_of_them(numbers, random);
    victim = is_exact(column) ? another_real(victim, random) : another_whole(victim, random);
    if (random.chance(0.1F)) std::ranges::fill(numbers, std::int64_t{victim});
    set_numbers(column, numbers);
}

} // namespace

bool spoil(Column& root, Random& random) {
    std::vector<Column*> columns;
    gather_columns(root, columns);
    try {
        spoil_column(*any_of_them(columns, random), random);
        return true;
    } catch (const Unsound&) {
        return false;
    } catch (const std::out_of_range&) {
        return false;
    }
}

} // namespace totality
