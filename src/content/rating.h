/// What a weapon's card promises: the damage a second that it does to one still dummy at its stated range, statuses
/// and casts included and criticals left out, while its condition holds and mana lasts. It is worked out from the
/// definition alone, and `lab dps` holds the simulation to it.
#pragma once

#include "content/pipeline.h"

namespace totality {

constexpr float dummy_radius = 0.5F;

struct Rating {
    float range = 0; ///< to the dummy's centre, along the weapon's own `turn`
    float damage_per_second = 0;
};

Rating rate(const Loadout& loadout, const Stats& stats, Id<WeaponDef> weapon, const WeaponLevel& figures);

} // namespace totality
