/// Updates the fog of war, which also decides what the minimap shows.
#pragma once

#include "protocol/explored_map.h"
#include "sim/players/player.h"
#include "world/terrain.h"

namespace totality {

ExploredMap make_explored_map(const Terrain& terrain);

/// Reveals fully within 70% of the radius, fading to nothing at the radius.
void reveal_area(ExploredMap& explored_map, Vec2 centre, float radius);

void reveal_around_players(ExploredMap& explored_map, std::span<const Player> players, const StageDef& stage);

} // namespace totality
