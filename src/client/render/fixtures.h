/// Draws the game mode's interactables and objective, and enemies' vision cones.
#pragma once

#include "client/render/spells.h"
#include "world/terrain.h"

namespace totality {

void add_fixtures(const Frame& frame, const Content& content, Models& models, SpriteLayers& layers);

/// Adds the near part of the vision cone of each enemy that has not yet seen a player, clipped by walls.
void add_sight_cones(const Frame& frame, const Catalog<EnemyDef>& enemies, const Terrain& terrain, Sprites& ground);

} // namespace totality
