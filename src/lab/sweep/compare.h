/// What changed between two sets of runs, pair by pair, and what is within noise.
#pragma once

#include "lab/sweep/digest.h"

namespace totality {

enum class Yardstick : std::uint8_t { win_rate, seconds, kills, level, damage_taken };
constexpr auto names_of(Yardstick /*tag*/) {
    return names("win_rate", "seconds", "kills", "level", "damage_taken");
}

struct Contrast {
    std::string label;
    Yardstick measure = Yardstick::win_rate;
    int pairs = 0;
    double before = 0;
    double after = 0;
    PairedDifference change;
    bool is_real = false;
    bool is_identical = false; ///< the runs of each pair agree on every measure

    /// "win rate 60% to 42% (-18 points; between -30 and -6)"
    std::string text() const;
    /// What to say if it `is_identical`.
    std::string identical_text() const;
};

/// One way in which two sweeps are not the same, other than in their results.
struct SweepDifference {
    std::string what; ///< a flag's name, a field's, or a word such as "content"
    std::string before;
    std::string after;

    std::string text() const;
};

struct Comparison {
    bool same_seeds = true;   ///< if not, runs are paired in order, which is as sound but less keen
    bool same_content = true; ///< in every pair of runs
    std::vector<Contrast> contrasts;
    std::vector<SweepDifference> differences;
};

/// Compares like with like: arms that differ only in their content, and in the flags named in `across`. Where one of
/// those varies within both sweeps, it must agree too. Throws BadCommand, naming the differences, if no runs are alike.
Comparison compare(const Digest& before, const Digest& after, std::span<const std::string> across = {});

/// The win rate of each arm against that of the first which differs from it on one axis alone.
Comparison compare_within(const Digest& digest);

/// The share of random halvings of a sweep's runs in which `compare` would find a change. Throws BadCommand if no
/// arm has two runs.
double false_alarm_rate(const Digest& digest, int halvings);

Value report(const Comparison& comparison);

} // namespace totality
