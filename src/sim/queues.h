/// The messages that systems queue for each other. One system fills a queue and a later one drains it in the same tick.
#pragma once

#include "content/defs/weapon_def.h"
#include "core/shapes.h"
#include "sim/crowd/enemies.h"
#include "sim/effects/effect_context.h"

namespace totality {

/// Who fires a weapon: a player, or an enemy if the source has no player.
struct Shooter {
    DamageSource source;
    Id<EnemyDef> enemy;
    Vec3 muzzle;
    Vec3 aim;                    ///< unit length
    float reach = 0;             ///< ground distance to the target of a placed shot
    bool follows_player = false; ///< orbits, beams and boomerangs follow the player instead of the muzzle position
    EnemyHandle ignored_enemy;   ///< for an enemy's shot, that enemy
    Id<AllyDef> ally;
};

/// One shot of a fire pattern, waiting to be spawned.
struct Shot {
    Id<WeaponDef> weapon;
    WeaponStats stats;
    Shooter shooter;
    float yaw = 0; ///< radians from the aim; yaw is to the left and pitch is upward
    float pitch = 0;
    Id<WeaponChange> motion_change;
};

/// A list of effects waiting to be applied.
struct EffectRequest {
    const Effects* effects = nullptr;
    DamageSource source;
    EnemyHandle enemy; ///< may be null
    Vec2 position;
    Vec2 direction; ///< of any knockback
    float damage = 0;
    float strength = 1; ///< scales healing and mana
    ShotInfo shot;
    Effects WeaponChange::*added = nullptr; ///< the list of the weapon's changes that runs too
};

struct EnemyDamage {
    EnemyHandle enemy;
    float damage = 0;
    DamageSource source;
    bool over_time = false;
    float execute_below = 0; ///< if set, kills an enemy at or below this fraction of its health
    ShotInfo shot;
    bool removes = false; ///< despawns the enemy instead
    Id<StatusDef> status; ///< that deals it
};

struct PlayerDamage {
    PlayerId player;
    float damage = 0;
    Id<EnemyDef> attacker;
    bool over_time = false;
    GrantableId cause; ///< set if the party's own build caused it
    EnemyHandle enemy; ///< the attacker, if it is known
    int chain_depth = 0;
};

struct Death {
    Id<EnemyDef> kind;
    Vec2 position; ///< moved to walkable ground, so that drops can be reached

    PlayerId killer;
    SpawnScaling scaling;
    bool stage_boss = false;
    float xp_multiplier = 1;
    SpawnGroup group = SpawnGroup::horde;
};

/// An event that may fire a player's triggers.
struct TriggerEvent {
    TriggerEventKind type = TriggerEventKind::kill;
    DamageSource source;
    Vec2 position;
    EventInfo info;
    Target target;
    const std::string* signal = nullptr;
    // `before_` triggers change these, and the amount.
    float count = 0;
    float criticals = 0;
    bool cancelled = false;
};

struct StatusRequest {
    EnemyHandle enemy;
    Id<StatusDef> status;
    float damage = 0;
    DamageSource source; ///< has no player if an enemy applies it
};

struct DropRequest {
    Id<PickupDef> pickup;
    Vec2 position;
};

/// What has changed since a player's stats were calculated.
enum class Staleness : std::uint8_t { none, facts, build };

/// Moves an enemy at the end of the tick.
struct Teleport {
    EnemyHandle enemy;
    Vec2 to;
};

/// Owns the combat queues. Only the tick sees them all: a system takes the ones that it fills or drains.
struct CombatQueues {
    std::vector<Shot> shots;
    std::vector<EffectRequest> effects;
    std::vector<EnemyDamage> enemy_damage;
    std::vector<PlayerDamage> player_damage;
    std::vector<StatusRequest> statuses;
    std::vector<DropRequest> drops;
    std::array<Staleness, max_players> staleness{};
    std::vector<Death> deaths;
    std::vector<TriggerEvent> trigger_events;
    std::vector<Capsule> swept; ///< areas that the party's attacks covered
};

} // namespace totality
