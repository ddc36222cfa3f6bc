/// Defines the effects that keep counts, change an event, or decide when, where and on whom other effects run.
#pragma once

#include "content/defs/formula_inputs.h"
#include "content/defs/grantable_id.h"

namespace totality {

struct Effect;
struct VariableDef;

using Effects = std::vector<Effect>;

constexpr std::size_t max_effects = 16;
/// How deep effects may lie inside other effects.
constexpr int max_effect_nesting = 8;

namespace effect {

constexpr FieldMeta inner_effects_meta{.help = "The effects to run.", .max_count = max_effects, .required = true};
constexpr FieldMeta variable_meta{.help = "The variable to change.", .required = true};
constexpr FieldMeta variable_weapon_meta{.help = "For a weapon's variable: whose, if not the weapon in question."};

struct SetVariable {
    static constexpr std::string_view variant_name = "set";

    Id<VariableDef> variable;
    Formula to = 0;
    Id<WeaponDef> weapon;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::variable>("variable", variable_meta),
            field<&S::to>("to", {.min = -1e30, .max = 1e30}),
            field<&S::weapon>("weapon", variable_weapon_meta),
        };
    }
};

struct AddToVariable {
    static constexpr std::string_view variant_name = "add";

    Id<VariableDef> variable;
    Formula amount = 1;
    Id<WeaponDef> weapon;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::variable>("variable", variable_meta),
            field<&S::amount>("amount", {.min = -1e30, .max = 1e30}),
            field<&S::weapon>("weapon", variable_weapon_meta),
        };
    }
};

/// Changes the event that is about to happen.
struct ChangeEvent {
    static constexpr std::string_view variant_name = "change";

    std::optional<Formula> amount;
    std::optional<Formula> count;
    std::optional<Formula> criticals;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::amount>("amount",
                              {.min = 0, .max = 1e30, .help = "Its new amount: damage, healing, XP, coins or stacks."}),
            field<&S::count>("count", {.min = 0, .max = 128, .help = "For `before_fire`: the number of shots."}),
            field<&S::criticals>("criticals", {.min = 0,
                                               .max = 16,
                                               .help = "For `before_hit`: how many times it is multiplied by the "
                                                       "critical damage; 0 for an ordinary hit."}),
        };
    }
};

/// Stops the event that is about to happen.
struct CancelEvent {
    static constexpr std::string_view variant_name = "cancel";

    template <class S> static constexpr auto fields() { return no_fields; }
};

/// Raises an event that content has named.
struct Signal {
    static constexpr std::string_view variant_name = "signal";

    std::string signal;
    Formula amount = 0;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::signal>("signal", {.help = "Any word. Triggers with `on = \"signal\"` and the same word fire.",
                                         .required = true}),
            field<&S::amount>("amount", {.min = -1e30, .max = 1e30, .help = "They read this as `event.amount`."}),
        };
    }
};

struct If {
    static constexpr std::string_view variant_name = "if";

    BoolFormula when;
    Effects effects;
    Effects otherwise;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::when>("when", {.help = "The condition.", .required = true}),
            field<&S::effects>("do", {.help = "Run if it holds.", .max_count = max_effects}),
            field<&S::otherwise>("else", {.help = "Run if it does not.", .max_count = max_effects}),
        };
    }
};

constexpr std::size_t max_options = 32;

struct Option {
    Formula weight = 1;
    Effects effects;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::weight>("weight", {.min = 0, .max = 1e6}),
            field<&S::effects>("do", {.max_count = max_effects}),
        };
    }
};

struct Choose {
    static constexpr std::string_view variant_name = "choose";

    std::vector<Option> options;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::options>("options",
                               {.help = "One is drawn by weight.", .max_count = max_options, .required = true}),
        };
    }
};

struct Repeat {
    static constexpr std::string_view variant_name = "repeat";

    IntFormula times = 2;
    Effects effects;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::times>("times", {.min = 0, .max = 256, .help = "`step` counts them from 0."}),
            field<&S::effects>("do", inner_effects_meta),
        };
    }
};

/// Runs effects later, at the same point and on the same enemy.
struct After {
    static constexpr std::string_view variant_name = "after";

    Formula delay = 1;
    IntFormula times = 1;
    Formula interval = 1;
    Effects effects;
    Id<Effects> block; ///< where `ContentIndex` keeps a copy of the effects

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::delay>("delay", {.min = 0, .max = 36000, .unit = "s", .help = "At least one tick."}),
            field<&S::times>("times", {.min = 0, .max = 1e6, .help = "`step` counts them from 0."}),
            field<&S::interval>("interval",
                                {.min = 0, .max = 36000, .unit = "s", .help = "Between one time and the next."}),
            field<&S::effects>("do", inner_effects_meta),
            field<&S::block>("block", derived_lookup),
        };
    }
};

