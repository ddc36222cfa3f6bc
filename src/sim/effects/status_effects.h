/// Puts statuses on enemies and players, by their formulas and with their events.
#pragma once

#include "sim/effects/effect_world.h"

namespace totality {

struct StatusAmounts {
    float damage = 0;
    int stacks = 1;
    float duration = 0; ///< in seconds; 0 for the status's own
};

/// Applies a status to the run's target. `source` has no player if an enemy applies it.
void apply_enemy_status(EffectRun& run, Id<StatusDef> status, StatusAmounts amounts, const DamageSource& source);
/// Drains the queue of statuses from blasts and from enemies.
void apply_status_requests(EffectWorld& world);

void apply_player_status(EffectRun& run, Id<StatusDef> status, StatusAmounts amounts);
/// A null status is every one that is not permanent.
void remove_player_stacks(const EffectWorld& world, PlayerId seat, Id<StatusDef> status, int stacks);
/// Ends the players' statuses whose time has run out.
void update_player_statuses(EffectWorld& world);

} // namespace totality
