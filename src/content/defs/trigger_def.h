/// Defines triggers, which run effects when an event happens or is about to, and the conditions that limit them.
#pragma once

#include "content/defs/effect_defs.h"

namespace totality {

/// Those that can be changed or cancelled come last.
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
    level,
    start,
    becomes,
    signal,
    use,
    release,
    spawn,
    stack,
    buff,
    buff_end,
    heal,
    coins,
    revive,
    drop,
    barrel,
    shrine,
    gain,
    buy,
    sell,
    reroll,
    skip,
    banish,
    ally_end,
    phase_begin,
    phase_end,
    room_enter,
    room_clear,
    wave_begin,
    wave_clear,
    floor,
    before_fire,
    before_hit,
    before_status_damage,
    before_afflict,
    before_buff,
    before_hurt,
    before_heal,
    before_ability,
    before_gem,
    before_coins,
    before_pickup
};

constexpr auto names_of(TriggerEventKind /*tag*/) {
    return names("timer", "fire", "hit", "critical", "kill", "afflict", "expire", "hurt", "fall", "ability", "gem",
                 "pickup", "level", "start", "becomes", "signal", "use", "release", "spawn", "stack", "buff",
                 "buff_end", "heal", "coins", "revive", "drop", "barrel", "shrine", "gain", "buy", "sell", "reroll",
                 "skip", "banish", "ally_end", "phase_begin", "phase_end", "room_enter", "room_clear", "wave_begin",
                 "wave_clear", "floor", "before_fire", "before_hit", "before_status_damage", "before_afflict",
                 "before_buff", "before_hurt", "before_heal", "before_ability", "before_gem", "before_coins",
                 "before_pickup");
}

/// A set of kinds of event.
using EventMask = std::uint64_t;
static_assert(names_of(TriggerEventKind{}).size() <= 64);

constexpr EventMask bit_of(TriggerEventKind kind) {
    return EventMask{1} << static_cast<unsigned>(kind);
}

constexpr bool is_before(TriggerEventKind kind) {
    return kind >= TriggerEventKind::before_fire;
}

/// What a trigger's formulas and effects have to work with.
constexpr std::uint16_t inputs_of(TriggerEventKind kind) {
    using enum TriggerEventKind;
    const std::uint16_t always = reads::event | reads::world | (is_before(kind) ? reads::changeable_event : 0);
    switch (kind) {
        case fire:
        case before_fire: return always | reads::in_weapon;
        case hit:
        case critical:
        case status_applied:
        case status_expired:
        case signal:
        case stack:
        case before_hit:
        case before_status_damage:
        case before_afflict: return always | reads::on_hit;
        case kill: return always | reads::in_weapon | reads::target;
        case hurt:
        case spawn:
        case before_hurt: return always | reads::on_enemy;
        case gain:
        case buy:
        case sell:
        case banish: return always | reads::card;
        case drop:
        case pickup:
        case before_pickup: return always | reads::at_pickup;
        default: return always;
    }
}

/// Whether this kind of event can have a target enemy.
constexpr bool has_target_enemy(TriggerEventKind kind) {
    return (inputs_of(kind) & reads::target) != 0;
}

/// Whether a weapon causes this kind of event. A weapon's own triggers see only those that it caused.
constexpr bool is_caused_by_weapon(TriggerEventKind kind) {
    return (inputs_of(kind) & reads::weapon) != 0 && kind != TriggerEventKind::signal;
}

/// Holds when every field that is set holds. With no field set, it always holds.
struct Condition {
    float health_below = 1;
    float mana_above = 0;
    float still_for = 0;
    bool moving = false;
    int enemies_near = 0;
    float after_ability = 0;
    float unhurt_for = 0;
    BoolFormula formula;
    BoolFormula test; ///< all of the above, as one formula

    bool has_short_keys() const {
        return health_below < 1 || mana_above > 0 || still_for > 0 || moving || enemies_near > 0 || after_ability > 0 ||
               unhurt_for > 0;
    }
    bool always() const { return test.always(); }
    bool holds(const FormulaScope& scope) const { return test(scope); }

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
            field<&S::formula>("holds",
                               {.help = "Any condition. `when = \"...\"` is short for this key.", .shorthand = true}),
            field<&S::test>("test", derived_lookup),
        };
    }
};

enum class WeaponRole : std::uint8_t { any, primary, automatic };
constexpr auto names_of(WeaponRole /*tag*/) {
    return names("any", "primary", "automatic");
}

/// How far a trigger's effects reach.
enum class EffectReach : std::uint8_t {
    values, ///< variables and the event alone. Such a trigger causes no other, so the limits on chains do not apply
    player, ///< these can run while an offer has stopped time
    world,
};

constexpr auto names_of(EffectReach /*tag*/) {
    return names("values", "player", "world");
}

struct Trigger {
    TriggerEventKind on = TriggerEventKind::kill;
    Condition when;
    WeaponRole by = WeaponRole::any;
    Id<StatusDef> status;
    bool elite_only = false;
    std::string signal;
    bool for_party = false;
    bool once_per_chain = false;
    IntFormula every = 1;
    Formula chance = 1;
    Formula cooldown = 0;
    IntFormula uses = 0;
    Effects effects;
    Formula damage = 0;
    EffectReach reach = EffectReach::world;
    std::uint32_t chain_bit = 0; ///< its place in `DamageSource::fired`, if it fires once in a chain
    Id<Effects> block;           ///< where `ContentIndex` keeps a copy of effects that reach the world

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::on>("on", {.help = "The event that fires it.", .required = true}),
            field<&S::when>("when"),
            field<&S::by>("by", {.help = "Only for events caused by this type of weapon."}),
            field<&S::status>("status", {.help = "Only for this status, or for an enemy that has it."}),
            field<&S::elite_only>("champion", {.help = "Only for an elite or a boss."}),
            field<&S::signal>("signal", {.help = "For `on = \"signal\"`: which one."}),
            field<&S::for_party>(
                "party",
                {.help = "Players share its counts and cooldown, and an event that they all get fires it once."}),
            field<&S::once_per_chain>(
                "once_per_chain",
                {.help = "It does not fire on anything that its own effects led to, however indirectly."}),
            field<&S::every>("every", {.min = 1, .max = 1e6, .help = "It fires only once in this many events."}),
            field<&S::chance>("chance",
                              {.min = 0, .max = 1, .help = "Luck raises a number below 1, but not a formula."}),
            field<&S::cooldown>("cooldown", {.min = 0, .max = 600, .unit = "s", .help = "For a timer, its interval."}),
            field<&S::uses>("uses",
                            {.min = 0, .max = 1e6, .help = "The most times that it fires in a run; 0 for no limit."}),
            field<&S::effects>("do", {.help = "Its effects.", .max_count = max_effects, .required = true}),
            field<&S::damage>("damage", {.min = 0, .max = 1e6, .help = "The base damage of its effects."}),
            field<&S::reach>("reach", derived_lookup),
            field<&S::chain_bit>("chain_bit", derived_lookup),
            field<&S::block>("block", derived_lookup),
        };
    }
};

constexpr std::size_t max_triggers = 16;
constexpr FieldMeta triggers_meta{.max_count = max_triggers};

} // namespace totality
