/// The state of all projectiles, moving or placed, of both players and enemies.
#pragma once

#include "sim/queues.h"

namespace totality {

struct Projectile {
    std::uint32_t serial = 0;
    Id<WeaponDef> weapon;
    Credit credit;
    Id<EnemyDef> enemy;  ///< the shooter, if hostile
    WeaponLevel figures; ///< pierce and bounce count down
    bool in_hand = false;
    EnemyHandle spared;
    Vec3 origin;
    Vec3 position;
    Vec3 step;
    Vec3 way;           ///< unit length
    Vec2 goal;          ///< where a lob lands, or a beam ends
    float angle = 0;    ///< along its orbit; or for a beam, from the aim
    EnemyHandle quarry; ///< for homing
    Tick born;          ///< the first tick of its flight
    Tick dies;          ///< the tick after its last

    bool hostile() const { return !credit.player; }

    /// The fraction of its lifetime that has passed at the start of tick `next`.
    float progress(Tick next) const {
        return dies > born ? saturate((next - born).seconds() / (dies - born).seconds()) : 1;
    }

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::serial>("serial"), field<&S::weapon>("weapon", given), field<&S::credit>("credit"),
            field<&S::enemy>("enemy"),   field<&S::figures>("figures"),      field<&S::in_hand>("in_hand"),
            field<&S::spared>("spared"), field<&S::origin>("origin"),        field<&S::position>("position"),
            field<&S::step>("step"),     field<&S::way>("way", unit_part),   field<&S::goal>("goal"),
            field<&S::angle>("angle"),   field<&S::quarry>("quarry"),        field<&S::born>("born"),
            field<&S::dies>("dies")};
    }
};

/// Stops a projectile from hitting the same enemy again before `until`.
struct Graze {
    std::uint32_t projectile = 0;
    EnemyHandle enemy;
    Tick until;

    std::uint64_t key() const { return std::uint64_t{projectile} << 32U | enemy.slot; }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::projectile>("projectile"), field<&S::enemy>("enemy"), field<&S::until>("until")};
    }
};

struct Projectiles {
    std::vector<Projectile> flying;
    std::vector<Graze> grazes; ///< sorted by key
    std::uint32_t launched = 0;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::flying>("flying"), field<&S::grazes>("grazes"), field<&S::launched>("launched")};
    }
};

} // namespace totality
