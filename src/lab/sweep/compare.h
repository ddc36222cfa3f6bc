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

    /// "win rate 60% to 42% (-18 points; between -30 and -6)"
    std::string text() const;
};

struct Comparison {
    bool same_seeds = true; ///< if not, runs are paired in order, which is as sound but less keen
    std::vector<Contrast> contrasts;
};

/// Arms are matched by whatever varies within both sweeps. Throws BadCommand if none match.
Comparison compare(const Digest& before, const Digest& after);

/// The win rate of each arm against that of the first which differs from it on one axis alone.
Comparison compare_within(const Digest& digest);

/// The share of random halvings of a sweep's runs in which `compare` would find a change.
double false_alarm_rate(const Digest& digest, int halvings);

Value report(const Comparison& comparison);

} // namespace totality
