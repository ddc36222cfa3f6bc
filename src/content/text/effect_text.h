/// Generates player-facing text for perks, triggers and effects. Every value comes from the definition, so the text
/// cannot go stale.
#pragma once

#include "content/content.h"
#include "content/rules/build_scope.h"

namespace totality {

/// "12", "1.5 m", "40%"
std::string stat_value_text(float value, std::string_view unit = {});

/// "+15%", "–2"
std::string modifier_text(float add, float multiply, float strength, std::string_view unit);

/// The base damage of effects: a number, or words if it depends on the event.
struct DamageText {
    float value = 0;
    std::string phrase;
};

/// A formula that the scope can evaluate is shown as its value, and any other in words. `scope` may be null.
struct TextScope {
    const Content& content;
    Stats stats;
    const BuildScope* scope = nullptr;

    /// "12", "1.5 m" or "80% of the hit's damage". A plain number is multiplied by `factor`.
    std::string amount(const Formula& formula, std::string_view unit = {}, float factor = 1) const;
    float value(const Formula& formula, float factor = 1) const;
    bool knows(const Formula& formula) const;
};

/// "a blast of 2 m for 12 damage and heal 1"
std::string effects_text(const Effects& effects, const DamageText& damage, float strength, const TextScope& in);

/// "a, b and c"
std::string join_as_list(const std::vector<std::string>& parts);

/// Makes the first letter small.
std::string lower_first(std::string_view text);

/// Capitalizes the text and adds a full stop. Empty text stays empty.
std::string sentence(std::string text);

/// Concatenates two strings, with the separator only if both are non-empty.
std::string joined(const std::string& first, const std::string& second, char between = ' ');

} // namespace totality
