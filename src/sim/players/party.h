/// What holds two or more players together.
#pragma once

#include "protocol/event.h"
#include "sim/players/player.h"
#include "world/terrain.h"

namespace totality {

/// Takes back whatever part of a player's last step has left the others too far behind, so that one picture holds them
/// all.
void keep_together(Player& player, std::span<const Player> party, const Terrain& terrain, const PartyRules& rules);
/// The fallen rise once one of the living has stayed beside them.
void revive_the_fallen(std::span<Player> party, const PartyRules& rules, Tick now, Events& events);

} // namespace totality
