/// One tick of every projectile. Every motion is swept, so nothing tunnels.
#pragma once

#include "sim/weapons/airspace.h"
#include "sim/weapons/projectiles.h"

namespace totality {

/// `fresh` is working space.
void fly(Projectiles& projectiles, const Airspace& air, std::vector<Graze>& fresh);

} // namespace totality
