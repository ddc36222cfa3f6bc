/// Recognises common TOML typos, and says how to fix them.
#pragma once

#include <string>
#include <string_view>

namespace totality {

/// Returns a hint for text that the parser rejected at `line` with `parser_message`, or an empty string.
std::string toml_error_hint(std::string_view text, int line, std::string_view parser_message);

} // namespace totality
