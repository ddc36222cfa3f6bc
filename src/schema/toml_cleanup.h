/// Undoes what editors, web pages and word processors do to TOML text, where the meaning is plain.
#pragma once

#include <string>
#include <string_view>

namespace totality {

/// A copy of the same length, with `_` for each byte between quotes and a space for each byte of a comment after its #.
std::string mask_strings_and_comments(std::string_view text);

/// Turns a lone carriage return into a line feed. Outside strings and comments, turns Unicode's spaces and minus signs
/// into ASCII's and drops its invisible marks. Every line keeps its number.
void clean_up_toml(std::string& text);

} // namespace totality
