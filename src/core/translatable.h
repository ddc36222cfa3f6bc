/// Marks text in a table for the translation template. It is translated where it is shown.
#pragma once

#include <string_view>

namespace totality {

constexpr std::string_view translatable(std::string_view message) {
    return message;
}

/// For text that is looked up with a context.
constexpr std::string_view translatable_in(std::string_view /*context*/, std::string_view message) {
    return message;
}

} // namespace totality
