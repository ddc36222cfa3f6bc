/// Turns queued shots into projectiles or immediate hits.
#pragma once

#include "sim/weapons/projectile_context.h"
#include "sim/weapons/projectiles.h"

namespace totality {

/// Drains the shot queue. Hitscans, chains and auras hit immediately. The rest become projectiles that first move at
/// the given tick.
void spawn_projectiles(Projectiles& projectiles, const ProjectileContext& context, Tick spawned_at);

} // namespace totality
