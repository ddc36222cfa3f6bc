/// The fog of war, and with it what the minimap shows.
#pragma once

#include "protocol/chart.h"
#include "sim/players/player.h"
#include "world/terrain.h"

namespace totality {

Chart blank_chart(const Terrain& terrain);

/// Wholly within seven tenths of the radius, and fading to nothing at it.
void lift_fog(Chart& chart, Vec2 centre, float radius);

/// Round every player.
void explore(Chart& chart, std::span<const Player> players, const StageDef& stage);

} // namespace totality
