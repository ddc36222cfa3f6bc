/// What is in flight, or lies in wait: the party's and the enemies' alike.
#pragma once

#include "sim/queues.h"

namespace totality {

struct Projectile {
    std::uint32_t serial = 0;
    Id<WeaponDef> weapon;
    Credit credit;
    Id<EnemyDef> enemy;  ///< who shot a hostile one
    WeaponLevel figures; ///< pierce and bounce count down
    bool in_hand = false;
    EnemyHandle spared;
    Vec3 origin;
    Vec3 position;
    Vec3 step;
    Vec3 way;           ///< of length 1
    Vec2 goal;          ///< where a lob lands, or a beam ends
    float angle = 0;    ///< round its orbit; or of a beam, from the aim
    EnemyHandle quarry; ///< that it homes on
    Tick born;          ///< the first tick of its flight
    Tick dies;          ///< the tick after its last

    bool hostile() const { return !credit.player; }

    /// The share of its life that has gone, when the tick before `next` is over.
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

/// A projectile has struck an enemy, and spares it until a time.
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
    std::vector<Graze> grazes; ///< in order of key
    std::uint32_t launched = 0;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::flying>("flying"), field<&S::grazes>("grazes"), field<&S::launched>("launched")};
    }
};

} // namespace totality
