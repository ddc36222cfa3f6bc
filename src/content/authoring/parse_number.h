/// Parses numbers as people and spreadsheets write them, with either decimal mark.
#pragma once

#include <optional>
#include <string_view>

namespace totality {

/// A cell's value with a decimal point, and with a decimal comma. The other mark, or a space, may separate thousands.
struct NumberCandidates {
    std::optional<double> by_point;
    std::optional<double> by_comma;
};

NumberCandidates number_candidates(std::string_view cell);

/// Matches "1.5.2026", "01/05" or "1-May": what a spreadsheet makes of a number with the wrong decimal mark.
bool looks_like_a_date(std::string_view cell);

} // namespace totality
