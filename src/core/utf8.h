/// Checks, normalises and recases UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace totality {

/// The length of the longest prefix that is valid UTF-8 and has no zero byte.
std::size_t valid_utf8_length(std::string_view text);

/// Joins each letter and its accents into one character (NFC), as keyboards type them. The text must be valid.
std::string composed(const std::string& text);

/// Removes a byte-order mark, and ends every line with a line feed alone.
std::string normalize_newlines(std::string_view text);

/// Removes the first character from the text, which must not be empty. A byte that is not UTF-8 gives U+FFFD.
char32_t pop_code_point(std::string_view& text);

/// Whether it has no glyph of its own, as a joiner, a direction mark or a variation selector does not.
bool is_invisible(char32_t character);

/// The length of its first grapheme: a character with whatever marks belong to it.
std::size_t grapheme_length(std::string_view text);

std::string to_upper_utf8(std::string_view text);
std::string capitalize_first(std::string_view text);
std::string lowercase_first(std::string_view text);

} // namespace totality
