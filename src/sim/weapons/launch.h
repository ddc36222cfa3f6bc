/// Turns queued shots into projectiles or immediate hits.
#pragma once

#include "sim/weapons/airspace.h"
#include "sim/weapons/projectiles.h"

namespace totality {

/// Drains the shot queue. Hitscans, chains and auras hit immediately. The rest become projectiles that first move at
/// the given tick.
void launch(Projectiles& projectiles, const Airspace& air, Tick born);

} // namespace totality
