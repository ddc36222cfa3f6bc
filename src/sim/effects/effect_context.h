/// The context that a list of effects runs in: its owner, position and target, and the event that led to it.
#pragma once

#include "sim/crowd/status_set.h"
#include "sim/damage_source.h"

namespace totality {

/// The shot that hit.
struct ShotInfo {
    Id<WeaponDef> weapon;
    Id<AllyDef> ally;
    std::uint16_t number = 0; ///< 1 for the first enemy that it hit
    float travelled = 0;
    std::uint32_t projectile = 0; ///< its serial number; 0 for a shot that is instant
    Vec2 direction;               ///< in which it struck

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::weapon>("weapon"),         field<&S::ally>("ally"),
            field<&S::number>("number"),         field<&S::travelled>("travelled"),
            field<&S::projectile>("projectile"), field<&S::direction>("direction", direction_range),
        };
    }
};

/// An enemy that may be dead by now.
struct Target {
    EnemyHandle enemy;
    Id<EnemyDef> kind;
    float max_health = 0;
    std::uint32_t status_set = StatusSet::none; ///< index of its statuses, valid in the tick in which it dies

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::enemy>("enemy"),
            field<&S::kind>("kind"),
            field<&S::max_health>("max_health", large_range),
            field<&S::status_set>("status_set", derived_field),
        };
    }
};

struct EventInfo {
    float amount = 0;
    Id<StatusDef> status;
    bool critical = false;
    bool over_time = false;
    float overkill = 0;
    ShotInfo shot;
    std::uint32_t pickup = 0; ///< the serial number of the pickup in question

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::amount>("amount", {.min = -1e30, .max = 1e30}),
            field<&S::status>("status"),
            field<&S::critical>("critical"),
            field<&S::over_time>("over_time"),
            field<&S::overkill>("overkill", large_range),
            field<&S::shot>("shot"),
            field<&S::pickup>("pickup"),
        };
    }
};

struct EffectContext {
    DamageSource source; ///< the player, and the owner of the effects
    Vec2 position;
    Vec2 direction;
    float damage = 0;
    float strength = 1; ///< scales healing and mana
    int level = 0;      ///< of the owner; 0 to look it up in the build
    Target target;
    Id<WeaponDef> weapon;
    DamageSource cause; ///< of the event
    EventInfo event;
    int step = 0;
    std::uint32_t ally = 0; ///< the serial number of the ally in question

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::source>("source"),
            field<&S::position>("position"),
            field<&S::direction>("direction", direction_range),
            field<&S::damage>("damage", large_range),
            field<&S::strength>("strength", large_range),
            field<&S::level>("level"),
            field<&S::target>("target"),
            field<&S::weapon>("weapon"),
            field<&S::cause>("cause"),
            field<&S::event>("event"),
            field<&S::step>("step"),
            field<&S::ally>("ally"),
        };
    }
};

/// Delayed effects. They run `times` times, `interval` apart, starting at `at`.
struct ScheduledEffects {
    static constexpr std::size_t max_count = 4096;

    Id<Effects> block;
    EffectContext context;
    Tick at;
    Tick interval;
    int times = 1;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::block>("block"),       field<&S::context>("context"), field<&S::at>("at"),
            field<&S::interval>("interval"), field<&S::times>("times"),
        };
    }
};

} // namespace totality
