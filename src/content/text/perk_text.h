/// Generates player-facing text for perks: their modifiers, conditions and triggers.
#pragma once

#include "content/text/effect_text.h"

namespace totality {

/// "Primary's damage"
std::string modifier_subject_text(const WeaponModifier& modifier, const Content& content);

/// "while moving"; empty for a condition that always holds.
std::string condition_text(const Condition& condition, const Content& content);

/// Returns one sentence, or nothing if players need not know of the trigger.
std::string trigger_text(const Trigger& trigger, PerkScale scale, const DamageText& damage, const TextScope& in);

/// The base damage of a perk's trigger.
DamageText trigger_damage_text(const Trigger& trigger, PerkScale scale, const TextScope& in);

/// One sentence for each trigger, each on its own line.
std::string triggers_text(const Perk& perk, PerkScale scale, const TextScope& in);

/// Describes a whole perk, with one sentence on each line.
std::string perk_text(const Perk& perk, PerkScale scale, const TextScope& in);

/// What one stack of a status does to a player's stats: "speed +20%". It may be empty.
std::string status_perk_text(Id<StatusDef> status, const TextScope& in);

/// What a status that stacks does to an enemy: "damage taken +10% a stack, up to 5". Empty for any other.
std::string stacking_status_text(const StatusDef& status, const TextScope& in);

} // namespace totality
