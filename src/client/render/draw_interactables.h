/// Draws the game mode's interactables and light rays, and enemies' vision cones.
#pragma once

#include "client/render/draw_vfx.h"
#include "world/terrain.h"

namespace totality {

void add_interactables(const Frame& frame, const Content& content, ModelRenderer& models, ShapeLayers& layers);

/// Adds a cross wherever an enemy is about to appear.
void add_spawn_marks(const Frame& frame, ShapeLayers& layers);

/// Adds the near part of the vision cone of each enemy that has not yet seen a player, clipped by walls.
void add_sight_cones(const Frame& frame, const Catalog<EnemyDef>& enemies, const Terrain& terrain, ShapeBatch& ground);

} // namespace totality
