/// Puts messages, numbers and dates into the player's language. By convention an instance is named `tr`, which is how
/// tools/update_translations.py finds the messages; so each must be a literal, or be marked with `translatable`.
///
///     tr("{player} has joined", {{"player", name}})
///     tr.plural("{count} run", "{count} runs", runs)
///     tr.in("key", "Space")
#pragma once

#include "content/translation/message_format.h"
#include "core/translatable.h"

#include <cstdint>
#include <memory>
#include <vector>

namespace totality {

class MessageCatalog;

/// The language in which the interface is written.
constexpr std::string_view source_language = "en";

/// "pt", from "pt-BR".
constexpr std::string_view primary_subtag(std::string_view language) {
    return language.substr(0, language.find('-'));
}

/// It is cheap to copy. A message with no translation stays in English.
class Translator {
public:
    Translator() = default;
    Translator(std::string language, std::shared_ptr<const MessageCatalog> catalog)
        : language_(std::move(language)), catalog_(std::move(catalog)) {}

    /// A BCP 47 tag, such as "de" or "zh-Hans".
    const std::string& language() const { return language_; }
    bool has_translations() const { return catalog_ != nullptr; }

    std::string operator()(std::string_view message, Arguments arguments = {}) const;
    /// The context tells apart two uses of one English text, or explains a short one.
    std::string in(std::string_view context, std::string_view message, Arguments arguments = {}) const;
    /// `{count}` needs no argument.
    std::string plural(std::string_view one, std::string_view many, std::int64_t count,
                       Arguments arguments = {}) const {
        return plural(one, many, count, std::vector<Argument>{arguments});
    }
    std::string plural(std::string_view one, std::string_view many, std::int64_t count,
                       std::vector<Argument> arguments) const;
    /// The translation as it is written, with its braces, or else `text` itself.
    std::string_view lookup(std::string_view context, std::string_view text) const;

    /// "12,345"
    std::string whole_number(double value) const;
    /// Gives a number that is written as "2.5" the language's decimal separator.
    std::string decimal(std::string number) const;
    /// "40%", from "40".
    std::string percent(std::string_view number) const;
    /// "26 Dec 2026". The month counts from 1.
    std::string date(int year, int month, int day) const;
    /// "26 Dec 2026, 10:15", in local time, from seconds since 1970.
    std::string date_and_time(std::int64_t seconds) const;

    /// "a, b and c"
    std::string list(std::span<const std::string> parts) const;
    /// "a, b, c"
    std::string series(std::span<const std::string> parts) const;
    /// Puts one sentence after another. Either may be empty.
    std::string sentences(std::string_view first, std::string_view second) const;
    /// A label as it is written inside a sentence, which in most languages is with a small first letter.
    std::string within_sentence(std::string_view label) const;

private:
    std::string language_{source_language};
    std::shared_ptr<const MessageCatalog> catalog_;
};

} // namespace totality
