/// A run played by bots with no window, and its summary.
#pragma once

#include "bot/bot.h"
#include "runner/run.h"
#include "schema/value.h"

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
        return std::array{field<&S::id>("id"), field<&S::level>("level"), field<&S::damage>("damage")};
    }
};

struct ItemRecord {
    Id<ItemDef> id;
    int level = 1;
    float damage = 0;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::id>("id"), field<&S::level>("level"), field<&S::damage>("damage")};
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
    Tick arrived;
    std::optional<Tick> fell;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::id>("id"), field<&S::arrived>("arrived"), field<&S::fell>("fell")};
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

/// Builds and health are the first player's.
struct Summary {
    Outcome outcome = Outcome::running;
    Tick ticks;
    std::string state_hash;
    std::int64_t kills = 0;
    std::int64_t score = 0;
    int peak_enemies = 0;
    int level = 1;
    std::vector<Tick> level_up_ticks;
    int captures = 0;
    std::vector<Id<DecreeDef>> decrees;
    std::vector<Id<BlessingDef>> blessings;
    std::vector<Id<EvolutionDef>> evolutions;
    std::vector<Tick> evolution_ticks;
    std::int64_t coins = 0;
    int floor = 0; ///< or level, counting from 1; 0 in an Eclipse
    int rooms = 0; ///< entered
    int waves = 0; ///< cleared
    int thefts = 0;
    int potions = 0; ///< brewed
    int laps = 0;    ///< of endless play, begun
    bool ember_lost = false;
    Id<EnemyDef> killed_by;
    float damage_taken = 0; ///< by the whole party
    std::vector<BossRecord> bosses;
    int xp_imbalances = 0; ///< ticks after which the ledger did not add up
    XpLedger xp;
    std::vector<WeaponRecord> weapons;
    std::vector<ItemRecord> items;
    std::vector<UpgradeRecord> upgrades;
    std::vector<MinuteRecord> minutes;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::outcome>("outcome"),
                          field<&S::ticks>("ticks"),
                          field<&S::state_hash>("state_hash"),
                          field<&S::kills>("kills"),
                          field<&S::score>("score"),
                          field<&S::peak_enemies>("peak_enemies"),
                          field<&S::level>("level"),
                          field<&S::level_up_ticks>("level_up_ticks"),
                          field<&S::captures>("captures"),
                          field<&S::decrees>("decrees"),
                          field<&S::blessings>("blessings"),
                          field<&S::evolutions>("evolutions"),
                          field<&S::evolution_ticks>("evolution_ticks"),
                          field<&S::coins>("coins"),
                          field<&S::floor>("floor"),
                          field<&S::rooms>("rooms"),
                          field<&S::waves>("waves"),
                          field<&S::thefts>("thefts"),
                          field<&S::potions>("potions"),
                          field<&S::laps>("laps"),
                          field<&S::ember_lost>("ember_lost"),
                          field<&S::killed_by>("killed_by"),
                          field<&S::damage_taken>("damage_taken"),
                          field<&S::bosses>("bosses"),
                          field<&S::xp_imbalances>("xp_imbalances"),
                          field<&S::xp>("xp"),
                          field<&S::weapons>("weapons"),
                          field<&S::items>("items"),
                          field<&S::upgrades>("upgrades"),
                          field<&S::minutes>("minutes")};
    }
};

enum class AfterVictory : std::uint8_t { stop, go_on };

/// Plays until the run is over or its clock reads `until`.
Summary play_out(Run& run, Skill skill, Tick until, AfterVictory after = AfterVictory::stop);

Value report(const Summary& summary, const Content& content);

} // namespace totality
