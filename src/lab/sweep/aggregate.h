/// Aggregates a sweep in one pass over its journal: a few values for each run, and totals for each stage.
#pragma once

#include "core/hash.h"
#include "lab/sweep/journal.h"
#include "lab/sweep/statistics.h"
#include "lab/sweep/sweep_plan.h"

namespace totality {

struct RunSample {
    int run = 0;
    Outcome outcome = Outcome::running;
    bool boss_alive = false;
    float seconds = 0;
    float kills = 0;
    float level = 0;
    float damage_taken = 0;
    Pacing pacing;
    Hash state_hash;

    bool won() const { return outcome == Outcome::victory; }
};

struct GrantableAggregate {
    int offered = 0;
    int picked = 0;
    int held = 0;               ///< runs that ended with it
    double damage_fraction = 0; ///< sum over runs of its fraction of the run's damage
};

/// Sums over the runs that completed one interval. The rates are per second.
struct IntervalAggregate {
    int runs = 0;
    double arrived = 0;
    double dealt = 0;
};

/// The cards that one run gained. What its character starts with is left out.
struct RunCards {
    struct Card {
        int index = 0; ///< into `StageAggregate::card_ids`
        float gained_at = 0;
        bool forced = false;
    };

    std::vector<Card> cards;
};

struct StageAggregate {
    std::string id;
    PacingDef targets;
    std::vector<RunSample> runs;
    std::vector<IntervalAggregate> timeline;
    std::map<std::string, int> killers;
    std::map<std::string, GrantableAggregate> grantables;
    std::vector<std::string> card_ids;
    std::vector<RunCards> builds; ///< one for each of `runs`
};

struct Aggregate {
    explicit Aggregate(const Journal& journal);

    /// The axis values that distinguish an arm from the others.
    std::string label_of(std::size_t arm) const;
    /// The part of that label for one axis.
    std::string axis_label(std::size_t arm, std::size_t axis) const;
    std::string name_of(const std::string& id) const;
    /// A shell command that records the run again as a replay, or fails if the run can no longer be reproduced. The run
    /// must be in this sweep.
    std::string command_for(int run) const;

    int runs() const;
    /// The number of runs when finished: the whole sweep's, or this shard's.
    int runs_expected() const { return manifest.shard.run_count(manifest.total()); }
    /// The labels of some arms, as a list that is truncated if long.
    std::string list_of(std::span<const std::size_t> some_arms) const;

    Manifest manifest;
    std::vector<std::vector<RunSample>> arms;
    std::vector<StageAggregate> stages;
};

/// The win rate of one arm, and of the whole sweep.
Estimate win_rate(std::span<const RunSample> runs);
Estimate win_rate(const Aggregate& aggregate);

/// The median over the runs that have the value.
std::optional<float> median_of(std::span<const RunSample> runs, std::optional<float> Pacing::*member);

struct PacingMeasure {
    std::string_view key;
    std::string_view label;
    std::optional<float> Pacing::*member;
    std::optional<PacingRange> PacingDef::*target;
    std::string_view unit = " s";
};

constexpr std::array<PacingMeasure, 8> pacing_measures{
    {{"first_kill_seconds", "First kill", &Pacing::first_kill, &PacingDef::first_kill},
     {"first_level_seconds", "First level", &Pacing::first_level, &PacingDef::first_level},
     {"level_gap_seconds", "Between levels", &Pacing::level_gap, &PacingDef::level_gap},
     {"longest_level_gap_seconds", "Longest wait for a level", &Pacing::longest_level_gap,
      &PacingDef::longest_level_gap},
     {"first_evolution_seconds", "First evolution", &Pacing::first_evolution, &PacingDef::first_evolution},
     {"fodder_hits", "Hits to kill fodder", &Pacing::fodder_hits, &PacingDef::fodder_hits, ""},
     {"elite_fight_seconds", "An elite's fight", &Pacing::elite_fight, &PacingDef::elite_fight},
     {"boss_fight_seconds", "A boss's fight", &Pacing::boss_fight, &PacingDef::boss_fight}}};

/// "15 to 45", "at most 5"
std::string target_text(PacingRange range);
inline bool misses_target(float value, const std::optional<PacingRange>& range) {
    return range && (value < range->at_least || value > range->at_most);
}

/// The number of defeats in each minute. Defeats while a boss was alive are counted only in an extra last element.
std::vector<int> defeats_by_minute(std::span<const RunSample> runs);

/// What `lab run` prints.
Value report(const Aggregate& aggregate);

} // namespace totality