enum class Place : std::uint8_t { here, player, target, aim, start };

constexpr auto names_of(Place /*tag*/) {
    return names("here", "player", "target", "aim", "start");
}

enum class Heading : std::uint8_t { same, aim, travel, east, random };

constexpr auto names_of(Heading /*tag*/) {
    return names("same", "aim", "travel", "east", "random");
}

/// Runs effects at another point, or in another direction.
struct At {
    static constexpr std::string_view variant_name = "at";

    Place place = Place::here;
    Heading heading = Heading::same;
    Formula turn = 0;
    Formula distance = 0;
    Effects effects;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::place>(
                "place", {.help = "`aim` is the point that the player aims at, and `start` is where the run began."}),
            field<&S::heading>("heading", {.help = "The direction to start from."}),
            field<&S::turn>(
                "turn", {.min = -3600, .max = 3600, .unit = "degrees", .help = "Rotates that direction to the left."}),
            field<&S::distance>("distance",
                                {.min = -500, .max = 500, .unit = "m", .help = "Moves the point that far along it."}),
            field<&S::effects>("do", inner_effects_meta),
        };
    }
};

enum class Pick : std::uint8_t { nearest, farthest, strongest, weakest, random };

constexpr auto names_of(Pick /*tag*/) {
    return names("nearest", "farthest", "strongest", "weakest", "random");
}

/// Runs effects on each enemy in a disc, a sector or a box, with that enemy as the target.
struct EachEnemy {
    static constexpr std::string_view variant_name = "each_enemy";

    Formula radius = 3;
    Formula length = 0;
    Formula arc = 360;
    IntFormula count = 0;
    Pick pick = Pick::nearest;
    bool others = false;
    BoolFormula when;
    Effects effects;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::radius>(
                "radius", {.min = 0, .max = 200, .unit = "m", .help = "Around the point. For a box, half its width."}),
            field<&S::length>("length", {.min = 0,
                                         .max = 200,
                                         .unit = "m",
                                         .help = "Above 0, the shape is a box that runs this far in the direction."}),
            field<&S::arc>("arc", {.min = 0,
                                   .max = 360,
                                   .unit = "degrees",
                                   .help = "Below 360, the shape is a sector that faces the direction."}),
            field<&S::count>("count", {.min = 0, .max = 256, .help = "The most enemies. A plain 0 is all of them."}),
            field<&S::pick>("pick", {.help = "Which, if there are more than that."}),
            field<&S::others>("others", {.help = "Leaves out the current target."}),
            field<&S::when>("when", {.help = "Only enemies for which this holds.", .inputs = reads::on_enemy}),
            field<&S::effects>(
                "do",
                {.help = "The effects to run.", .max_count = max_effects, .required = true, .inputs = reads::on_enemy}),
        };
    }
};

/// Runs effects for each living player, at their position.
struct EachPlayer {
    static constexpr std::string_view variant_name = "each_player";

    BoolFormula when;
    Effects effects;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::when>("when", {.help = "Only players for whom this holds."}),
            field<&S::effects>("do", inner_effects_meta),
        };
    }
};

/// Runs effects with each held weapon as the weapon in question, and its damage as the base damage.
struct EachWeapon {
    static constexpr std::string_view variant_name = "each_weapon";

    BoolFormula when;
    Effects effects;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::when>("when", {.help = "Only weapons for which this holds.", .inputs = reads::in_weapon}),
            field<&S::effects>("do", {.help = "The effects to run.",
                                      .max_count = max_effects,
                                      .required = true,
                                      .inputs = reads::in_weapon}),
        };
    }
};

/// Runs effects at each of the player's allies.
struct EachAlly {
    static constexpr std::string_view variant_name = "each_ally";

    Id<AllyDef> ally;
    Effects effects;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::ally>("ally", {.help = "Only this kind."}),
            field<&S::effects>("do", inner_effects_meta),
        };
    }
};

/// Runs effects at each pickup near the point, with it as the pickup in question.
struct EachPickup {
    static constexpr std::string_view variant_name = "each_pickup";
    Formula radius = 15;
    BoolFormula when;
    Effects effects;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::radius>("radius", {.min = 0, .max = 3000, .unit = "m"}),
            field<&S::when>("when", {.help = "Only pickups for which this holds.", .inputs = reads::at_pickup}),
            field<&S::effects>("do", {.help = "The effects to run.",
                                      .max_count = max_effects,
                                      .required = true,
                                      .inputs = reads::at_pickup}),
        };
    }
};

} // namespace effect

} // namespace totality
