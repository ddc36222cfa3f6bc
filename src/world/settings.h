/// Makes the map of a Vigil: a setting for each level, with its hearth at the start and its lanes worn clear.
#pragma once

#include "world/terrain.h"

namespace totality {

/// The lanes of every level are its routes, in order. Each ends at the hearth.
Terrain generate_settings(const StageDef& stage, const stage_kind::Vigil& vigil, const Catalog<PropDef>& props,
                          std::uint64_t seed);

/// The route of a level's lane.
Id<Waypoints> route_of(const stage_kind::Vigil& vigil, int level, int lane);

} // namespace totality
