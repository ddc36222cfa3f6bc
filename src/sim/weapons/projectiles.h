/// The state of all projectiles, moving or placed, of both players and enemies.
#pragma once

#include "content/rules/inventory.h"
#include "sim/queues.h"

namespace totality {

struct Projectile {
    std::uint32_t serial = 0;
    Id<WeaponDef> weapon;
    DamageSource source;
    Id<EnemyDef> enemy; ///< the shooter, if hostile
    WeaponStats stats;  ///< pierce and bounce count down
    bool follows_player = false;
    EnemyHandle ignored_enemy;
    Vec3 origin;
    Vec3 position;
    Vec3 step;
    Vec3 direction;     ///< unit length
    Vec2 end_point;     ///< where a lob lands, or a beam ends
    float angle = 0;    ///< along its orbit; or for a beam, from the aim
    EnemyHandle target; ///< for homing
    Tick spawned_at;    ///< the first tick of its flight
    Tick expires_at;    ///< the tick after its last

    Id<WeaponChange> motion_change;
    Id<AllyDef> ally; ///< that fired it
    std::uint16_t hits = 0;
    float travelled = 0;
    Tick original_expiry; ///< its `expires_at` before a hit or a wall ended it, so an effect can undo that

    float lag = 0; ///< the fraction of a tick by which slowing has put it behind
    bool is_reversed = false;
    bool has_wrapped = false; ///< set only within its update

    bool hostile() const { return !source.player; }

    /// When a boomerang starts back.
    Tick turns_at() const { return spawned_at + ticks(stats.range / stats.speed); }

    /// The fraction of its lifetime that has passed at the start of tick `next`.
    float progress(Tick next) const {
        return expires_at > spawned_at ? saturate((next - spawned_at).seconds() / (expires_at - spawned_at).seconds())
                                       : 1;
    }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::serial>("serial"),
                          field<&S::weapon>("weapon", required_field),
                          field<&S::source>("credit"),
                          field<&S::enemy>("enemy"),
                          field<&S::stats>("figures"),
                          field<&S::follows_player>("in_hand"),
                          field<&S::ignored_enemy>("spared"),
                          field<&S::origin>("origin"),
                          field<&S::position>("position"),
                          field<&S::step>("step"),
                          field<&S::direction>("way", direction_range),
                          field<&S::end_point>("goal"),
                          field<&S::angle>("angle"),
                          field<&S::target>("quarry"),
                          field<&S::spawned_at>("born"),
                          field<&S::expires_at>("dies"),
                          field<&S::motion_change>("motion_change"),
                          field<&S::ally>("ally"),
                          field<&S::hits>("hits"),
                          field<&S::travelled>("travelled"),
                          field<&S::original_expiry>("stopped_before"),
                          field<&S::lag>("lag", {.min = 0, .max = 1}),
                          field<&S::is_reversed>("reversed"),
                          field<&S::has_wrapped>("wrapped", derived_field)};
    }
};

/// Stops a projectile from hitting the same enemy again before `until`.
struct HitCooldown {
    std::uint32_t projectile = 0;
    EnemyHandle enemy;
    Tick until;

    std::uint64_t key() const { return std::uint64_t{projectile} << 32U | enemy.slot; }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::projectile>("projectile"), field<&S::enemy>("enemy"), field<&S::until>("until")};
    }
};

struct Projectiles {
    std::vector<Projectile> active;
    std::vector<HitCooldown> hit_cooldowns; ///< sorted by key
    std::uint32_t launched = 0;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::active>("flying"), field<&S::hit_cooldowns>("grazes"),
                          field<&S::launched>("launched")};
    }
};

inline void remove_hostile_projectiles(Projectiles& projectiles) {
    std::erase_if(projectiles.active, [](const Projectile& shot) { return shot.hostile(); });
}

inline const Motion& motion_of(const Content& content, const Projectile& shot) {
    return motion_of(content, shot.weapon, shot.motion_change);
}

} // namespace totality
