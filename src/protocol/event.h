/// Events that a tick emits for presentation. The simulation never reads them.
#pragma once

#include "core/color.h"
#include "core/shapes.h"
#include "protocol/ids.h"

#include <variant>
#include <vector>

namespace totality {

/// Events that need only a position, because the View has the rest.
enum class WorldEventKind : std::uint8_t {
    spotted,
    appeared,
    healed,
    blinked,
    door_closed,
    door_opened,
    pressed,
    solved,
    failed,
    bought,
    drank,
    rested,
    descended,
    room_entered,
    room_cleared,
    wave_started,
    wave_cleared,
    level_started,
    stolen,
    dropped,
    recovered,
    brewed,
    continued
};

constexpr auto names_of(WorldEventKind /*tag*/) {
    return names("spotted", "appeared", "healed", "blinked", "door_shut", "door_open", "pressed", "solved", "failed",
                 "bought", "drank", "rested", "descended", "room_entered", "room_cleared", "wave_began", "wave_cleared",
                 "level_began", "stolen", "dropped", "recovered", "brewed", "went_on");
}

namespace event {

/// `player` is null if an enemy fired.
struct WeaponFired {
    static constexpr std::string_view variant_name = "fired";

    Id<WeaponDef> weapon;
    PlayerId player;
    Vec3 muzzle;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::weapon>("weapon", required_field), field<&S::player>("player"),
                          field<&S::muzzle>("muzzle", quantized_position)};
    }
};

/// A hitscan's path up to whatever stopped it, or one jump of a chain.
struct HitscanTraced {
    static constexpr std::string_view variant_name = "traced";

    Id<WeaponDef> weapon;
    PlayerId player; ///< set only if the shot started at this player

    Vec3 from;
    Vec3 to;
    bool hit = false;
    bool hostile = false;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::weapon>("weapon", required_field),
                          field<&S::player>("player"),
                          field<&S::from>("from", quantized_position),
                          field<&S::to>("to", quantized_position),
                          field<&S::hit>("struck"),
                          field<&S::hostile>("hostile")};
    }
};

/// An aura dealt its damage.
struct AuraPulsed {
    static constexpr std::string_view variant_name = "pulsed";

    Id<WeaponDef> weapon;
    Vec2 position;
    Vec2 direction;
    float radius = 0;
    Id<WeaponChange> motion_change;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::weapon>("weapon", required_field), field<&S::position>("at", quantized_position),
                          field<&S::direction>("way", quantized_fine), field<&S::radius>("radius", quantized_position),
                          field<&S::motion_change>("motion_change")};
    }
};

struct BoxStruck {
    static constexpr std::string_view variant_name = "box_struck";

    Id<WeaponDef> weapon;
    Vec2 from;
    Vec2 to;
    float half_width = 0;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::weapon>("weapon", required_field),
            field<&S::from>("from", quantized_position),
            field<&S::to>("to", quantized_position),
            field<&S::half_width>("half_width", quantized_position),
        };
    }
};

/// An ally appeared or ended.
struct AllyChanged {
    static constexpr std::string_view variant_name = "ally_changed";

    Id<AllyDef> kind;
    Vec2 position;
    bool ended = false;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::kind>("kind", required_field),
            field<&S::position>("at", quantized_position),
            field<&S::ended>("ended"),
        };
    }
};

/// An `announce` effect ran. `index` is its position in the content's index.
struct Announced {
    static constexpr std::string_view variant_name = "banner";

    int index = 0;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::index>("index", {.min = 0}),
        };
    }
};

/// A lobbed projectile or a mine detonated.
struct ProjectileDetonated {
    static constexpr std::string_view variant_name = "landed";

    Id<WeaponDef> weapon;
    bool hostile = false;
    Vec2 position;
    float radius = 0;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::weapon>("weapon", required_field), field<&S::hostile>("hostile"),
                          field<&S::position>("at", quantized_position),
                          field<&S::radius>("radius", quantized_position)};
    }
};

