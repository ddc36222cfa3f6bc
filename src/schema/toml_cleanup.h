/// Repairs what editors, web pages and word processors do to TOML text, where the meaning is unambiguous.
#pragma once

#include <string>
#include <string_view>

namespace totality {

/// Returns a copy of the same length, with `_` for each byte inside quotes and a space for each byte after a #.
std::string mask_strings_and_comments(std::string_view text);

/// Turns a lone carriage return into a line feed. Outside strings and comments, replaces Unicode spaces and minus signs
/// with ASCII, and drops invisible characters. Line numbers are preserved.
void clean_up_toml(std::string& text);

} // namespace totality
