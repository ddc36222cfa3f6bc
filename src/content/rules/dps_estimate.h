/// Estimates the DPS shown on a weapon's card: damage per second to one stationary dummy at the weapon's rated range.
/// It includes statuses and casts, and assumes that the weapon's condition holds and mana lasts. It excludes critical
/// hits, triggers and `flight` effects. It is computed from the definition alone, and `lab dps` checks it against the
/// simulation.
#pragma once

#include "content/rules/stat_pipeline.h"

namespace totality {

constexpr float dummy_radius = 0.5F;

struct DpsEstimate {
    float range = 0; ///< distance to the dummy's centre, in the direction of the weapon's `turn`
    float damage_per_second = 0;
};

DpsEstimate estimate_dps(const Loadout& loadout, const Stats& stats, Id<WeaponDef> weapon,
                         const WeaponStats& weapon_stats);

} // namespace totality
