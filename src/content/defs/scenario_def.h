/// Defines a scenario: a short scripted run with expectations, which `totality test` plays.
/// It is hashed with the rules, because its effects are indexed with theirs.
#pragma once

#include "content/defs/effect_defs.h"
#include "core/vec.h"

namespace totality {

struct ScenarioSpawn {
    Id<EnemyDef> enemy;
    Vec2 at{3, 0};

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::enemy>("enemy", {.help = "The kind of enemy.", .required = true}),
            field<&S::at>("at", {.min = -200, .max = 200, .unit = "m", .help = "East and north of the player."}),
        };
    }
};

enum class ScenarioAnswer : std::uint8_t { none, take, reroll, skip, banish, lock, sell, merge };

constexpr auto names_of(ScenarioAnswer /*tag*/) {
    return names("none", "take", "reroll", "skip", "banish", "lock", "sell", "merge");
}

/// Its parts happen in the order of its fields.
struct ScenarioStep {
    bool next_stage = false;
    std::vector<ScenarioSpawn> spawn;
    int target = 1;
    Id<WeaponDef> weapon;
    int card = 1;
    Effects effects;
    ScenarioAnswer answer = ScenarioAnswer::none;
    Vec2 move;
    Vec2 aim{5, 0};
    bool fire = false;
    bool ability = false;
    bool use = false;
    float wait = 0;
    BoolFormula until = false;
    std::vector<BoolFormula> expect;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::next_stage>("next_stage", {.help = "Goes on from a victory to the stage that follows."}),
            field<&S::spawn>("spawn", {.help = "Enemies to place, which takes a tick.", .max_count = 64}),
            field<&S::target>(
                "target", {.min = 1,
                           .max = 4096,
                           .help = "The target of this step: the scenario's enemies are numbered as they are placed."}),
            field<&S::weapon>("weapon", {.help = "The weapon in question; if not given, the primary."}),
            field<&S::card>("card",
                            {.min = 1, .max = max_offer_cards, .help = "The card in question, of the open offer."}),
            field<&S::effects>("do", {.help = "Run for the first player, at the target if it lives. This takes a tick.",
                                      .max_count = max_effects}),
            field<&S::answer>("answer", {.help = "Answers the open offer. `skip` leaves a shop, and `sell` shows the "
                                                 "cards that it buys, until the next `skip`."}),
            field<&S::move>("move", {.min = -1, .max = 1, .help = "The direction to walk in, east and north."}),
            field<&S::aim>("aim",
                           {.min = -200, .max = 200, .unit = "m", .help = "The point to aim at, from the player."}),
            field<&S::fire>("fire", {.help = "Holds the fire button."}),
            field<&S::ability>("ability", {.help = "Presses the ability button once."}),
            field<&S::use>("use", {.help = "Presses the use button once."}),
            field<&S::wait>("wait", {.min = 0,
                                     .max = 3600,
                                     .unit = "s",
                                     .help = "How long to play with those controls. An open offer ends the wait."}),
            field<&S::until>("until", {.help = "Also ends the wait."}),
            field<&S::expect>("expect", {.help = "Each must hold at the end of the step.", .max_count = 32}),
        };
    }
};

struct ScenarioCard {
    GrantableId card;
    int level = 1;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::card>("card", {.help = "Such as \"items/lantern\", which is also short for this table.",
                                     .required = true,
                                     .shorthand = true}),
            field<&S::level>("level", {.min = 1, .max = 999}),
        };
    }
};

struct ScenarioDef {
    static constexpr std::string_view kind = "scenarios";

    std::string description;
    Id<StageDef> stage;
    Id<CharacterDef> character;
    int players = 1;
    int seed = 1;
    std::vector<ScenarioCard> with;
    bool spawning = false;
    std::vector<ScenarioStep> steps;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::description>("description", {.help = "What it shows.", .part = ContentPart::text}),
            field<&S::stage>("stage", {.help = "If not given, the default."}),
            field<&S::character>("character", {.help = "If not given, the default."}),
            field<&S::players>("players", {.min = 1, .max = 4, .help = "The others stand still."}),
            field<&S::seed>("seed", {.min = 0, .max = 1e9}),
            field<&S::with>("with", {.help = "Held from the start.", .max_count = 32}),
            field<&S::spawning>("spawning",
                                {.help = "The stage's director and goal run. Its flow and its triggers always do."}),
            field<&S::steps>("steps", {.help = "Played in order.", .max_count = 256, .required = true}),
        };
    }
};

} // namespace totality
