/// toml++, for the few files that use it.
#pragma once

// Compiled here, not taken from the shared library, so that the parser's own recursion has our limit.
#define TOML_MAX_NESTED_VALUES 32
#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>

namespace totality {

/// A carriage return by itself ends a line too, though not to the parser.
inline void use_line_feeds(std::string& text) {
    for (std::size_t i = 0; i < text.size(); ++i)
        if (text[i] == '\r' && text[i + 1] != '\n') text[i] = '\n';
}

} // namespace totality
