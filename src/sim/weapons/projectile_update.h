/// Moves every projectile by one tick and applies its hits. All motion is swept, so nothing tunnels.
#pragma once

#include "sim/weapons/projectile_context.h"
#include "sim/weapons/projectiles.h"

namespace totality {

/// `new_cooldowns` is scratch memory.
void update_projectiles(Projectiles& projectiles, const ProjectileContext& context,
                        std::vector<HitCooldown>& new_cooldowns);

} // namespace totality
