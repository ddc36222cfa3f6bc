/// Defines meta-progression: difficulties, the shop's meta upgrades, and achievements.
#pragma once

#include "content/gift_defs.h"

namespace totality {

struct EnemyDef;
struct StageDef;

/// A difficulty is a perk that applies to the whole party for the whole run.
struct DifficultyDef {
    static constexpr std::string_view kind = "difficulties";

    std::string name;
    std::string description;
    int order = 100;
    float reward = 1;
    Id<ModelDef> model;
    Perk perk;

    template <class S> static constexpr auto fields() {
        return with_inlined<&S::perk>(
            field<&S::name>("name", gift_name), field<&S::description>("description", gift_description),
            field<&S::order>("order", {.min = 0, .max = 1e6, .help = "A higher one is harder."}),
            field<&S::reward>("reward",
                              {.min = 0, .max = 100, .help = "Multiplies the score, and the coins taken home."}),
            field<&S::model>("model", gift_icon));
    }
};

/// A permanent upgrade for all later runs. Its perk's strength is the number of ranks bought.
struct KeepsakeDef {
    static constexpr std::string_view kind = "keepsakes";

    std::string name;
    std::string description;
    int order = 100;
    std::vector<int> prices;
    Id<ModelDef> model;
    Perk perk;

    template <class S> static constexpr auto fields() {
        return with_inlined<&S::perk>(
            field<&S::name>("name", gift_name), field<&S::description>("description", gift_description),
            field<&S::order>("order", {.min = 0, .max = 1e6, .help = "Its place in the shop."}),
            field<&S::prices>("prices", {.min = 0,
                                         .max = 1e6,
                                         .unit = "coins",
                                         .help = "Of each rank. With none, it is not for sale.",
                                         .most = 10}),
            field<&S::model>("model", gift_icon));
    }
};

/// The stats recorded for a finalized run. Profiles store these names.
enum class Measure : std::uint8_t {
    runs,
    victories,
    seconds,
    level,
    score,
    coins,
    kills, ///< by enemy
    elites,
    bosses,
    deaths, ///< by enemy
    damage, ///< by weapon or item
    damage_taken,
    weapons,    ///< by weapon: 1 if it was held
    items,      ///< by item: 1 if it was held
    evolutions, ///< by recipe
    decrees,    ///< by pact
    captures,
    barrels,
    floors,
    rooms,
    puzzles,
    waves,
    potions,
    thefts,
    recoveries,
    laps,
};

constexpr auto names_of(Measure /*tag*/) {
    return names("runs", "victories", "seconds", "level", "score", "coins", "kills", "elites", "bosses", "deaths",
                 "damage", "damage_taken", "weapons", "items", "evolutions", "decrees", "captures", "barrels", "floors",
                 "rooms", "puzzles", "waves", "potions", "thefts", "recoveries", "laps");
}

enum class Scope : std::uint8_t { one_run, all_runs };

constexpr auto names_of(Scope /*tag*/) {
    return names("one_run", "all_runs");
}

/// The definition that a tracked stat may be broken down by.
using Subject = AnyId<EnemyDef, WeaponDef, ItemDef, EvolutionDef, DecreeDef>;

/// A threshold on a tracked stat, or an all-of or any-of list of other conditions.
struct Feat {
    std::optional<Measure> count;
    Subject of;
    bool different = false;
    std::optional<std::int64_t> at_least;
    std::optional<std::int64_t> at_most;
    Scope over = Scope::one_run;
    Id<StageDef> stage;
    Id<CharacterDef> character;
    Id<DifficultyDef> difficulty;
    std::vector<Feat> all;
    std::vector<Feat> any;

    std::int64_t least() const { return at_least.value_or(at_most ? 0 : 1); }

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::count>("count", {.help = "What is counted."}),
            field<&S::of>("of", {.help = "Only this, as KIND/ID: an enemy, a weapon, an item, a recipe or a Decree."}),
            field<&S::different>("different", {.help = "Count how many different ones, and not the sum."}),
            field<&S::at_least>("at_least", {.min = 0, .max = 1e15, .help = "With neither bound, 1."}),
            field<&S::at_most>("at_most", {.min = 0, .max = 1e15}),
            field<&S::over>("over"),
            field<&S::stage>("stage", {.help = "Only runs on this stage."}),
            field<&S::character>("character", {.help = "Only runs with this one in the first seat."}),
            field<&S::difficulty>("difficulty", {.help = "Only runs at least this hard."}),
            field<&S::all>("all", {.help = "In place of `count`: every one of these.", .most = 16}),
            field<&S::any>("any", {.help = "In place of `count`: one of these.", .most = 16}),
        };
    }
};

/// Something that an achievement unlocks. It is locked until that achievement is earned.
using Prize = AnyId<CharacterDef, StageDef, DifficultyDef, WeaponDef, ItemDef>;

struct AchievementDef {
    static constexpr std::string_view kind = "achievements";

    std::string name;
    std::string description;
    int order = 1000;
    Id<ModelDef> model;
    Feat goal;
    std::vector<Prize> unlocks;
    int coins = 0;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::name>("name", gift_name),
            field<&S::description>("description", {.help = "What must be done, in words.", .required = true}),
            field<&S::order>("order", {.min = 0, .max = 1e6, .help = "Its place on its screen."}),
            field<&S::model>("model", gift_icon),
            field<&S::goal>("goal", {.help = "What must be done.", .required = true}),
            field<&S::unlocks>("unlocks", {.help = "As KIND/ID: characters, stages, difficulties, weapons and items.",
                                           .most = 8,
                                           .filled = true}),
            field<&S::coins>("coins", {.min = 0, .max = 1e6, .help = "Paid once."}),
        };
    }
};

} // namespace totality
