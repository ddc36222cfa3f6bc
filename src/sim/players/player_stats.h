/// Derives a player's stats, weapons and triggers from their build. They are always recomputed from the whole build, so
/// pick order does not matter and a removal leaves nothing behind. Health and mana keep their fraction of the maximum.
#pragma once

#include "sim/crowd/enemy_query.h"
#include "sim/players/player.h"

namespace totality {

Player new_player(const Content& content, Id<CharacterDef> character, Vec2 position);

/// Reserves enough memory for any build.
void reserve(Player& player, const Content& content);

/// Call after any change to the build or the content.
void apply_build(Player& player, const Content& content);

/// Sets the derived fields of a loaded player. Unlike `apply_build`, it leaves health and mana as they are.
void rebuild_derived_stats(Player& player, const Content& content);

/// Adds one level, and then merges or swaps as its definition says. For an evolution, the evolved weapon takes the slot
/// of the first ingredient.
void grant(Player& player, GrantableId grantable, const Content& content);

/// Removes one grantable and grants another in a single change.
void replace_grantable(Player& player, GrantableId outgoing, GrantableId incoming, const Content& content);

/// Call after any change to the facts. Updates the traits, and recalculates only what can depend on the facts.
void refresh_stats(Player& player, const Content& content);

/// Notes a `gain` event for the next tick to raise.
void note_gain(Player& player, GrantableId grantable);

/// Returns null only if the state is invalid.
const Trigger* find_trigger(const TriggerState& trigger_state, const Content& content);

inline const Trigger& trigger_of(const TriggerState& trigger_state, const Content& content) {
    return *find_trigger(trigger_state, content);
}

/// The enemy multipliers from the party's builds: the highest of each stat, scaled up for each extra player.
HordeScaling horde_scaling_of(std::span<const Player> players, const PartyRules& rules);

/// Grants a card once, and then up to `levels` times in all while there is room for it.
void grant_levels(Player& player, GrantableId card, int levels, const Content& content);

} // namespace totality
