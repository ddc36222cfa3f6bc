/// Parses a floating-point number, which the web's standard library cannot do with `std::from_chars`.
#pragma once

#include <charconv>
#include <string_view>

namespace totality {

/// Both behave as `std::from_chars` does.
std::from_chars_result parse_float(std::string_view text, float& number);
std::from_chars_result parse_float(std::string_view text, double& number);

} // namespace totality
