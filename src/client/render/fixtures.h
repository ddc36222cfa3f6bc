/// What a stage's kind has put on the map, and what watchers can see.
#pragma once

#include "client/render/spells.h"
#include "world/terrain.h"

namespace totality {

void add_fixtures(const Frame& frame, const Content& content, Models& models, SpriteLayers& layers);

/// The near part of the sight of each enemy that has not yet seen a player, cut short by walls.
void add_sight_cones(const Frame& frame, const Catalog<EnemyDef>& enemies, const Terrain& terrain, Sprites& ground);

} // namespace totality
