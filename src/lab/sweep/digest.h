/// A sweep boiled down, in one pass over its journal: a few figures for each run, and sums for each stage.
#pragma once

#include "core/hash.h"
#include "lab/sweep/design.h"
#include "lab/sweep/journal.h"
#include "lab/sweep/statistics.h"

namespace totality {

struct RunBrief {
    int run = 0;
    Outcome outcome = Outcome::running;
    bool boss_abroad = false;
    float seconds = 0;
    float kills = 0;
    float level = 0;
    float damage_taken = 0;
    Pacing pacing;
    Hash state_hash;

    bool won() const { return outcome == Outcome::victory; }
};

struct GiftDigest {
    int offered = 0;
    int picked = 0;
    int held = 0;     ///< runs that ended with it
    double share = 0; ///< of each run's damage, summed
};

/// Sums over the runs that lasted into one interval; the rates are a second.
struct IntervalDigest {
    int runs = 0;
    double arrived = 0;
    double dealt = 0;
};

struct StageDigest {
    std::string id;
    std::vector<RunBrief> runs;
    std::vector<IntervalDigest> timeline;
    std::map<std::string, int> killers;
    std::map<std::string, GiftDigest> gifts;
};

struct Digest {
    explicit Digest(const Journal& journal);

    /// What sets an arm apart from the others.
    std::string label_of(std::size_t arm) const;
    /// One part of that.
    std::string term_for(std::size_t arm, std::size_t axis) const;
    std::string name_of(const std::string& id) const;
    /// That plays it again, as a replay, or refuses if it no longer can. The run must be one of these.
    std::string command_for(int run) const;

    int runs() const;
    /// How many it has when it is finished: all, or its shard's share.
    int runs_wanted() const { return manifest.shard.share_of(manifest.total()); }
    /// The labels of some arms, as a list of reasonable length.
    std::string list_of(std::span<const std::size_t> some_arms) const;

    Manifest manifest;
    std::vector<std::vector<RunBrief>> arms;
    std::vector<StageDigest> stages;
};

/// Of one arm, and of all together.
Estimate win_rate(std::span<const RunBrief> runs);
Estimate win_rate(const Digest& digest);

/// Of the runs in which it came about.
std::optional<float> median_of(std::span<const RunBrief> runs, std::optional<float> Pacing::*figure);

struct Pace {
    std::string_view key;
    std::string_view words;
    std::optional<float> Pacing::*figure;
    float least; ///< that the game aims for
    float most;
    std::string_view unit = " s";
};

constexpr std::array<Pace, 8> paces{
    {{"first_kill_seconds", "First kill", &Pacing::first_kill, 0, 5},
     {"first_level_seconds", "First level", &Pacing::first_level, 0, 25},
     {"level_gap_seconds", "Between levels", &Pacing::level_gap, 15, 45},
     {"longest_level_gap_seconds", "Longest wait for a level", &Pacing::longest_level_gap, 0, 75},
     {"first_evolution_seconds", "First evolution", &Pacing::first_evolution, 225, 375},
     {"fodder_hits", "Hits to kill fodder", &Pacing::fodder_hits, 1, 2, ""},
     {"elite_fight_seconds", "An elite's fight", &Pacing::elite_fight, 8, 20},
     {"boss_fight_seconds", "A boss's fight", &Pacing::boss_fight, 30, 90}}};

/// Defeats in each minute; and last, those with a boss abroad, whatever their minute.
std::vector<int> defeats_by_minute(std::span<const RunBrief> runs);

/// What `lab run` prints.
Value report(const Digest& digest);

} // namespace totality
