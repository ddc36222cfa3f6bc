/// Defines enemy attacks. Each runs through wind-up, action, recovery and cooldown.
#pragma once

#include "core/ids.h"
#include "schema/field.h"

#include <variant>

namespace totality {

struct EnemyDef;
struct SoundDef;
struct StatusDef;
struct WeaponDef;

namespace action {

constexpr FieldMeta attack_damage_meta{.min = 0, .max = 1e6};

/// The maximum number of discs or shots that one attack telegraphs.
constexpr int max_telegraphs = 32;

/// Telegraphs the area in front of the attacker during the wind-up, then damages it.
struct Melee {
    static constexpr std::string_view variant_name = "melee";
    float damage = 10;
    float reach = 2;
    float radius = 0.7F;
    float sweep = 0;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::damage>("damage", attack_damage_meta),
            field<&S::reach>(
                "reach",
                {.min = 0.2, .max = 30, .unit = "m", .help = "From the attacker's centre to the far edge of the hit."}),
            field<&S::radius>("radius", {.min = 0.2, .max = 10, .unit = "m"}),
            field<&S::sweep>("sweep",
                             {.min = 0,
                              .max = 30,
                              .unit = "m",
                              .help = "If set, the attack is a sideways swing this long instead of a thrust."}),
        };
    }
};

/// How the discs after the first are placed.
enum class ScatterPattern : std::uint8_t { random, line, ring };
constexpr auto names_of(ScatterPattern /*tag*/) {
    return names("random", "line", "ring");
}

/// Telegraphs discs on the ground during the wind-up, then damages them.
struct Blast {
    static constexpr std::string_view variant_name = "blast";
    float damage = 15;
    float radius = 2.5F;
    bool under_player = false;
    float ahead = 0;
    int count = 1;
    float scatter = 0;
    ScatterPattern scatter_pattern = ScatterPattern::random;
    bool fatal = false;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::damage>("damage", attack_damage_meta),
            field<&S::radius>("radius", {.min = 0.2, .max = 30, .unit = "m"}),
            field<&S::under_player>("under_player", {.help = "Centred on the player, not on the attacker."}),
            field<&S::ahead>("ahead", {.min = 0,
                                       .max = 30,
                                       .unit = "m",
                                       .help = "Moves the centre in the direction that the attacker faces."}),
            field<&S::count>("count", {.min = 1, .max = max_telegraphs}),
            field<&S::scatter>(
                "scatter",
                {.min = 0, .max = 30, .unit = "m", .help = "The farthest that the other discs can be from the first."}),
            field<&S::scatter_pattern>("strew", {.help = "Places the other discs at random within `scatter`, along a "
                                                         "line of that length, or on a ring of that radius."}),
            field<&S::fatal>("fatal", {.help = "The attacker self-destructs, which does not count as a kill."}),
        };
    }
};

/// Telegraphs a lane during the wind-up, then charges along it.
struct Dash {
    static constexpr std::string_view variant_name = "dash";
    float damage = 12;
    float distance = 10;
    float speed = 16;
    float mass = 12;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::damage>("damage", attack_damage_meta),
            field<&S::distance>("distance", {.min = 1, .max = 50, .unit = "m"}),
            field<&S::speed>("speed", {.min = 1, .max = 30, .unit = "m/s"}),
            field<&S::mass>("mass",
                            {.min = 1,
                             .max = 100,
                             .help = "Multiplies its mass during the dash, so that it pushes through the crowd."}),
        };
    }
};

struct Shoot {
    static constexpr std::string_view variant_name = "shoot";
    Id<WeaponDef> weapon;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::weapon>(
            "weapon",
            {.help = "Fired once, at its first level. A hitscan, chain or aura is telegraphed during the wind-up.",
             .required = true})};
    }
};

/// A beam that starts off target and turns toward the player ever faster.
struct Laser {
    static constexpr std::string_view variant_name = "laser";
    float duration = 3;
    float damage_per_second = 15;
    float range = 16;
    float radius = 0.3F;
    float offset = 35;
    float first_turn_rate = 10;
    float last_turn_rate = 50;

    template <class S> static constexpr auto fields() {
        constexpr FieldMeta turn_rate{.min = 0, .max = 720, .unit = "degrees/s"};
        return std::array{
            field<&S::duration>("duration", {.min = 0.1, .max = 30, .unit = "s"}),
            field<&S::damage_per_second>("damage_per_second", attack_damage_meta),
            field<&S::range>("range", {.min = 1, .max = 100, .unit = "m"}),
            field<&S::radius>("radius", {.min = 0.05, .max = 5, .unit = "m"}),
            field<&S::offset>("offset",
                              {.min = 0, .max = 180, .unit = "degrees", .help = "How far off target it starts."}),
            field<&S::first_turn_rate>("first_turn_rate", turn_rate),
            field<&S::last_turn_rate>("last_turn_rate", turn_rate),
        };
    }
};

