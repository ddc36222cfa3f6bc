/// Moves every projectile by one tick and applies its hits. All motion is swept, so nothing tunnels.
#pragma once

#include "sim/weapons/airspace.h"
#include "sim/weapons/projectiles.h"

namespace totality {

/// `new_cooldowns` is scratch memory.
void fly(Projectiles& projectiles, const Airspace& air, std::vector<Graze>& fresh);

} // namespace totality
