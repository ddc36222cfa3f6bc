/// Defines meta-progression: difficulties, the shop's meta upgrades, and achievements.
#pragma once

#include "content/defs/run_option_defs.h"

namespace totality {

struct EnemyDef;
struct StageDef;

/// A difficulty is a perk that applies to the whole party for the whole run.
struct DifficultyDef {
    static constexpr std::string_view kind = "difficulties";

    std::string name;
    std::string description;
    std::string text;
    int order = 100;
    Tags tags;
    float reward = 1;
    Id<ModelDef> model;
    Perk perk;

    template <class S> static constexpr auto fields() {
        return with_inlined<&S::perk>(
            field<&S::name>("name", grantable_name_meta),
            field<&S::description>("description", grantable_description_meta), field<&S::text>("text", card_text_meta),
            field<&S::order>("order", {.min = 0, .max = 1e6, .help = "A higher one is harder."}),
            field<&S::tags>("tags", tags_meta),
            field<&S::reward>("reward", {.min = 0, .max = 100, .help = "Multiplies the score and the coins earned."}),
            field<&S::model>("model", grantable_icon_meta));
    }
};

/// A permanent upgrade for all later runs. Its perk's strength is the number of ranks bought.
struct MetaUpgradeDef {
    static constexpr std::string_view kind = "keepsakes";

    std::string name;
    std::string description;
    std::string text;
    int order = 100;
    Tags tags;
    std::vector<int> prices;
    bool one_run = false;
    Id<ModelDef> model;
    Perk perk;

    template <class S> static constexpr auto fields() {
        return with_inlined<&S::perk>(
            field<&S::name>("name", grantable_name_meta),
            field<&S::description>("description", grantable_description_meta), field<&S::text>("text", card_text_meta),
            field<&S::order>(
                "order", {.min = 0, .max = 1e6, .help = "Its sort order in the shop.", .part = ContentPart::assets}),
            field<&S::tags>("tags", tags_meta),
            field<&S::prices>("prices", {.min = 0,
                                         .max = 1e6,
                                         .unit = "coins",
                                         .help = "The price of each rank. If empty, it is not for sale.",
                                         .max_count = 10}),
            field<&S::one_run>("one_run", {.help = "The next run uses it up, and it can then be bought again."}),
            field<&S::model>("model", grantable_icon_meta));
    }
};

/// The stats recorded for a finalized run. Profiles store these names.
enum class TrackedStat : std::uint8_t {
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
    pacts,      ///< by pact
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
    variables,  ///< by variable: its value at the end
    traits,     ///< by set bonus: its level at the end
    handicaps,  ///< by handicap
    abilities,  ///< by ability: 1 if it was chosen
    challenges, ///< by challenge: 1 if it was won
    dailies,    ///< 1 for a daily run; by its day, the score
    provisions, ///< by meta upgrade: 1 if the run used it up
};

constexpr auto names_of(TrackedStat /*tag*/) {
    return names("runs", "victories", "seconds", "level", "score", "coins", "kills", "elites", "bosses", "deaths",
                 "damage", "damage_taken", "weapons", "items", "evolutions", "decrees", "captures", "barrels", "floors",
                 "rooms", "puzzles", "waves", "potions", "thefts", "recoveries", "laps", "variables", "traits",
                 "handicaps", "abilities", "challenges", "dailies", "provisions");
}

enum class AchievementScope : std::uint8_t { one_run, all_runs };

constexpr auto names_of(AchievementScope /*tag*/) {
    return names("one_run", "all_runs");
}

/// The definition that a tracked stat may be broken down by.
using StatSubject = AnyId<EnemyDef, WeaponDef, ItemDef, EvolutionDef, PactDef, VariableDef, TraitDef, HandicapDef,
                          AbilityDef, ChallengeDef, MetaUpgradeDef>;

/// A threshold on a tracked stat, or an all-of or any-of list of other conditions.
struct AchievementCondition {
    std::optional<TrackedStat> count;
    StatSubject of;
    bool different = false;
    std::optional<std::int64_t> at_least;
    std::optional<std::int64_t> at_most;
    AchievementScope over = AchievementScope::one_run;
    Id<StageDef> stage;
    Id<CharacterDef> character;
    Id<DifficultyDef> difficulty;
    std::vector<AchievementCondition> all;
    std::vector<AchievementCondition> any;

    std::int64_t min_value() const { return at_least.value_or(at_most ? 0 : 1); }

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::count>("count", {.help = "The statistic to count."}),
            field<&S::of>("of",
                          {.help = "Counts only this enemy, weapon, variable or other subject, written as KIND/ID."}),
            field<&S::different>("different", {.help = "Counts distinct subjects instead of the total."}),
            field<&S::at_least>("at_least", {.min = 0, .max = 1e15, .help = "It is 1 if neither bound is set."}),
            field<&S::at_most>("at_most", {.min = 0, .max = 1e15}),
            field<&S::over>("over"),
            field<&S::stage>("stage", {.help = "Only runs on this stage."}),
            field<&S::character>("character", {.help = "Only runs in which the first player is this character."}),
            field<&S::difficulty>("difficulty", {.help = "Only runs at least this hard."}),
            field<&S::all>(
                "all", {.help = "Instead of `count`: all of these must be met.", .max_count = 16, .indivisible = true}),
            field<&S::any>("any", {.help = "Instead of `count`: at least one of these must be met.",
                                   .max_count = 16,
                                   .indivisible = true}),
        };
    }
};

/// Something that an achievement unlocks. It is locked until that achievement is earned.
using UnlockId = AnyId<CharacterDef, StageDef, DifficultyDef, WeaponDef, ItemDef, PactDef, MetaUpgradeDef, AbilityDef,
                       HandicapDef, ChallengeDef>;

struct AchievementDef {
    static constexpr std::string_view kind = "achievements";

    std::string name;
    std::string description;
    int order = 1000;
    Id<ModelDef> model;
    AchievementCondition goal;
    std::vector<Id<AchievementDef>> after;
    Id<CharacterDef> mastery;
    std::vector<UnlockId> unlocks;
    int coins = 0;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::name>("name", grantable_name_meta),
            field<&S::description>(
                "description", {.help = "What must be done, in words.", .required = true, .part = ContentPart::text}),
            field<&S::order>("order", {.min = 0,
                                       .max = 1e6,
                                       .help = "Its sort order on the achievements screen.",
                                       .part = ContentPart::assets}),
            field<&S::model>("model", grantable_icon_meta),
            field<&S::goal>("goal", {.help = "What must be done.", .required = true}),
            field<&S::after>("after", {.help = "It can be earned only once earlier runs have earned these.",
                                       .max_count = 8,
                                       .non_null = true}),
            field<&S::mastery>("mastery", {.help = "It is a rank of this character's mastery."}),
            field<&S::unlocks>("unlocks", {.help = "As KIND/ID: characters, stages, difficulties, weapons, items, "
                                                   "Decrees, keepsakes, abilities, handicaps and challenges.",
                                           .max_count = 8,
                                           .non_null = true}),
            field<&S::coins>("coins", {.min = 0, .max = 1e6, .help = "Paid once."}),
        };
    }
};

} // namespace totality
