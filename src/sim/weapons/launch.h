/// Shots leave the muzzle.
#pragma once

#include "sim/weapons/airspace.h"
#include "sim/weapons/projectiles.h"

namespace totality {

/// Drains the shots. Hitscans, chains and auras strike at once; the rest become projectiles that first fly at `born`.
void launch(Projectiles& projectiles, const Airspace& air, Tick born);

} // namespace totality
