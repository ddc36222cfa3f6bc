/// Generates the map for Defense mode: an arena for each level, with the base at its start and its lanes kept clear.
#pragma once

#include "world/terrain.h"

namespace totality {

/// The terrain's routes are the lanes of every level, in order. Each ends at its level's base.
Terrain generate_defense_map(const StageDef& stage, const DefenseDef& mode, const Catalog<PropDef>& props,
                             std::uint64_t seed);

/// The route of a level's lane.
Id<Waypoints> route_of(const DefenseDef& mode, int level, int lane);

} // namespace totality
