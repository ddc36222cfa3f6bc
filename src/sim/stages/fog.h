/// Updates the fog of war, which also decides what the minimap shows.
#pragma once

#include "protocol/chart.h"
#include "sim/players/player.h"
#include "world/terrain.h"

namespace totality {

Chart blank_chart(const Terrain& terrain);

/// Reveals fully within 70% of the radius, fading to nothing at the radius.
void lift_fog(Chart& chart, Vec2 centre, float radius);

void explore(Chart& chart, std::span<const Player> players, const StageDef& stage);

} // namespace totality