struct OutOfMana {
    static constexpr std::string_view variant_name = "out_of_mana";

    PlayerId player;

    template <class S> static constexpr auto fields() { return std::array{field<&S::player>("player")}; }
};

struct AbilityUsed {
    static constexpr std::string_view variant_name = "ability_used";

    PlayerId player;

    template <class S> static constexpr auto fields() { return std::array{field<&S::player>("player")}; }
};

struct EnemyHit {
    static constexpr std::string_view variant_name = "enemy_hit";

    EnemyHandle enemy;
    Id<EnemyDef> kind;
    Vec2 position;
    float damage = 0;
    bool critical = false;
    bool over_time = false;
    bool guarded = false;
    GrantableId source;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::enemy>("enemy"),
                          field<&S::kind>("kind", required_field),
                          field<&S::position>("at", quantized_coarse),
                          field<&S::damage>("damage", quantized_coarse_damage),
                          field<&S::critical>("critical"),
                          field<&S::over_time>("over_time"),
                          field<&S::guarded>("guarded"),
                          field<&S::source>("source")};
    }
};

/// Not emitted when a status stacks on one that the enemy already has.
struct StatusApplied {
    static constexpr std::string_view variant_name = "status_applied";

    EnemyHandle enemy;
    Id<StatusDef> status;
    Vec2 position;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::enemy>("enemy"), field<&S::status>("status", required_field),
                          field<&S::position>("at", quantized_coarse)};
    }
};

/// Not emitted when the enemy dies with the status.
struct StatusExpired {
    static constexpr std::string_view variant_name = "status_expired";

    EnemyHandle enemy;
    Id<StatusDef> status;
    Vec2 position;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::enemy>("enemy"), field<&S::status>("status", required_field),
                          field<&S::position>("at", quantized_coarse)};
    }
};

/// A trigger fired one or more times in this tick.
struct TriggerFired {
    static constexpr std::string_view variant_name = "triggered";

    PlayerId player;
    GrantableId source;
    Vec2 position;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::player>("player"), field<&S::source>("source"),
                          field<&S::position>("at", quantized_coarse)};
    }
};

struct EnemyDied {
    static constexpr std::string_view variant_name = "enemy_died";

    Id<EnemyDef> kind;
    Vec2 position;
    Vec2 facing;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::kind>("kind", required_field), field<&S::position>("at", quantized_coarse),
                          field<&S::facing>("facing", quantized_coarse)};
    }
};

struct PlayerHurt {
    static constexpr std::string_view variant_name = "player_hurt";

    PlayerId player;
    float damage = 0;
    bool over_time = false;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::player>("player"), field<&S::damage>("damage", quantized_fine_damage),
                          field<&S::over_time>("over_time")};
    }
};

struct PlayerHealed {
    static constexpr std::string_view variant_name = "player_healed";

    PlayerId player;
    float amount = 0;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::player>("player"), field<&S::amount>("amount", quantized_fine)};
    }
};

struct Explosion {
    static constexpr std::string_view variant_name = "blasted";

    Vec2 position;
    float radius = 0;
    Color color;
    Id<SoundDef> sound;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::position>("at", quantized_position),
                          field<&S::radius>("radius", quantized_position), field<&S::color>("color"),
                          field<&S::sound>("sound")};
    }
};

/// An attack's wind-up (`warning`) or its action began.
struct EnemyAttacked {
    static constexpr std::string_view variant_name = "attacked";

    Id<EnemyDef> kind;
    int attack = 0;
    Vec2 position;
    bool warning = false;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::kind>("kind", required_field), field<&S::attack>("attack"),
                          field<&S::position>("at", quantized_coarse), field<&S::warning>("warning")};
    }
};

struct HazardMarked {
    static constexpr std::string_view variant_name = "hazard_marked";

    Vec2 position;
    Id<SoundDef> sound;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::position>("at", quantized_coarse), field<&S::sound>("sound")};
    }
};

