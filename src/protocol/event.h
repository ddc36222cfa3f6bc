/// Events that a tick emits for presentation. The simulation never reads them.
#pragma once

#include "core/color.h"
#include "core/shapes.h"
#include "protocol/names.h"

#include <variant>
#include <vector>

namespace totality {

/// Events that need only a position, because the View has the rest.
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

constexpr auto names_of(Moment /*tag*/) {
    return names("spotted", "appeared", "healed", "blinked", "door_shut", "door_open", "pressed", "solved", "failed",
                 "bought", "drank", "rested", "descended", "room_entered", "room_cleared", "wave_began", "wave_cleared",
                 "level_began", "stolen", "dropped", "recovered", "brewed", "went_on");
}

namespace event {

/// `player` is null if an enemy fired.
struct Fired {
    static constexpr std::string_view verb = "fired";

    Id<WeaponDef> weapon;
    PlayerId player;
    Vec3 muzzle;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::weapon>("weapon", given), field<&S::player>("player"),
                          field<&S::muzzle>("muzzle", to_a_place)};
    }
};

/// A hitscan's path up to whatever stopped it, or one jump of a chain.
struct Traced {
    static constexpr std::string_view verb = "traced";

    Id<WeaponDef> weapon;
    PlayerId player; ///< set only if the shot started at this player

    Vec3 from;
    Vec3 to;
    bool struck = false;
    bool hostile = false;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::weapon>("weapon", given),  field<&S::player>("player"),
                          field<&S::from>("from", to_a_place), field<&S::to>("to", to_a_place),
                          field<&S::struck>("struck"),         field<&S::hostile>("hostile")};
    }
};

/// An aura dealt its damage.
struct Pulsed {
    static constexpr std::string_view verb = "pulsed";

    Id<WeaponDef> weapon;
    Vec2 at;
    Vec2 way;
    float radius = 0;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::weapon>("weapon", given), field<&S::at>("at", to_a_place),
                          field<&S::way>("way", fine), field<&S::radius>("radius", to_a_place)};
    }
};

/// A lobbed projectile or a mine detonated.
struct Landed {
    static constexpr std::string_view verb = "landed";

    Id<WeaponDef> weapon;
    bool hostile = false;
    Vec2 at;
    float radius = 0;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::weapon>("weapon", given), field<&S::hostile>("hostile"),
                          field<&S::at>("at", to_a_place), field<&S::radius>("radius", to_a_place)};
    }
};

struct OutOfMana {
    static constexpr std::string_view verb = "out_of_mana";

    PlayerId player;

    template <class S> static constexpr auto fields() { return std::array{field<&S::player>("player")}; }
};

struct AbilityUsed {
    static constexpr std::string_view verb = "ability_used";

    PlayerId player;

    template <class S> static constexpr auto fields() { return std::array{field<&S::player>("player")}; }
};

struct EnemyHit {
    static constexpr std::string_view verb = "enemy_hit";

    EnemyHandle enemy;
    Id<EnemyDef> kind;
    Vec2 at;
    float damage = 0;
    bool critical = false;
    bool over_time = false;
    bool guarded = false;
    Gift source;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::enemy>("enemy"),       field<&S::kind>("kind", given),
                          field<&S::at>("at", coarse),     field<&S::damage>("damage", coarse_damage),
                          field<&S::critical>("critical"), field<&S::over_time>("over_time"),
                          field<&S::guarded>("guarded"),   field<&S::source>("source")};
    }
};

/// Not emitted when a status stacks on one that the enemy already has.
struct StatusApplied {
    static constexpr std::string_view verb = "status_applied";

    EnemyHandle enemy;
    Id<StatusDef> status;
    Vec2 at;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::enemy>("enemy"), field<&S::status>("status", given), field<&S::at>("at", coarse)};
    }
};

/// Not emitted when the enemy dies with the status.
struct StatusExpired {
    static constexpr std::string_view verb = "status_expired";

    EnemyHandle enemy;
    Id<StatusDef> status;
    Vec2 at;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::enemy>("enemy"), field<&S::status>("status", given), field<&S::at>("at", coarse)};
    }
};

/// A trigger fired one or more times in this tick.
struct Triggered {
    static constexpr std::string_view verb = "triggered";

    PlayerId player;
    Gift source;
    Vec2 at;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::player>("player"), field<&S::source>("source"), field<&S::at>("at", coarse)};
    }
};

struct EnemyDied {
    static constexpr std::string_view verb = "enemy_died";

