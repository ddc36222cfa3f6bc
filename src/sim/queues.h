/// How systems reach one another. One fills a queue and a later one drains it, within the same tick.
#pragma once

#include "content/weapon_def.h"
#include "core/shapes.h"
#include "sim/crowd/enemies.h"

namespace totality {

/// Whoever uses a weapon: a player, or with no player, an enemy.
struct Shooter {
    Credit credit;
    Id<EnemyDef> enemy;
    Vec3 muzzle;
    Vec3 aim;             ///< of length 1
    float reach = 0;      ///< over the ground, to where a placed shot goes
    bool in_hand = false; ///< what circles, shines or returns keeps to the player, and not to the muzzle's place
    EnemyHandle spared;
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
    float strength = 1; ///< scales healing and mana
};

/// Damage to an enemy.
struct Hit {
    EnemyHandle enemy;
    float damage = 0;
    Credit credit;
    bool over_time = false;
    float slays_below = 0; ///< a share of health, for an execution in place of damage
};

/// Damage to a player.
struct Harm {
    PlayerId player;
    float damage = 0;
    Id<EnemyDef> attacker;
    bool over_time = false;
    Gift cause; ///< where it is of the party's own making
};

struct Death {
    Id<EnemyDef> kind;
    Vec2 at; ///< where what it leaves can be walked to

    PlayerId killer;
    Overrides overrides;
    bool objective = false;
    float bounty = 1; ///< multiplies its XP
    Band band = Band::horde;
};

/// Something that may set off a player's triggers.
struct Happening {
    Occasion occasion = Occasion::kill;
    Credit credit;
    Vec2 at;
    EnemyHandle enemy; ///< perhaps dead by now
    Id<EnemyDef> kind;
    std::uint32_t ailing = Ailing::none; ///< the enemy's statuses, which outlast it until the next tick
    Id<StatusDef> status;                ///< the one that took hold or ran out
};

/// A status that one enemy lays on another.
struct Boon {
    EnemyHandle enemy;
    Id<StatusDef> status;
};

/// An enemy's new place, which it takes at the end of the tick.
struct Return {
    EnemyHandle enemy;
    Vec2 to;
};

} // namespace totality
