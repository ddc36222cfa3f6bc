/// Motions: what a shot does once it has left the muzzle. Every motion is swept, so nothing tunnels.
#pragma once

#include "protocol/event.h"
#include "sim/crowd/queries.h"
#include "sim/players/player.h"
#include "world/terrain.h"

namespace totality {

struct Projectile {
    std::uint32_t serial = 0;
    Id<WeaponDef> weapon;
    PlayerId player; ///< none for a hostile one
    Id<EnemyDef> enemy;
    WeaponLevel figures; ///< pierce and bounce count down
    Vec3 position;
    Vec3 step;
    Vec3 way;        ///< of length 1
    float angle = 0; ///< round its orbit
    Tick born;
    Tick dies;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::serial>("serial"), field<&S::weapon>("weapon"),   field<&S::player>("player"),
                          field<&S::enemy>("enemy"),   field<&S::figures>("figures"), field<&S::position>("position"),
                          field<&S::step>("step"),     field<&S::way>("way"),         field<&S::angle>("angle"),
                          field<&S::born>("born"),     field<&S::dies>("dies")};
    }
};

/// A projectile has struck an enemy, and spares it until a time.
struct Graze {
    std::uint32_t projectile = 0;
    EnemyHandle enemy;
    Tick until;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::projectile>("projectile"), field<&S::enemy>("enemy"), field<&S::until>("until")};
    }
};

struct Projectiles {
    std::vector<Projectile> flying;
    std::vector<Graze> grazes;
    std::uint32_t launched = 0;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::flying>("flying"), field<&S::grazes>("grazes"), field<&S::launched>("launched")};
    }
};

/// What shots fly through, and where their strikes go.
struct Airspace {
    const Content& content;
    const Terrain& terrain;
    const Horde& horde;
    std::span<const Player> players;
    Tick now;
    std::vector<RayHit>& ray_hits; ///< working space
    std::vector<Impact>& impacts;
    std::vector<Harm>& harms;
    Events& events;
};

/// Hitscans and auras strike at once; the rest become projectiles.
void launch(std::span<const Shot> shots, Projectiles& projectiles, const Airspace& air);

void fly(Projectiles& projectiles, const Airspace& air);

} // namespace totality
