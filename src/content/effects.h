/// The verbs that weapons, abilities, pickups and triggers are made of. An effect happens for a player, at a point,
/// perhaps to an enemy, with the damage figure of whatever caused it.
#pragma once

#include "core/color.h"
#include "core/ids.h"
#include "schema/field.h"

#include <variant>
#include <vector>

namespace totality {

struct SoundDef;

namespace effect {

struct Damage {
    static constexpr std::string_view verb = "damage";
    float share = 1;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::share>("share", {.min = 0, .max = 100, .help = "Of the damage figure."})};
    }
};

struct Knockback {
    static constexpr std::string_view verb = "knockback";
    float distance = 1;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::distance>("distance", {.min = 0, .max = 20, .unit = "m", .help = "Before resistance."})};
    }
};

/// Damages and throws back everything round the point.
struct Blast {
    static constexpr std::string_view verb = "blast";
    float radius = 2;
    float share = 1;
    float knockback = 0;
    Color color = rgb(0xFFD27A);
    Id<SoundDef> sound;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::radius>("radius", {.min = 0.1, .max = 40, .unit = "m", .help = "Grows with the area stat."}),
            field<&S::share>("share", {.min = 0, .max = 100, .help = "Of the damage figure."}),
            field<&S::knockback>("knockback", {.min = 0, .max = 20, .unit = "m"}),
            field<&S::color>("color"),
            field<&S::sound>("sound"),
        };
    }
};

struct Heal {
    static constexpr std::string_view verb = "heal";
    float amount = 10;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::amount>("amount", {.min = 0, .max = 1e6})};
    }
};

struct Mana {
    static constexpr std::string_view verb = "mana";
    float amount = 10;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::amount>("amount", {.min = 0, .max = 1e6})};
    }
};

/// Stops every enemy, those still to come included.
struct FreezeAll {
    static constexpr std::string_view verb = "freeze_all";
    float duration = 3;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::duration>("duration", {.min = 0, .max = 60, .unit = "s"})};
    }
};

/// Draws in every gem on the ground.
struct Vacuum {
    static constexpr std::string_view verb = "vacuum";

    template <class S> static constexpr auto fields() { return no_fields; }
};

/// Carries the player through bodies, unharmed.
struct Dash {
    static constexpr std::string_view verb = "dash";
    float distance = 5;
    float duration = 0.2F;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::distance>("distance", {.min = 0, .max = 30, .unit = "m"}),
            field<&S::duration>("duration", {.min = 0.05, .max = 2, .unit = "s"}),
        };
    }
};

} // namespace effect

using Effect = std::variant<effect::Damage, effect::Knockback, effect::Blast, effect::Heal, effect::Mana,
                            effect::FreezeAll, effect::Vacuum, effect::Dash>;
using Effects = std::vector<Effect>;

enum class Occasion : std::uint8_t { kill, critical, hurt, ability };
constexpr auto names_of(Occasion /*tag*/) {
    return names("kill", "critical", "hurt", "ability");
}

struct Condition {
    float chance = 1;
    float health_below = 1;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::chance>("chance", {.min = 0, .max = 1, .help = "Raised by luck."}),
            field<&S::health_below>("health_below",
                                    {.min = 0, .max = 1, .help = "The player's share of health is at most this."}),
        };
    }
};

struct Trigger {
    Occasion on = Occasion::kill;
    Condition when;
    Effects effects;
    float damage = 0;
    float cooldown = 0;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::on>("on", {.help = "What sets it off.", .required = true}),
            field<&S::when>("when"),
            field<&S::effects>("do", {.help = "Its effects.", .most = 8, .required = true}),
            field<&S::damage>("damage",
                              {.min = 0, .max = 1e6, .help = "The damage figure of its effects, for each stack."}),
            field<&S::cooldown>("cooldown", {.min = 0, .max = 600, .unit = "s"}),
        };
    }
};

constexpr std::size_t most_triggers = 4;

} // namespace totality
