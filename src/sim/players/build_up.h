/// Derives a player's stats, weapons and triggers from their build. They are always recomputed from the whole build, so
/// pick order does not matter and a removal leaves nothing behind. Health and mana keep their fraction of the maximum.
#pragma once

#include "sim/crowd/queries.h"
#include "sim/players/player.h"

namespace totality {

Player new_player(const Content& content, Id<CharacterDef> character, Vec2 position);

/// Reserves enough memory for any build.
void reserve(Player& player, const Content& content);

/// Call after any change to the build or the content.
void rebuild(Player& player, const Content& content);

/// Adds one level. For an evolution, the evolved weapon takes the slot of the first ingredient.
void grant(Player& player, Gift gift, const Content& content);

/// Removes one grantable and grants another in a single change.
void exchange(Player& player, Gift outgoing, Gift incoming, const Content& content);

/// Updates the values that perk conditions test, and recomputes stats if that turns a perk on or off.
void take_stock(Player& player, const Horde& horde, const Content& content, Tick now);

/// Returns null only if the state is invalid.
const Trigger* find_trigger(const Armed& armed, const Content& content);

inline const Trigger& trigger_of(const Armed& armed, const Content& content) {
    return *find_trigger(armed, content);
}

/// The enemy multipliers from the party's builds: the highest of each stat, scaled up for each extra player.
Temper temper_of(std::span<const Player> players, const PartyRules& rules);

} // namespace totality
