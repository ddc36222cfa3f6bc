/// Co-op rules: keeping players together, and reviving them.
#pragma once

#include "protocol/event.h"
#include "sim/combat/trigger_events.h"
#include "sim/players/player.h"
#include "world/terrain.h"

namespace totality {

/// Undoes the part of a player's last step that took them too far from the others who share their camera.
void keep_together(Player& player, std::span<const Player> party, const Terrain& terrain, const PartyRules& rules);
/// Revives a fallen player once a living player has stayed beside them long enough.
void revive_fallen_players(std::span<Player> party, const PartyRules& rules, Tick now,
                           std::vector<TriggerEvent>& trigger_events, Events& events);

} // namespace totality
