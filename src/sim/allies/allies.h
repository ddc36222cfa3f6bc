/// Spawns, moves, damages and removes allies, and runs their attacks. Enemies never target them.
#pragma once

#include "sim/effects/effect_world.h"

namespace totality {

/// At the kind's `limit`, the player's oldest of that kind expires. Adds none if the run has `max_allies`.
void summon_ally(const EffectRun& run, Id<AllyDef> kind, Id<EnemyDef> look);

/// Advances every ally by one tick, after adding and removing those that perks grant.
void update_allies(EffectWorld& world);

/// Counts each player's allies in their facts.
void count_allies(const Allies& allies, std::span<Player> players);

/// Brings the count of one kind up to date for the player, within a tick.
void recount_ally(const EffectRun& run, Id<AllyDef> kind);

} // namespace totality
