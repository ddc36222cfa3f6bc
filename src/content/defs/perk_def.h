/// Defines perks: stat modifiers plus triggers. Traits, upgrades, items, party buffs and both sides of a pact are
/// perks.
#pragma once

#include "content/defs/effect_defs.h"
#include "content/defs/stats.h"

#include <optional>

namespace totality {

enum class TriggerEventKind : std::uint8_t {
    timer,
    fire,
    hit,
    critical,
    kill,
    status_applied,
    status_expired,
    hurt,
    death,
    ability,
    gem,
    pickup,
    level
};
constexpr auto names_of(TriggerEventKind /*tag*/) {
    return names("timer", "fire", "hit", "critical", "kill", "afflict", "expire", "hurt", "fall", "ability", "gem",
                 "pickup", "level");
}

/// Whether this kind of event has a target enemy.
constexpr bool has_target_enemy(TriggerEventKind kind) {
    return kind >= TriggerEventKind::hit && kind <= TriggerEventKind::status_expired;
}

/// The player state that a Condition is tested against.
struct PlayerConditionState {
    float health = 1; ///< health and mana are fractions of their maximums
    float mana = 1;
    float still_for = 0;
    bool moving = false;
    int enemies_near = 0;
    float since_ability = 1e6F;
    float since_hurt = 1e6F;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::health>("health"),
                          field<&S::mana>("mana"),
                          field<&S::still_for>("still_for"),
                          field<&S::moving>("moving"),
                          field<&S::enemies_near>("enemies_near"),
                          field<&S::since_ability>("since_ability"),
                          field<&S::since_hurt>("since_hurt")};
    }
};

/// Holds when every field that is set holds. With no field set, it always holds.
struct Condition {
    float health_below = 1;
    float mana_above = 0;
    float still_for = 0;
    bool moving = false;
    int enemies_near = 0;
    float after_ability = 0;
    float unhurt_for = 0;

    friend bool operator==(const Condition&, const Condition&) = default;
    bool always() const { return *this == Condition{}; }

    bool holds(const PlayerConditionState& now) const {
        return now.health <= health_below && now.mana >= mana_above && now.still_for >= still_for &&
               (now.moving || !moving) && now.enemies_near >= enemies_near &&
               (after_ability == 0 || now.since_ability < after_ability) && now.since_hurt >= unhurt_for;
    }

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::health_below>(
                "health_below", {.min = 0, .max = 1, .help = "The player has at most this fraction of their health."}),
            field<&S::mana_above>("mana_above",
                                  {.min = 0, .max = 1, .help = "The player has at least this fraction of their mana."}),
            field<&S::still_for>("still_for",
                                 {.min = 0,
                                  .max = 600,
                                  .unit = "s",
                                  .help = "The player has stood still this long; walking into a wall counts."}),
            field<&S::moving>("moving"),
            field<&S::enemies_near>("enemies_near",
                                    {.min = 0, .max = 1000, .help = "At least this many enemies are near the player."}),
            field<&S::after_ability>(
                "after_ability",
                {.min = 0, .max = 600, .unit = "s", .help = "The player used their ability within this time."}),
            field<&S::unhurt_for>("unhurt_for", {.min = 0, .max = 600, .unit = "s"}),
        };
    }
};

enum class WeaponRole : std::uint8_t { any, primary, automatic };
constexpr auto names_of(WeaponRole /*tag*/) {
    return names("any", "primary", "automatic");
}

struct Trigger {
    TriggerEventKind on = TriggerEventKind::kill;
    Condition when;
    WeaponRole by = WeaponRole::any;
    Id<StatusDef> status;
    bool elite_only = false;
    int every = 1;
    float chance = 1;
    float cooldown = 0;
    int uses = 0;
    Effects effects;
    float damage = 0;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::on>("on", {.help = "The event that fires it.", .required = true}),
            field<&S::when>("when"),
            field<&S::by>("by", {.help = "Only for events caused by this type of weapon."}),
            field<&S::status>("status", {.help = "Only for an enemy with this status."}),
            field<&S::elite_only>("champion", {.help = "Only for an elite or a boss."}),
            field<&S::every>("every", {.min = 1, .max = 1e6, .help = "It fires only once in this many events."}),
            field<&S::chance>("chance", {.min = 0, .max = 1, .help = "Below 1, it is raised by luck."}),
            field<&S::cooldown>("cooldown", {.min = 0, .max = 600, .unit = "s", .help = "For a timer, its interval."}),
            field<&S::uses>("uses",
                            {.min = 0, .max = 1e6, .help = "The most times that it fires in a run; 0 for no limit."}),
            field<&S::effects>("do", {.help = "Its effects.", .max_count = max_effects, .required = true}),
            field<&S::damage>("damage", {.min = 0, .max = 1e6, .help = "The base damage of its effects."}),
        };
    }
};

constexpr std::size_t max_triggers = 4;

constexpr FieldMeta modifier_add_meta{.min = -1e6, .max = 1e6, .help = "Added before anything is multiplied."};
constexpr FieldMeta modifier_multiply_meta{.min = 0, .max = 100};

struct Modifier {
    Stat stat{};
    float add = 0;
    float multiply = 1;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::stat>("stat", {.help = "The stat to change.", .required = true}),
            field<&S::add>("add", modifier_add_meta),
            field<&S::multiply>("multiply", modifier_multiply_meta),
        };
    }
};

/// Modifies one stat of the matching weapons. Applied after the player's stats.
struct WeaponModifier {
    WeaponRole role = WeaponRole::any;
    Id<WeaponDef> weapon;
    WeaponStat stat{};
    float add = 0;
    float multiply = 1;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::role>("role"),
            field<&S::weapon>("weapon", {.help = "Only this weapon and its evolutions."}),
            field<&S::stat>("figure", {.help = "The weapon stat to change.", .required = true}),
            field<&S::add>("add", modifier_add_meta),
            field<&S::multiply>("multiply", modifier_multiply_meta),
        };
    }
};

struct Perk {
    Condition when;
    std::vector<Modifier> modifiers;
    std::vector<WeaponModifier> weapon_modifiers;
    std::vector<Trigger> triggers;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::when>("when", {.help = "The modifiers apply only while this holds."}),
            field<&S::modifiers>("modifiers", {.max_count = 16}),
            field<&S::weapon_modifiers>("weapon_modifiers", {.max_count = 16}),
            field<&S::triggers>("triggers", {.max_count = max_triggers}),
        };
    }
};

} // namespace totality
