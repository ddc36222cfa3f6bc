/// An ally: a familiar, turret or summon that fights for a player.
#pragma once

#include "content/defs/ally_def.h"
#include "core/tick.h"
#include "core/vec.h"
#include "sim/combat/trigger_state.h"
#include "sim/damage_source.h"

namespace totality {

struct Ally {
    std::uint32_t serial = 0;
    Id<AllyDef> kind;
    DamageSource source;
    int level = 1;
    bool is_granted = false; ///< by a perk, so it comes back after it falls
    Id<EnemyDef> look;       ///< set if it is drawn as an enemy
    Vec2 position;
    Vec2 step;
    Vec2 facing{0, -1};
    float health = 0;
    float max_health = 0; ///< 0 if it cannot be hurt
    Tick spawned_at;
    Tick expires_at = max_tick_count;
    Tick hurt_at = long_ago;
    Tick weapon_ready;
    Tick touch_ready;
    bool is_down = false;    ///< until `spawned_at`
    float copied_damage = 1; ///< the scaling of the enemy that it mimics

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::serial>("serial"),
            field<&S::kind>("kind", required_field),
            field<&S::source>("source"),
            field<&S::level>("level", {.min = 1}),
            field<&S::is_granted>("granted"),
            field<&S::look>("look"),
            field<&S::copied_damage>("copied_damage", large_range),
            field<&S::position>("position"),
            field<&S::step>("step"),
            field<&S::facing>("facing", direction_range),
            field<&S::health>("health", large_range),
            field<&S::max_health>("max_health", large_range),
            field<&S::spawned_at>("born"),
            field<&S::expires_at>("dies"),
            field<&S::hurt_at>("hurt_at"),
            field<&S::weapon_ready>("weapon_ready"),
            field<&S::touch_ready>("touch_ready"),
            field<&S::is_down>("down"),
        };
    }
};

struct Allies {
    std::vector<Ally> all; ///< the oldest first
    std::uint32_t summoned = 0;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::all>("all"),
            field<&S::summoned>("summoned"),
        };
    }
};

} // namespace totality
