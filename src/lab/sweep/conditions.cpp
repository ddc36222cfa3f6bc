#include "lab/sweep/conditions.h"

#include "core/parse_float.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace totality {
namespace {

struct SwitchClause {
    std::string_view phrase;
    bool Conditions::*member;
};

constexpr std::array<SwitchClause, 4> switch_clauses{{{"a seeded plan", &Conditions::plan},
                                                      {"assist", &Conditions::assist},
                                                      {"no harm", &Conditions::invulnerable},
                                                      {"drawn", &Conditions::draw}}};

template <class Number> Number leading_number(std::string_view clause) {
    double number = 0;
    parse_float(clause, number);
    return static_cast<Number>(std::abs(number) < 1e9 ? number : 0);
}

void read_clause(std::string_view clause, Conditions& into) {
    const std::optional<Quality> quality = enum_named<Quality>(clause.substr(0, clause.find(" quality")));
    if (const auto known = std::ranges::find(switch_clauses, clause, &SwitchClause::phrase);
        known != switch_clauses.end())
        into.*known->member = true;
    else if (clause.ends_with(" player") || clause.ends_with(" players"))
        into.players = leading_number<int>(clause);
    else if (clause.ends_with(" s at most"))
        into.until = leading_number<float>(clause);
    else if (clause.ends_with(" enemies at most"))
        into.enemies = leading_number<int>(clause);
    else if (quality)
        into.quality = *quality;
    else
        into.with.emplace_back(clause);
}

} // namespace

std::string format_conditions(const Conditions& conditions) {
    std::string text = fmt::format("{} player{}, {} s at most", conditions.players, conditions.players > 1 ? "s" : "",
                                   conditions.until);
    for (const auto& [phrase, member] : switch_clauses)
        if (conditions.*member) text += fmt::format(", {}", phrase);
    if (conditions.quality) text += fmt::format(", {} quality", name_of(*conditions.quality));
    if (conditions.enemies) text += fmt::format(", {} enemies at most", *conditions.enemies);
    for (const std::string& item : conditions.with) text += ", " + item;
    return text;
}

Conditions parse_conditions(std::string_view text) {
    Conditions conditions;
    for (std::size_t begin = 0; begin < text.size();) {
        const std::size_t end = std::min(text.find(", ", begin), text.size());
        read_clause(text.substr(begin, end - begin), conditions);
        begin = end + 2;
    }
    return conditions;
}

} // namespace totality
