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

struct StageAggregate {
    std::string id;
    std::vector<RunSample> runs;
    std::vector<IntervalAggregate> timeline;
    std::map<std::string, int> killers;
    std::map<std::string, GrantableAggregate> grantables;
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

struct PacingTarget {
    std::string_view key;
    std::string_view label;
    std::optional<float> Pacing::*member;
    float min; ///< the range that the game aims for
    float max;
    std::string_view unit = " s";
};

constexpr std::array<PacingTarget, 8> pacing_targets{
    {{"first_kill_seconds", "First kill", &Pacing::first_kill, 0, 5},
     {"first_level_seconds", "First level", &Pacing::first_level, 0, 25},
     {"level_gap_seconds", "Between levels", &Pacing::level_gap, 15, 45},
     {"longest_level_gap_seconds", "Longest wait for a level", &Pacing::longest_level_gap, 0, 75},
     {"first_evolution_seconds", "First evolution", &Pacing::first_evolution, 225, 375},
     {"fodder_hits", "Hits to kill fodder", &Pacing::fodder_hits, 1, 2, ""},
     {"elite_fight_seconds", "An elite's fight", &Pacing::elite_fight, 8, 20},
     {"boss_fight_seconds", "A boss's fight", &Pacing::boss_fight, 30, 90}}};

/// The number of defeats in each minute. Defeats while a boss was alive are counted only in an extra last element.
std::vector<int> defeats_by_minute(std::span<const RunSample> runs);

/// What `lab run` prints.
Value report(const Aggregate& aggregate);

} // namespace totality
