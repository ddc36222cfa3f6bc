/// Runs the triggers of players, enemies, statuses and pickups.
#pragma once

#include "sim/effects/effect_world.h"

namespace totality {

/// Drains the trigger events, and those that they lead to at once. One trigger's effects may fire another. The rules
/// limit the depth of such a chain, which projectiles and statuses carry with them, and how often one trigger fires in
/// a tick.
void run_triggers(EffectWorld& world);

/// Runs the triggers that wait for one event: the player's in the order of their build, then the target's own, and
/// then those of its statuses. Once one cancels the event, no more run.
void run_triggers_for(TriggerEvent& event, EffectWorld& world);

/// Call when an enemy gains triggers, so that any `timer` or `becomes` among them is run.
void watch_enemy_timers(Enemies& enemies, EnemyHandle enemy, std::span<const Trigger> triggers);
void run_enemy_timers(EffectWorld& world);
void run_pickup_timers(EffectWorld& world);

/// Raises the `start` and `gain` events that the players have waiting.
void raise_build_events(const EffectWorld& world);

/// Call outside combat, after anything that may have raised events or changed a player. Runs the triggers, and brings
/// the players' stats up to date.
void resolve_stopped_triggers(EffectWorld& world);

/// Calculates the stats of the players whose staleness is at least this.
void refresh_stale_players(const EffectWorld& world, Staleness min_staleness);

} // namespace totality
