/// Makes the horde smaller for the rest of a run, for a machine that cannot keep up with it.
#pragma once

#include "sim/director/director.h"

namespace totality {

/// Caps the director's spawning, and removes the common enemies furthest from the party until no more than `limit` are
/// left. That gives no reward. It allocates, so it is not for every tick.
void limit_horde(Director& director, Enemies& enemies, std::span<const Player> players, const Catalog<EnemyDef>& defs,
                 int limit);

} // namespace totality