    Id<EnemyDef> kind;
    Vec2 at;
    Vec2 facing;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::kind>("kind", given), field<&S::at>("at", coarse),
                          field<&S::facing>("facing", coarse)};
    }
};

struct PlayerHurt {
    static constexpr std::string_view verb = "player_hurt";

    PlayerId player;
    float damage = 0;
    bool over_time = false;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::player>("player"), field<&S::damage>("damage", fine_damage),
                          field<&S::over_time>("over_time")};
    }
};

struct PlayerHealed {
    static constexpr std::string_view verb = "player_healed";

    PlayerId player;
    float amount = 0;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::player>("player"), field<&S::amount>("amount", fine)};
    }
};

struct Blasted {
    static constexpr std::string_view verb = "blasted";

    Vec2 at;
    float radius = 0;
    Color color;
    Id<SoundDef> sound;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::at>("at", to_a_place), field<&S::radius>("radius", to_a_place),
                          field<&S::color>("color"), field<&S::sound>("sound")};
    }
};

/// An attack's wind-up (`warning`) or its action began.
struct Attacked {
    static constexpr std::string_view verb = "attacked";

    Id<EnemyDef> kind;
    int attack = 0;
    Vec2 at;
    bool warning = false;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::kind>("kind", given), field<&S::attack>("attack"), field<&S::at>("at", coarse),
                          field<&S::warning>("warning")};
    }
};

struct HazardMarked {
    static constexpr std::string_view verb = "hazard_marked";

    Vec2 at;
    Id<SoundDef> sound;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::at>("at", coarse), field<&S::sound>("sound")};
    }
};

struct GroundStruck {
    static constexpr std::string_view verb = "ground_struck";

    Capsule shape;
    Id<SoundDef> sound;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::shape>("shape", to_a_place), field<&S::sound>("sound")};
    }
};

struct PhaseChanged {
    static constexpr std::string_view verb = "phase_changed";

    Id<EnemyDef> kind;
    Vec2 at;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::kind>("kind", given), field<&S::at>("at", coarse)};
    }
};

struct PropBroken {
    static constexpr std::string_view verb = "prop_broken";

    Id<PropDef> kind;
    Vec2 at;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::kind>("kind", given), field<&S::at>("at", coarse)};
    }
};

struct GemTaken {
    static constexpr std::string_view verb = "gem_taken";

    PlayerId player;

    template <class S> static constexpr auto fields() { return std::array{field<&S::player>("player")}; }
};

struct PickupTaken {
    static constexpr std::string_view verb = "pickup_taken";

    PlayerId player;
    Id<PickupDef> kind;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::player>("player"), field<&S::kind>("kind", given)};
    }
};

struct BarrelBroken {
    static constexpr std::string_view verb = "barrel_broken";

    Vec2 at;

    template <class S> static constexpr auto fields() { return std::array{field<&S::at>("at", coarse)}; }
};

struct ShrineCaptured {
    static constexpr std::string_view verb = "shrine_captured";

    Vec2 at;

    template <class S> static constexpr auto fields() { return std::array{field<&S::at>("at", coarse)}; }
};

struct LevelGained {
    static constexpr std::string_view verb = "level_gained";

    template <class S> static constexpr auto fields() { return no_fields; }
};

struct Gained {
    static constexpr std::string_view verb = "gained";

    PlayerId player; ///< null if it went to the whole party
    Gift gift;       ///< null for a rest card

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::player>("player"), field<&S::gift>("gift")};
    }
};

/// One of the director's events began. `index` is its position in the stage's list.
struct Announced {
    static constexpr std::string_view verb = "announced";

    int index = 0;

    template <class S> static constexpr auto fields() { return std::array{field<&S::index>("index")}; }
};

struct BossArrived {
    static constexpr std::string_view verb = "boss_arrived";

    Id<EnemyDef> kind;

    template <class S> static constexpr auto fields() { return std::array{field<&S::kind>("kind", given)}; }
};

/// The boss whose defeat wins the run was killed.
struct BossDefeated {
    static constexpr std::string_view verb = "boss_defeated";

    template <class S> static constexpr auto fields() { return no_fields; }
};

struct Came {
    static constexpr std::string_view verb = "came";

    Moment moment = Moment::spotted;
    Vec2 at;
    float radius = 0;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::moment>("moment"), field<&S::at>("at", to_a_place),
                          field<&S::radius>("radius", to_a_place)};
    }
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
