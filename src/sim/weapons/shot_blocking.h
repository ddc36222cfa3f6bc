/// Blocks or reflects enemy projectiles. Beams, waves, lobs and placed projectiles are not affected.
#pragma once

#include "sim/tick_context.h"
#include "sim/weapons/projectiles.h"

namespace totality {

/// Ends the enemies' projectiles that touch the shape in this tick, and returns the most damage that one would have
/// dealt. If `owner` has a player, they become that player's instead, and fly back.
float deflect_shots(Projectiles& projectiles, const Capsule& shape, const DamageSource& owner,
                    const TickContext& context);

/// Lets the projectiles of weapons with `blocks_shots` end the enemies'.
void block_shots(Projectiles& projectiles, const TickContext& context);

} // namespace totality
