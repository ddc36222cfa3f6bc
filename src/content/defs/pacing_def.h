/// Defines the pace that a stage aims for. The lab compares bots' runs with it, and it never affects play.
#pragma once

#include "schema/field.h"

#include <optional>

namespace totality {

struct PacingRange {
    float at_least = 0;
    float at_most = 1e6;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::at_least>("at_least", {.min = 0, .max = 1e6}),
                          field<&S::at_most>("at_most", {.min = 0, .max = 1e6})};
    }
};

/// Each is a range for the median of the runs. A measure with none is reported, and not judged.
struct PacingDef {
    std::optional<PacingRange> first_kill;
    std::optional<PacingRange> first_level;
    std::optional<PacingRange> level_gap;
    std::optional<PacingRange> longest_level_gap;
    std::optional<PacingRange> first_evolution;
    std::optional<PacingRange> fodder_hits;
    std::optional<PacingRange> elite_fight;
    std::optional<PacingRange> boss_fight;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::first_kill>("first_kill", {.help = "Seconds until the first kill."}),
            field<&S::first_level>("first_level", {.help = "Seconds until the first level-up."}),
            field<&S::level_gap>("level_gap", {.help = "Seconds between level-ups."}),
            field<&S::longest_level_gap>("longest_level_gap", {.help = "The longest such wait in a run."}),
            field<&S::first_evolution>("first_evolution", {.help = "Seconds until the first evolution."}),
            field<&S::fodder_hits>("fodder_hits", {.help = "Hits to kill the enemy that is killed most."}),
            field<&S::elite_fight>("elite_fight", {.help = "Seconds from an elite's first wound to its death."}),
            field<&S::boss_fight>("boss_fight", {.help = "Seconds from a boss's arrival to its death."}),
        };
    }
};

} // namespace totality
