#include "content/translation/message_format.h"

#include <algorithm>

namespace totality {
namespace {

/// Returns false if a brace is never closed.
bool scan_message(std::string_view message, const auto& on_text, const auto& on_name) {
    for (std::size_t at = 0; (at = message.find_first_of("{}")) != std::string_view::npos;) {
        const bool is_doubled = at + 1 < message.size() && message[at + 1] == message[at];
        if (is_doubled || message[at] == '}') {
            on_text(message.substr(0, at + 1));
            message.remove_prefix(at + (is_doubled ? 2 : 1));
            continue;
        }
        const std::size_t close = message.find('}', at);
        if (close == std::string_view::npos) {
            on_text(message);
            return false;
        }
        on_text(message.substr(0, at));
        on_name(message.substr(at + 1, close - at - 1));
        message.remove_prefix(close + 1);
    }
    on_text(message);
    return true;
}

} // namespace

std::string format_message(std::string_view message, std::span<const Argument> arguments) {
    std::string text;
    scan_message(
        message, [&](std::string_view literal) { text += literal; },
        [&](std::string_view name) {
            const auto found = std::ranges::find(arguments, name, &Argument::name);
            text += found != arguments.end() ? found->value : "{" + std::string{name} + "}";
        });
    return text;
}

std::optional<std::set<std::string>> argument_names(std::string_view message) {
    std::set<std::string> found;
    if (!scan_message(
            message, [](std::string_view) {}, [&](std::string_view name) { found.emplace(name); }))
        return std::nullopt;
    return found;
}

} // namespace totality
