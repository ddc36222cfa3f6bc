/// Statistics of a run so far, accumulated from its events and its current state.
#pragma once

#include "protocol/event.h"
#include "schema/value.h"
#include "sim/state.h"

namespace totality {

struct XpLedger {
    std::int64_t dropped = 0;
    std::int64_t collected = 0;
    std::int64_t on_ground = 0;
    std::int64_t pending = 0;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::dropped>("dropped"), field<&S::collected>("collected"),
                          field<&S::on_ground>("on_ground"), field<&S::pending>("pending")};
    }
};

struct WeaponRecord {
    Id<WeaponDef> id;
    int level = 1;
    float damage = 0;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::id>("id"), field<&S::level>("level"), field<&S::damage>("damage", large_range)};
    }
};

/// An item or a trait that is held.
template <class Def> struct PerkRecord {
    Id<Def> id;
    int level = 1;
    float damage = 0;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::id>("id"), field<&S::level>("level"), field<&S::damage>("damage", large_range)};
    }
};

struct UpgradeRecord {
    Id<UpgradeDef> id;
    int stacks = 1;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::id>("id"), field<&S::stacks>("stacks")};
    }
};

struct BossRecord {
    Id<EnemyDef> id;
    Tick arrived_at;
    std::optional<Tick> killed_at;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::id>("id"), field<&S::arrived_at>("arrived_tick"),
                          field<&S::killed_at>("fell_tick")};
    }
};

struct KillRecord {
    Id<EnemyDef> id;
    std::int64_t count = 0;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::id>("id", required_field), field<&S::count>("count", {.min = 0, .max = 1e12})};
    }
};

/// The state of play at the start of a minute.
struct MinuteRecord {
    int enemies = 0;
    int level = 1;
    float health = 0;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::enemies>("enemies"), field<&S::level>("level"), field<&S::health>("health")};
    }
};

/// Builds and health are those of the player in `seat`.
struct RunSummary {
    Outcome outcome = Outcome::running;
    Tick ticks;
    std::string state_hash;
    std::int64_t kills = 0;
    std::int64_t score = 0;
    Score score_parts;
    int peak_enemies = 0;
    int level = 1;
    std::vector<Tick> level_up_ticks;
    int captures = 0;
    std::vector<Id<PactDef>> pacts;
    std::vector<Id<PartyBuffDef>> party_buffs;
    std::vector<Id<EvolutionDef>> evolutions;
    std::vector<Tick> evolution_ticks;
    std::int64_t coins = 0;
    int floor = 0; ///< floor or level, counting from 1; 0 in Survival mode
    int rooms = 0; ///< entered
    int waves = 0; ///< cleared
    int thefts = 0;
    int recoveries = 0;
    int puzzles = 0;
    int barrels = 0;
    int potions = 0; ///< brewed
    int laps = 0;    ///< laps of endless play started
    bool objective_lost = false;
    Id<EnemyDef> killed_by;
    float damage_taken = 0; ///< by the whole party
    std::vector<BossRecord> bosses;
    std::vector<KillRecord> kills_by_enemy;
    int xp_imbalances = 0; ///< ticks after which the ledger did not add up
    XpLedger xp;
    std::vector<WeaponRecord> weapons;
    std::vector<PerkRecord<ItemDef>> items;
    std::vector<PerkRecord<TraitDef>> traits;
    std::vector<UpgradeRecord> upgrades;
    std::vector<MinuteRecord> minutes;
    PlayerId seat = PlayerId::at(0);  ///< the player whose build, health and death this reports
    bool has_foreign_content = false; ///< the rules came from another machine, so the run is practice

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::outcome>("outcome"),
                          field<&S::ticks>("ticks"),
                          field<&S::state_hash>("state_hash"),
                          field<&S::kills>("kills"),
                          field<&S::score>("score"),
                          field<&S::score_parts>("score_parts"),
                          field<&S::peak_enemies>("peak_enemies"),
                          field<&S::level>("level"),
                          field<&S::level_up_ticks>("level_up_ticks"),
                          field<&S::captures>("captures"),
                          field<&S::pacts>("decrees"),
                          field<&S::party_buffs>("blessings"),
                          field<&S::evolutions>("evolutions", {.non_null = true}),
                          field<&S::evolution_ticks>("evolution_ticks"),
                          field<&S::coins>("coins"),
                          field<&S::floor>("floor"),
                          field<&S::rooms>("rooms"),
                          field<&S::waves>("waves"),
                          field<&S::thefts>("thefts"),
                          field<&S::recoveries>("recoveries"),
                          field<&S::puzzles>("puzzles"),
                          field<&S::barrels>("barrels"),
                          field<&S::potions>("potions"),
                          field<&S::laps>("laps"),
                          field<&S::objective_lost>("ember_lost"),
                          field<&S::killed_by>("killed_by"),
                          field<&S::damage_taken>("damage_taken", large_range),
                          field<&S::bosses>("bosses"),
                          field<&S::kills_by_enemy>("slain"),
                          field<&S::xp_imbalances>("xp_imbalances"),
                          field<&S::xp>("xp"),
                          field<&S::weapons>("weapons"),
                          field<&S::items>("items"),
                          field<&S::traits>("traits"),
                          field<&S::upgrades>("upgrades"),
                          field<&S::minutes>("minutes"),
                          field<&S::seat>("seat"),
                          field<&S::has_foreign_content>("foreign_content")};
    }
};

/// Updates the fields that must be accumulated step by step.
void update_summary(RunSummary& summary, const State& state, const Events& events);

/// Fills in the remaining fields from the current state.
RunSummary complete_summary(RunSummary summary, const State& state, const Content& content);

extern template const Type& type_of<RunSummary>();

Value report(const RunSummary& summary, const Content& content);

} // namespace totality
