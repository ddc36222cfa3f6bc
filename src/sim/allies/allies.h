/// Allies: how they come and go, move, fight and are hurt. Enemies do not seek them out.
#pragma once

#include "sim/effects/effect_world.h"

namespace totality {

/// At the ally's `limit`, the player's oldest ends. Does nothing if the run has as many allies as it can.
void summon_ally(const EffectRun& run, Id<AllyDef> kind, Id<EnemyDef> look);

/// Also keeps the allies that perks give.
void update_allies(EffectWorld& world);

/// Counts each player's allies in their facts.
void count_allies(const Allies& allies, std::span<Player> players);

/// Brings the count of one kind up to date for the player, within a tick.
void recount_ally(const EffectRun& run, Id<AllyDef> kind);

} // namespace totality
