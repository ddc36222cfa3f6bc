/// Generates player-facing text for perks, triggers and effects. Every value comes from the definition, so the text
/// cannot go stale.
#pragma once

#include "content/content.h"
#include "content/rules/build_scope.h"
#include "content/text/amount_text.h"

namespace totality {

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

} // namespace totality
