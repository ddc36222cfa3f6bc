/// The messages that systems queue for each other. One system fills a queue and a later one drains it in the same tick.
#pragma once

#include "content/weapon_def.h"
#include "core/shapes.h"
#include "sim/crowd/enemies.h"

namespace totality {

/// Who fires a weapon: a player, or an enemy if the source has no player.
struct Shooter {
    Credit credit;
    Id<EnemyDef> enemy;
    Vec3 muzzle;
    Vec3 aim;             ///< unit length
    float reach = 0;      ///< ground distance to the target of a placed shot
    bool in_hand = false; ///< orbits, beams and boomerangs follow the player instead of the muzzle position
    EnemyHandle spared;
};

/// One shot of a fire pattern, waiting to be spawned.
struct Shot {
    Id<WeaponDef> weapon;
    WeaponLevel figures;
    Shooter shooter;
    float turn = 0; ///< radians from the aim; yaw is to the left and pitch is upward
    float tilt = 0;
};

/// A list of effects waiting to be applied.
struct Impact {
    const Effects* effects = nullptr;
    Credit credit;
    EnemyHandle enemy; ///< may be null
    Vec2 at;
    Vec2 way; ///< of any knockback
    float damage = 0;
    float strength = 1; ///< scales healing and mana
};

struct Hit {
    EnemyHandle enemy;
    float damage = 0;
    Credit credit;
    bool over_time = false;
    float slays_below = 0; ///< if set, kills an enemy at or below this fraction of its health
};

struct Harm {
    PlayerId player;
    float damage = 0;
    Id<EnemyDef> attacker;
    bool over_time = false;
    Gift cause; ///< set if the party's own build caused it
};

struct Death {
    Id<EnemyDef> kind;
    Vec2 at; ///< moved to walkable ground, so that drops can be reached

    PlayerId killer;
    Overrides overrides;
    bool objective = false;
    float bounty = 1;
    Band band = Band::horde;
};

/// An event that may fire a player's triggers.
struct Happening {
    Occasion occasion = Occasion::kill;
    Credit credit;
    Vec2 at;
    EnemyHandle enemy; ///< may be dead by now
    Id<EnemyDef> kind;
    std::uint32_t ailing = Ailing::none; ///< index of the enemy's statuses, kept until the next tick if it dies
    Id<StatusDef> status;                ///< the status that was applied or expired
};

/// A status that one enemy applies to another.
struct Boon {
    EnemyHandle enemy;
    Id<StatusDef> status;
};

/// Moves an enemy at the end of the tick.
struct Return {
    EnemyHandle enemy;
    Vec2 to;
};

} // namespace totality
