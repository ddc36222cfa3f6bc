/// Fire patterns: turns one use of a weapon into shots. Used by both players and enemies.
#pragma once

#include "content/rules/inventory.h"
#include "core/random.h"
#include "core/tick.h"
#include "sim/queues.h"

namespace totality {

/// The progress of one use of a weapon through its shots.
struct FirePatternState {
    int count = 0;
    int fired = 0;
    Tick started_at;
    float gap = 0; ///< seconds

    bool done() const { return fired >= count; }
    Tick time_of(int shot) const { return started_at + ticks(gap * static_cast<float>(shot)); }
    bool is_shot_ready(Tick now) const { return !done() && now >= time_of(fired); }

    template <class S> static constexpr auto fields() {
        constexpr FieldMeta shots{.min = 0, .max = max_weapon_shots + 1};
        return std::array{field<&S::count>("count", shots), field<&S::fired>("fired", shots),
                          field<&S::started_at>("began"), field<&S::gap>("gap")};
    }
};

/// Spaces the shots so that all are fired within `cooldown`.
FirePatternState begin_fire_pattern(const FirePattern& pattern, int count, float cooldown, Tick now);

/// Uses the weapon's first level. An attack's cooldown starts after its last shot, so a burst is never compressed.
FirePatternState begin_enemy_fire_pattern(const WeaponDef& weapon, Tick now);

/// The angle of one shot out of `count`, in radians to the left of the aim, including random spread.
float draw_shot_yaw(const FiringStyle& style, int shot, int count, Random& random);

/// Queues the shots whose time has come, each a copy of `shot` rotated by the pattern. Returns whether there were any.
bool queue_ready_shots(FirePatternState& firing, const FiringStyle& style, const Shot& shot, Tick now, Random& random,
                       std::vector<Shot>& shots);

} // namespace totality