struct Summon {
    static constexpr std::string_view variant_name = "summon";
    static constexpr float limit_radius = 20;
    Id<EnemyDef> enemy;
    int count = 2;
    int limit = 0;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::enemy>("enemy", {.help = "The enemy that spawns around the summoner.", .required = true}),
            field<&S::count>("count", {.min = 0, .max = 64}),
            field<&S::limit>(
                "limit",
                {.min = 0,
                 .max = 1e4,
                 .help = "The attack is not used while this many of that enemy are within 20 m; 0 for no limit."}),
        };
    }
};

/// Heals nearby allies, except those of the healer's own type. Used only when one of them is hurt.
struct Heal {
    static constexpr std::string_view variant_name = "heal";
    float radius = 6;
    float fraction = 0.3F;
    float target_cooldown = 5;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::radius>("radius", {.min = 0.5, .max = 40, .unit = "m"}),
            field<&S::fraction>("share",
                                {.min = 0,
                                 .max = 1,
                                 .help = "The fraction of full health restored. Elites and bosses are never healed."}),
            field<&S::target_cooldown>(
                "respite",
                {.min = 0,
                 .max = 600,
                 .unit = "s",
                 .help = "The delay before any healer can heal the same ally again, so that healers do not stack."}),
        };
    }
};

/// Applies a status to nearby allies, except those of the caster's own type. Used only when there is one to shield.
struct Shield {
    static constexpr std::string_view variant_name = "shield";
    float radius = 6;
    Id<StatusDef> status;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::radius>("radius", {.min = 0.5, .max = 40, .unit = "m"}),
            field<&S::status>("status", {.help = "A status that reduces damage taken.", .required = true}),
        };
    }
};

/// Telegraphs a position beyond the player during the wind-up, then teleports there.
struct Blink {
    static constexpr std::string_view variant_name = "blink";
    float damage = 0;
    float distance = 3;
    float radius = 1.5F;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::damage>("damage", attack_damage_meta),
            field<&S::distance>("distance",
                                {.min = 0, .max = 30, .unit = "m", .help = "How far from the player it lands."}),
            field<&S::radius>(
                "radius",
                {.min = 0.2, .max = 30, .unit = "m", .help = "The radius of the area damaged where it lands."}),
        };
    }
};

} // namespace action

using Action = std::variant<action::Blast, action::Melee, action::Dash, action::Shoot, action::Laser, action::Summon,
                            action::Heal, action::Shield, action::Blink>;

enum class RangeBand : std::uint8_t { anywhere, near, far };
constexpr auto names_of(RangeBand /*tag*/) {
    return names("anywhere", "near", "far");
}

constexpr std::size_t max_attacks = 8;
constexpr int max_boss_phases = 8;

struct AttackDef {
    Action action;
    RangeBand range_band = RangeBand::anywhere;
    float min_range = 0;
    float range = 3;
    float windup = 0.8F;
    float recovery = 0.5F;
    float cooldown = 4;
    int first_phase = 1;
    int last_phase = max_boss_phases;
    Id<SoundDef> warning_sound;
    Id<SoundDef> sound;

    template <class S> static constexpr auto fields() {
        constexpr FieldMeta range{.min = 0,
                                  .max = 100,
                                  .unit = "m",
                                  .help =
                                      "The attack starts when a visible player is between `min_range` and `range`."};
        constexpr FieldMeta phase{
            .min = 1, .max = max_boss_phases, .help = "The attack is used from `first_phase` to `last_phase`."};
        return std::array{
            field<&S::action>("action", {.help = "What the attack does.", .required = true}),
            field<&S::range_band>("used", {.help = "Whether it is used inside or outside the enemy's `near_range`."}),
            field<&S::min_range>("min_range", range),
            field<&S::range>("range", range),
            field<&S::windup>(
                "windup", {.min = 0.3, .max = 10, .unit = "s", .help = "How long the warning lasts before the hit."}),
            field<&S::recovery>("recovery",
                                {.min = 0, .max = 10, .unit = "s", .help = "It stands still this long afterwards."}),
            field<&S::cooldown>("cooldown",
                                {.min = 0, .max = 600, .unit = "s", .help = "Counted from the end of the recovery."}),
            field<&S::first_phase>("first_phase", phase),
            field<&S::last_phase>("last_phase", phase),
            field<&S::warning_sound>("warning_sound", asset_field),
            field<&S::sound>("sound", asset_field),
        };
    }
};

} // namespace totality
