/// How systems reach one another. One fills a queue and a later one drains it, within the same tick.
#pragma once

#include "content/weapon_def.h"
#include "core/shapes.h"
#include "sim/crowd/enemies.h"

namespace totality {

/// Who is to thank for something, and how many triggers led to it.
struct Credit {
    PlayerId player;
    Id<WeaponDef> weapon;
    int chain = 0;
};

/// Whoever uses a weapon: a player, or with no player, an enemy.
struct Shooter {
    PlayerId player;
    Id<EnemyDef> enemy;
    Vec3 muzzle;
    Vec3 aim; ///< of length 1
};

/// One shot of a pattern, about to leave the muzzle.
struct Shot {
    Id<WeaponDef> weapon;
    WeaponLevel figures;
    Shooter shooter;
    float turn = 0; ///< radians from the aim, to the left and upward
    float tilt = 0;
};

/// Effects that are to happen.
struct Impact {
    const Effects* effects = nullptr;
    Credit credit;
    EnemyHandle enemy; ///< may be none
    Vec2 at;
    Vec2 way; ///< of any knockback
    float damage = 0;
};

/// Damage to an enemy.
struct Hit {
    EnemyHandle enemy;
    float damage = 0;
    Credit credit;
};

/// Damage to a player.
struct Harm {
    PlayerId player;
    float damage = 0;
    Id<EnemyDef> attacker;
    bool over_time = false;
};

struct Death {
    Id<EnemyDef> kind;
    Vec2 at;
    PlayerId killer;
    Overrides overrides;
    bool objective = false;
};

/// Something that may set off a player's triggers.
struct Happening {
    Occasion occasion = Occasion::kill;
    Credit credit;
    EnemyHandle enemy;
    Vec2 at;
};

/// A straggler's new place.
struct Return {
    EnemyHandle enemy;
    Vec2 to;
};

} // namespace totality
