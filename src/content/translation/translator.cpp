#include "content/translation/translator.h"

#include "content/translation/message_catalog.h"
#include "core/utf8.h"

#include <fmt/chrono.h>

#include <algorithm>

namespace totality {

std::string_view Translator::lookup(std::string_view context, std::string_view text) const {
    const std::string* found = catalog_ ? catalog_->find(context, text) : nullptr;
    return found != nullptr ? *found : text;
}

std::string Translator::operator()(std::string_view message, Arguments arguments) const {
    return format_message(lookup({}, message), arguments);
}

std::string Translator::in(std::string_view context, std::string_view message, Arguments arguments) const {
    return format_message(lookup(context, message), arguments);
}

std::string Translator::plural(std::string_view one, std::string_view many, std::int64_t count,
                               std::vector<Argument> arguments) const {
    const std::uint64_t size = count < 0 ? 0 - static_cast<std::uint64_t>(count) : static_cast<std::uint64_t>(count);
    const std::string* found = catalog_ ? catalog_->find({}, one, size) : nullptr;
    arguments.emplace_back("count", whole_number(static_cast<double>(count)));
    return format_message(found != nullptr ? *found : size == 1 ? one : many, arguments);
}

std::string Translator::whole_number(double value) const {
    const Translator& tr = *this;
    std::string digits = fmt::format("{:.0f}", value);
    const std::string separator = tr.in("thousands separator", ",");
    for (auto at = std::ssize(digits) - 3; at > (digits.front() == '-' ? 1 : 0); at -= 3)
        digits.insert(static_cast<std::size_t>(at), separator);
    return digits;
}

std::string Translator::decimal(std::string number) const {
    const Translator& tr = *this;
    if (const std::size_t point = number.find('.'); point != std::string::npos)
        number.replace(point, 1, tr.in("decimal separator", "."));
    return number;
}

std::string Translator::percent(std::string_view number) const {
    const Translator& tr = *this;
    return tr("{number}%", {{"number", decimal(std::string{number})}});
}

std::string Translator::date(int year, int month, int day) const {
    constexpr std::array months{translatable_in("month in a date", "Jan"), translatable_in("month in a date", "Feb"),
                                translatable_in("month in a date", "Mar"), translatable_in("month in a date", "Apr"),
                                translatable_in("month in a date", "May"), translatable_in("month in a date", "Jun"),
                                translatable_in("month in a date", "Jul"), translatable_in("month in a date", "Aug"),
                                translatable_in("month in a date", "Sep"), translatable_in("month in a date", "Oct"),
                                translatable_in("month in a date", "Nov"), translatable_in("month in a date", "Dec")};
    const Translator& tr = *this;
    return tr("{day} {month} {year}",
              {{"day", day}, {"month", lookup("month in a date", months.at(month - 1))}, {"year", year}});
}

std::string Translator::date_and_time(std::int64_t seconds) const {
    const Translator& tr = *this;
    const std::tm local = fmt::localtime(std::clamp<std::int64_t>(seconds, 0, std::int64_t{1} << 36U));
    return tr("{date}, {time}", {{"date", date(local.tm_year + 1900, local.tm_mon + 1, local.tm_mday)},
                                 {"time", fmt::format("{:%H:%M}", local)}});
}

std::string Translator::series(std::span<const std::string> parts) const {
    const Translator& tr = *this;
    std::string text;
    for (const std::string& part : parts)
        text = text.empty() ? part : tr.in("list", "{earlier}, {next}", {{"earlier", text}, {"next", part}});
    return text;
}

std::string Translator::list(std::span<const std::string> parts) const {
    const Translator& tr = *this;
    if (parts.size() < 2) return series(parts);
    return tr.in("list", "{earlier} and {last}",
                 {{"earlier", series(parts.first(parts.size() - 1))}, {"last", parts.back()}});
}

std::string Translator::sentences(std::string_view first, std::string_view second) const {
    const Translator& tr = *this;
    if (first.empty() || second.empty()) return std::string{first.empty() ? second : first};
    return tr.in("two sentences in a row", "{first} {second}", {{"first", first}, {"second", second}});
}

std::string Translator::within_sentence(std::string_view label) const {
    const Translator& tr = *this;
    // TRANSLATORS: "yes" if nouns keep their capital inside a sentence, as in German, and otherwise "no".
    return tr.in("nouns have capitals", "no") == "yes" ? std::string{label} : lowercase_first(label);
}

} // namespace totality
