#include "schema/diagnostics.h"

#include "core/replace.h"

#include <algorithm>
#include <cctype>
#include <numeric>
#include <tuple>

#include <fmt/format.h>

namespace totality {
namespace {

constexpr std::size_t max_quoted_length = 60;
constexpr std::size_t max_listed_choices = 16;

/// The Levenshtein distance between two words, ignoring case.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    const auto lower = [](char character) { return std::tolower(static_cast<unsigned char>(character)); };
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char character : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 0; j < b.size(); ++j) {
            const std::size_t replaced = diagonal + (lower(character) == lower(b[j]) ? 0 : 1);
            diagonal = row[j + 1];
            row[j + 1] = std::min({replaced, row[j] + 1, diagonal + 1});
        }
    }
    return row.back();
}

} // namespace

SourceLocation file_location(std::string name) {
    return {std::make_shared<const std::string>(std::move(name))};
}

void Diagnostics::error(const SourceLocation& location, std::string_view message) {
    entries_.push_back({location.file ? *location.file : "", location.line, location.column, std::string{message}});
}

bool Diagnostics::has_error_on(const SourceLocation& location) const {
    return location.file && std::ranges::any_of(entries_, [&](const Diagnostic& diagnostic) {
               return diagnostic.is_error && diagnostic.line == location.line && diagnostic.file == *location.file;
           });
}

void Diagnostics::warn(const SourceLocation& location, std::string_view message) {
    error(location, message);
    entries_.back().is_error = false;
}

void Diagnostics::add(const Diagnostics& others) {
    entries_.insert(entries_.end(), others.entries_.begin(), others.entries_.end());
    aliases_.insert(aliases_.end(), others.aliases_.begin(), others.aliases_.end());
}

bool Diagnostics::ok() const {
    return std::ranges::none_of(entries_, &Diagnostic::is_error);
}

std::vector<Diagnostics::Diagnostic> Diagnostics::entries() const {
    std::vector<Diagnostic> sorted = entries_;
    for (Diagnostic& diagnostic : sorted)
        for (const auto& [folder, shown] : aliases_)
            for (std::string* text : {&diagnostic.file, &diagnostic.message}) replace_all(*text, folder, shown);
    std::ranges::sort(sorted);
    sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
    return sorted;
}

std::string Diagnostics::Diagnostic::text() const {
    return fmt::format("{}{}: {}: {}", file, line > 0 ? fmt::format(":{}:{}", line, column) : "",
                       is_error ? "error" : "warning", message);
}

std::vector<std::string> Diagnostics::lines() const {
    std::vector<std::string> lines;
    for (const Diagnostic& diagnostic : entries()) lines.push_back(diagnostic.text());
    return lines;
}

std::string suggest(std::string_view typed, std::span<const std::string_view> choices) {
    if (choices.empty()) return "";
    typed = typed.substr(0, max_quoted_length);
    const auto edits = [typed](std::string_view choice) { return edit_distance(typed, choice); };
    const std::string_view nearest = *std::ranges::min_element(choices, {}, edits);
    if (edits(nearest) <= std::max<std::size_t>(2, typed.size() / 3))
        return fmt::format("; did you mean \"{}\"?", nearest);
    return fmt::format("; expected one of {}{}",
                       fmt::join(choices.first(std::min(choices.size(), max_listed_choices)), ", "),
                       choices.size() > max_listed_choices ? ", ..." : "");
}

std::string quote(std::string_view text) {
    std::size_t end = std::min(text.size(), max_quoted_length);
    while (end < text.size() && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80) --end; // not mid-character
    return fmt::format("{:?}{}", text.substr(0, end), end < text.size() ? "..." : "");
}

} // namespace totality
