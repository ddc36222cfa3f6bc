/// What a tuning varies, and what it aims for.
#pragma once

#include "lab/sweep/aggregate.h"

namespace totality {

/// For example `enemies/shade.health=8..20`, or with factors, `enemies/*.health=x0.5..x3`.
struct TunedField {
    std::string field;
    double low = 0;
    double high = 1;
    bool is_factor = false;
    bool is_whole = false; ///< both bounds were written as whole numbers

    /// The value as `--set` takes it. Steps are equal ratios if both bounds are positive.
    std::string value_at(double position) const;
    /// The position that leaves the content unchanged (x1) for a factor, and otherwise the middle of the range.
    double preferred_position() const;
};

/// For example `win_rate=0.5`, or any pacing key of the lab's JSON, such as `boss_fight_seconds=60`.
struct TuneTarget {
    std::string key;
    const PacingMeasure* measure = nullptr; ///< null for the win rate
    double value = 0;
};

constexpr int min_tune_runs = 20;

struct TuneSpec {
    SweepSpec sweep; ///< its `runs` is the total for the search and the check
    std::vector<TunedField> fields;
    std::vector<TuneTarget> targets;
};

/// Moves the overrides that have bounds out of the sweep. Throws BadCommand.
TuneSpec parse_tune_spec(SweepSpec sweep, const std::vector<std::string>& targets);

} // namespace totality
