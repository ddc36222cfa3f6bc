/// Generates player-facing text for perks, triggers and effects. Every value comes from the definition, so the text
/// cannot go stale.
#pragma once

#include "content/content.h"

namespace totality {

/// "12", "1.5 m", "40%"
std::string stat_value_text(float value, std::string_view unit = {});

/// "+15%", "–2"
std::string modifier_text(float add, float multiply, float strength, std::string_view unit);

/// "Primary's damage"
std::string modifier_subject_text(const WeaponModifier& modifier, const Content& content);

/// "while moving"; empty for a condition that always holds.
std::string condition_text(const Condition& condition);

/// "a blast of 2 m for 12 damage and heal 1"
std::string effects_text(const Effects& effects, float damage, float strength, const Content& content,
                         const Stats& stats = {});

/// Returns one sentence. `damage` is the damage value of the trigger's effects.
std::string trigger_text(const Trigger& trigger, PerkScale scale, float damage, const Stats& stats,
                         const Content& content);

/// One sentence for each trigger, each on its own line.
std::string triggers_text(const Perk& perk, PerkScale scale, const Stats& stats, const Content& content);

/// Describes a whole perk, with one sentence on each line.
std::string perk_text(const Perk& perk, PerkScale scale, const Stats& stats, const Content& content);

/// Capitalizes the text and adds a full stop. Empty text stays empty.
std::string sentence(std::string text);

/// Concatenates two strings, with the separator only if both are non-empty.
std::string joined(const std::string& first, const std::string& second, char between = ' ');

} // namespace totality
