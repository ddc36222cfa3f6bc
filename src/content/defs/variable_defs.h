/// Defines the numbers that content declares for itself: constants, and variables that change in play.
#pragma once

#include "content/defs/formula_inputs.h"
#include "core/color.h"
#include "core/ids.h"

namespace totality {

struct ModelDef;

/// A named number that any number in any file can use.
struct ConstantDef {
    static constexpr std::string_view kind = "constants";

    float value = 0;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::value>(
                "value",
                {.min = -1e30, .max = 1e30, .help = "It may be a formula of other constants.", .required = true}),
        };
    }
};

enum class VariableOwner : std::uint8_t { player, weapon, enemy, run, profile, pickup };

constexpr auto names_of(VariableOwner /*tag*/) {
    return names("player", "weapon", "enemy", "run", "profile", "pickup");
}

/// Whether its values belong to things in the world, and not to players.
constexpr bool is_per_object(VariableOwner owner) {
    return owner == VariableOwner::enemy || owner == VariableOwner::pickup;
}

enum class GaugeStyle : std::uint8_t { hidden, number, bar, pips };

constexpr auto names_of(GaugeStyle /*tag*/) {
    return names("hidden", "number", "bar", "pips");
}

/// The most variables that modifiers may change.
constexpr std::size_t max_modified_variables = 64;

constexpr FieldMeta variable_range{.min = -1e30, .max = 1e30};

/// What modifiers do to one variable.
struct VariableBonus {
    float add = 0;
    float multiply = 1;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::add>("add"),
            field<&S::multiply>("multiply"),
        };
    }
};

struct VariableDef {
    static constexpr std::string_view kind = "variables";

    std::string name;
    VariableOwner owner = VariableOwner::player;
    Formula start = 0;
    Formula min = 0;
    Formula max = 1e9F;
    std::optional<Formula> value;
    Formula per_second = 0;
    GaugeStyle show = GaugeStyle::hidden;
    BoolFormula show_when;
    bool percent = false;
    bool whole = false;
    Color color = rgb(0xFFD27A);
    float worth = 0;
    Id<VariableBonus> bonus; ///< set if any modifier changes it

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::name>("name",
                            {.help = "The name shown to players.", .required = true, .part = ContentPart::text}),
            field<&S::owner>(
                "owner",
                {.help = "Each of these has its own value. A profile's is a player's that is kept between runs."}),
            field<&S::start>("start", {.min = -1e30, .max = 1e30, .help = "Its value until an effect changes it."}),
            field<&S::min>("min", variable_range),
            field<&S::max>("max", variable_range),
            field<&S::value>("value", {.min = -1e30,
                                       .max = 1e30,
                                       .help = "If given, it always has this value, and is a name for the formula."}),
            field<&S::per_second>(
                "per_second",
                {.min = -1e30, .max = 1e30, .help = "Added as time passes, except to an enemy's or a pickup's."}),
            field<&S::show>("show",
                            {.group = "HUD", .help = "A bar and pips fill up to `max`.", .part = ContentPart::assets}),
            field<&S::show_when>("show_when",
                                 {.help = "For a weapon's, it is shown for each held weapon for which this holds.",
                                  .part = ContentPart::assets}),
            field<&S::percent>("percent", {.help = "It is shown as a percentage.", .part = ContentPart::assets}),
            field<&S::whole>("whole", {.help = "The HUD rounds it down.", .part = ContentPart::assets}),
            field<&S::color>("color", asset_field),
            field<&S::worth>("worth",
                             {.min = -100,
                              .max = 100,
                              .help = "How much bots think that each point of it improves a build, where 0.01 is 1%."}),
            field<&S::bonus>("bonus", derived_lookup),
        };
    }
};

} // namespace totality
