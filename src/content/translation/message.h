/// A message from code that has no translator. The game translates it where it is shown, and the command line prints it
/// in English.
///
///     Message{translatable("{relay} has no room {code}."), {{"relay", relay}, {"code", code}}}
///     Message::plural("{count} letter", "{count} letters", letters)
#pragma once

#include "content/translation/translator.h"

#include <stdexcept>

namespace totality {

/// It owns its arguments' values. Their names must be literals.
class Message {
public:
    Message() = default;
    explicit Message(std::string_view message, Arguments arguments = {}) : message_(message), arguments_(arguments) {}
    /// `{count}` needs no argument.
    static Message plural(std::string_view one, std::string_view many, std::int64_t count, Arguments arguments = {});
    /// For a technical detail, which is the same in every language.
    static Message verbatim(std::string_view text) { return Message{"{text}", {{"text", text}}}; }

    bool empty() const { return message_.empty(); }
    std::string text(const Translator& tr = {}) const;

private:
    std::string message_;
    std::string many_; ///< empty unless it has a count
    std::int64_t count_ = 0;
    std::vector<Argument> arguments_;
};

/// An error that a player meets in ordinary use. `what()` is its message in English.
struct MessageError : std::runtime_error {
    explicit MessageError(Message cause) : std::runtime_error(cause.text()), message(std::move(cause)) {}
    explicit MessageError(std::string_view cause, Arguments arguments = {}) : MessageError(Message{cause, arguments}) {}

    Message message;
};

/// Translated if it is a `MessageError`, and otherwise in English.
std::string error_text(const Translator& tr, const std::exception& error);

} // namespace totality
