/// Fills in a message's named arguments, which are written `{name}`. `{{` and `}}` are the braces themselves.
#pragma once

#include <concepts>
#include <initializer_list>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>

namespace totality {

struct Argument {
    std::string_view name;
    std::string value;

    Argument(std::string_view key, std::string_view text) : name(key), value(text) {}
    template <std::integral Whole>
    Argument(std::string_view key, Whole number) : name(key), value(std::to_string(number)) {}
};

using Arguments = std::initializer_list<Argument>;

/// Values are inserted as they are, and never searched for more names. A name with no value is left as it is written.
std::string format_message(std::string_view message, std::span<const Argument> arguments);

/// What stands between each pair of braces. None if a brace is never closed.
std::optional<std::set<std::string>> argument_names(std::string_view message);

} // namespace totality
