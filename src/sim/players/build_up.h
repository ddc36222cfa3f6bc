/// Keeps a player in step with their build. Stats, weapons and triggers are always worked out afresh from it, so the
/// order of picking never matters, and what is taken away leaves no trace. Health and mana keep their share.
#pragma once

#include "sim/crowd/queries.h"
#include "sim/players/player.h"

namespace totality {

Player new_player(const Content& content, Id<CharacterDef> character, Vec2 position);

/// Sets aside the memory that any build could need.
void reserve(Player& player, const Content& content);

/// After any change to the build, or to the content.
void rebuild(Player& player, const Content& content);

/// One more level of a gift; or for a recipe, its evolution, which takes the place of its first ingredient.
void grant(Player& player, Gift gift, const Content& content);

/// Takes one gift away and grants another, as one change.
void exchange(Player& player, Gift outgoing, Gift incoming, const Content& content);

/// Notes how the player stands, and works out their figures again if that turns a perk on or off.
void take_stock(Player& player, const Horde& horde, const Content& content, Tick now);

/// Null only in a state that is not sound.
const Trigger* find_trigger(const Armed& armed, const Content& content);

inline const Trigger& trigger_of(const Armed& armed, const Content& content) {
    return *find_trigger(armed, content);
}

/// What the party's builds do to the horde: the highest of each stat, and more for each player.
Temper temper_of(std::span<const Player> players, const PartyRules& rules);

} // namespace totality
