/// What happened in one tick, for those who show it. The simulation never reads its own events.
#pragma once

#include "core/color.h"
#include "core/shapes.h"
#include "protocol/names.h"

#include <variant>
#include <vector>

namespace totality {

/// Things that happen at a place, and need nothing more said of them than the View says.
enum class Moment : std::uint8_t {
    spotted,
    appeared,
    healed,
    blinked,
    door_shut,
    door_open,
    pressed,
    solved,
    failed,
    bought,
    drank,
    rested,
    descended,
    room_entered,
    room_cleared,
    wave_began,
    wave_cleared,
    level_began,
    stolen,
    dropped,
    recovered,
    brewed,
    went_on
};

namespace event {

/// A weapon was used; by an enemy if there is no player.
struct Fired {
    Id<WeaponDef> weapon;
    PlayerId player;
    Vec3 muzzle;
};

/// A hitscan's path, up to whatever stopped it; or one leap of a chain.
struct Traced {
    Id<WeaponDef> weapon;
    PlayerId player; ///< where it left their hand

    Vec3 from;
    Vec3 to;
    bool struck = false;
};

/// An aura struck.
struct Pulsed {
    Id<WeaponDef> weapon;
    Vec2 at;
    Vec2 way;
    float radius = 0;
};

/// A lob or a mine went off.
struct Landed {
    Id<WeaponDef> weapon;
    bool hostile = false;
    Vec2 at;
    float radius = 0;
};

struct OutOfMana {
    PlayerId player;
};

struct AbilityUsed {
    PlayerId player;
};

struct EnemyHit {
    EnemyHandle enemy;
    Id<EnemyDef> kind;
    Vec2 at;
    float damage = 0;
    bool critical = false;
    bool over_time = false;
    bool guarded = false;
};

/// Not for a second dose of the same.
struct StatusApplied {
    EnemyHandle enemy;
    Id<StatusDef> status;
    Vec2 at;
};

/// Not for an enemy that dies with it.
struct StatusExpired {
    EnemyHandle enemy;
    Id<StatusDef> status;
    Vec2 at;
};

/// A trigger went off, once or more.
struct Triggered {
    PlayerId player;
    Gift source;
    Vec2 at;
};

struct EnemyDied {
    Id<EnemyDef> kind;
    Vec2 at;
    Vec2 facing;
};

struct PlayerHurt {
    PlayerId player;
    float damage = 0;
    bool over_time = false;
};

struct PlayerHealed {
    PlayerId player;
    float amount = 0;
};

struct Blasted {
    Vec2 at;
    float radius = 0;
    Color color;
    Id<SoundDef> sound;
};

/// An attack's wind-up began, or its action did.
struct Attacked {
    Id<EnemyDef> kind;
    int attack = 0;
    Vec2 at;
    bool warning = false;
};

struct HazardMarked {
    Vec2 at;
    Id<SoundDef> sound;
};

struct GroundStruck {
    Capsule shape;
    Id<SoundDef> sound;
};

struct PhaseChanged {
    Id<EnemyDef> kind;
    Vec2 at;
};

struct PropBroken {
    Id<PropDef> kind;
    Vec2 at;
};

struct GemTaken {
    PlayerId player;
};

struct PickupTaken {
    PlayerId player;
    Id<PickupDef> kind;
};

struct BarrelBroken {
    Vec2 at;
};

struct ShrineCaptured {
    Vec2 at;
};

struct LevelGained {};

struct Gained {
    PlayerId player; ///< none for the whole party
    Gift gift;       ///< none for a rest
};

/// One of the director's events began; it is an index into the stage's list of them.
struct Announced {
    int index = 0;
};

struct BossArrived {
    Id<EnemyDef> kind;
};

/// The one whose defeat wins.
struct BossDefeated {};

struct Came {
    Moment moment = Moment::spotted;
    Vec2 at;
    float radius = 0;
};

} // namespace event

using Event =
    std::variant<event::Fired, event::Traced, event::Pulsed, event::Landed, event::OutOfMana, event::AbilityUsed,
                 event::EnemyHit, event::StatusApplied, event::StatusExpired, event::Triggered, event::EnemyDied,
                 event::PlayerHurt, event::PlayerHealed, event::Blasted, event::Attacked, event::HazardMarked,
                 event::GroundStruck, event::PhaseChanged, event::PropBroken, event::GemTaken, event::PickupTaken,
                 event::BarrelBroken, event::ShrineCaptured, event::LevelGained, event::Gained, event::Announced,
                 event::BossArrived, event::BossDefeated, event::Came>;
using Events = std::vector<Event>;

} // namespace totality
