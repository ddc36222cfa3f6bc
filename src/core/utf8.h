/// Checks and normalises UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace totality {

/// The length of the longest prefix that is valid UTF-8 and has no zero byte.
std::size_t valid_utf8_length(std::string_view text);

/// Joins each letter and its accents into one character (NFC), as keyboards type them. The text must be valid.
std::string composed(const std::string& text);

} // namespace totality
