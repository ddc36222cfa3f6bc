/// toml++, for the few files that use it.
#pragma once

// Compiled here, not taken from the shared library, so that the parser's own recursion has our limit.
#define TOML_MAX_NESTED_VALUES 32
#define TOML_ENABLE_FORMATTERS 0
// It asserts what some bad text belies, such as that a key follows a bracket, and then refuses that text properly. With
// NDEBUG, Clang would be told to assume it.
#define TOML_ASSERT(expression) static_assert(true)
#pragma push_macro("NDEBUG")
#undef NDEBUG
#include <toml++/toml.h>
#pragma pop_macro("NDEBUG")

namespace totality {

/// A carriage return by itself ends a line too, though not to the parser.
inline void use_line_feeds(std::string& text) {
    for (std::size_t i = 0; i < text.size(); ++i)
        if (text[i] == '\r' && text[i + 1] != '\n') text[i] = '\n';
}

} // namespace totality