struct GroundHit {
    static constexpr std::string_view variant_name = "ground_struck";

    Capsule shape;
    Id<SoundDef> sound;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::shape>("shape", quantized_position), field<&S::sound>("sound")};
    }
};

struct PhaseChanged {
    static constexpr std::string_view variant_name = "phase_changed";

    Id<EnemyDef> kind;
    Vec2 position;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::kind>("kind", required_field), field<&S::position>("at", quantized_coarse)};
    }
};

struct PropBroken {
    static constexpr std::string_view variant_name = "prop_broken";

    Id<PropDef> kind;
    Vec2 position;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::kind>("kind", required_field), field<&S::position>("at", quantized_coarse)};
    }
};

struct GemCollected {
    static constexpr std::string_view variant_name = "gem_taken";

    PlayerId player;

    template <class S> static constexpr auto fields() { return std::array{field<&S::player>("player")}; }
};

struct PickupCollected {
    static constexpr std::string_view variant_name = "pickup_taken";

    PlayerId player;
    Id<PickupDef> kind;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::player>("player"), field<&S::kind>("kind", required_field)};
    }
};

struct BarrelBroken {
    static constexpr std::string_view variant_name = "barrel_broken";

    Vec2 position;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::position>("at", quantized_coarse)};
    }
};

struct ShrineCaptured {
    static constexpr std::string_view variant_name = "shrine_captured";

    Vec2 position;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::position>("at", quantized_coarse)};
    }
};

struct LevelGained {
    static constexpr std::string_view variant_name = "level_gained";

    template <class S> static constexpr auto fields() { return no_fields; }
};

struct Granted {
    static constexpr std::string_view variant_name = "gained";

    PlayerId player;       ///< null if it went to the whole party
    GrantableId grantable; ///< null for a rest card

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::player>("player"), field<&S::grantable>("gift")};
    }
};

/// One of the director's events began. `index` is its position in the stage's list.
struct DirectorEventStarted {
    static constexpr std::string_view variant_name = "announced";

    int index = 0;

    template <class S> static constexpr auto fields() { return std::array{field<&S::index>("index")}; }
};

struct BossSpawned {
    static constexpr std::string_view variant_name = "boss_arrived";

    Id<EnemyDef> kind;

    template <class S> static constexpr auto fields() { return std::array{field<&S::kind>("kind", required_field)}; }
};

struct BossLanded {
    static constexpr std::string_view variant_name = "boss_landed";

    Id<EnemyDef> kind;
    Vec2 position;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::kind>("kind", required_field), field<&S::position>("at", quantized_coarse)};
    }
};

/// The boss whose defeat wins the run was killed.
struct BossDefeated {
    static constexpr std::string_view variant_name = "boss_defeated";

    template <class S> static constexpr auto fields() { return no_fields; }
};

struct World {
    static constexpr std::string_view variant_name = "came";

    WorldEventKind kind = WorldEventKind::spotted;
    Vec2 position;
    float radius = 0;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::kind>("moment"), field<&S::position>("at", quantized_position),
                          field<&S::radius>("radius", quantized_position)};
    }
};

} // namespace event

using Event = std::variant<event::WeaponFired, event::HitscanTraced, event::AuraPulsed, event::ProjectileDetonated,
                           event::OutOfMana, event::AbilityUsed, event::EnemyHit, event::StatusApplied,
                           event::StatusExpired, event::TriggerFired, event::EnemyDied, event::PlayerHurt,
                           event::PlayerHealed, event::Explosion, event::EnemyAttacked, event::HazardMarked,
                           event::GroundHit, event::PhaseChanged, event::PropBroken, event::GemCollected,
                           event::PickupCollected, event::BarrelBroken, event::ShrineCaptured, event::LevelGained,
                           event::Granted, event::DirectorEventStarted, event::BossSpawned, event::BossDefeated,
                           event::World, event::BoxStruck, event::AllyChanged, event::Announced, event::BossLanded>;
using Events = std::vector<Event>;

} // namespace totality
