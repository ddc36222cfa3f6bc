/// Numbers as people and spreadsheets write them.
#pragma once

#include <optional>
#include <string_view>

namespace totality {

/// What a cell is if a point is the decimal mark, and if a comma is. The other mark, or a space, may group thousands.
struct Readings {
    std::optional<double> by_point;
    std::optional<double> by_comma;
};

Readings readings_of(std::string_view cell);

/// Such as "1.5.2026", "01/05" or "1-May": what a spreadsheet makes of a number written with the other mark.
bool looks_like_a_date(std::string_view cell);

} // namespace totality
