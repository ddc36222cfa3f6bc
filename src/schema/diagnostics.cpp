#include "schema/diagnostics.h"

#include <algorithm>
#include <cctype>
#include <numeric>
#include <tuple>

#include <fmt/format.h>

namespace totality {
namespace {

constexpr std::size_t longest_quoted = 60;
constexpr std::size_t most_listed = 16;

/// The Levenshtein distance between two words, ignoring case.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    const auto lower = [](char letter) { return std::tolower(static_cast<unsigned char>(letter)); };
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 0; j < b.size(); ++j) {
            const std::size_t replaced = diagonal + (lower(letter) == lower(b[j]) ? 0 : 1);
            diagonal = row[j + 1];
            row[j + 1] = std::min({replaced, row[j] + 1, diagonal + 1});
        }
    }
    return row.back();
}

} // namespace

Place whole_file(std::string name) {
    return {std::make_shared<const std::string>(std::move(name))};
}

void Diagnostics::error(const Place& place, std::string_view cause) {
    found_.push_back({place.file ? *place.file : "", place.line, place.column, std::string{cause}});
}

bool Diagnostics::has_error_on(const Place& place) const {
    return place.file && std::ranges::any_of(found_, [&](const Problem& problem) {
               return problem.line == place.line && problem.file == *place.file;
           });
}

void Diagnostics::warn(const Place& place, std::string_view cause) {
    error(place, cause);
    found_.back().is_error = false;
}

void Diagnostics::add(const Diagnostics& others) {
    found_.insert(found_.end(), others.found_.begin(), others.found_.end());
}

bool Diagnostics::clean() const {
    return std::ranges::none_of(found_, &Problem::is_error);
}

std::vector<Diagnostics::Problem> Diagnostics::problems() const {
    std::vector<Problem> sorted = found_;
    std::ranges::sort(sorted);
    sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
    return sorted;
}

std::string Diagnostics::Problem::text() const {
    return fmt::format("{}{}: {}: {}", file, line > 0 ? fmt::format(":{}:{}", line, column) : "",
                       is_error ? "error" : "warning", cause);
}

std::vector<std::string> Diagnostics::lines() const {
    std::vector<std::string> lines;
    for (const Problem& problem : problems()) lines.push_back(problem.text());
    return lines;
}

std::string suggest(std::string_view typed, std::span<const std::string_view> choices) {
    if (choices.empty()) return "";
    typed = typed.substr(0, longest_quoted);
    const auto edits = [typed](std::string_view choice) { return edit_distance(typed, choice); };
    const std::string_view nearest = *std::ranges::min_element(choices, {}, edits);
    if (edits(nearest) <= std::max<std::size_t>(2, typed.size() / 3))
        return fmt::format("; did you mean \"{}\"?", nearest);
    return fmt::format("; expected one of {}{}", fmt::join(choices.first(std::min(choices.size(), most_listed)), ", "),
                       choices.size() > most_listed ? ", ..." : "");
}

std::string quote(std::string_view text) {
    std::size_t end = std::min(text.size(), longest_quoted);
    while (end < text.size() && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80) --end; // not mid-character
    return fmt::format("{:?}{}", text.substr(0, end), end < text.size() ? "..." : "");
}

} // namespace totality
