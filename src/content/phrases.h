/// Perks, triggers and effects in a player's words. Every figure comes from the definition, so none can go stale.
#pragma once

#include "content/content.h"

namespace totality {

/// "12", "1.5 m", "40%"
std::string figure_text(float value, std::string_view unit = {});

/// "+15%", "–2"
std::string modifier_text(float add, float multiply, float strength, std::string_view unit);

/// "Primary's damage"
std::string subject_of(const WeaponModifier& modifier, const Content& content);

/// "while moving"; empty for one that always holds.
std::string condition_text(const Condition& condition);

/// "a blast of 2 m for 12 damage and heal 1"
std::string effects_text(const Effects& effects, float damage, float strength, const Content& content,
                         const Stats& stats = {});

/// A sentence. `damage` is the damage figure of its effects.
std::string trigger_text(const Trigger& trigger, Potency potency, float damage, const Stats& stats,
                         const Content& content);

/// A sentence for each trigger.
std::string triggers_text(const Perk& perk, Potency potency, const Stats& stats, const Content& content);

/// All of a perk, a sentence to a line.
std::string perk_text(const Perk& perk, Potency potency, const Stats& stats, const Content& content);

/// With a capital and a full stop; or nothing, for nothing.
std::string sentence(std::string words);

/// Two texts, with something between them if both have any words.
std::string joined(const std::string& first, const std::string& second, char between = ' ');

} // namespace totality
