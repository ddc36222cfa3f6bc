/// Calculates what a stage spawns over time from its definition alone, before any slowdown from crowding.
#pragma once

#include "content/content.h"

namespace totality {

/// A period with constant spawn settings, or one wave in defense mode.
struct Stretch {
    struct Share {
        std::string enemy;
        Color color;
        float health = 0; ///< per second, or for the whole wave
    };

    std::string name;
    float from = 0;
    float to = 0;
    float rate = 0;
    int target = 0;
    std::vector<Share> shares;
};

struct Onslaught {
    struct Mark {
        float at = 0;
        std::string words;
    };

    bool is_timed = true; ///< whether times are in seconds rather than waves
    std::vector<Stretch> stretches;
    std::vector<Mark> marks; ///< events and bosses
};

/// Empty for a stage with no spawn phases and no waves.
Onslaught pressure_of(const StageDef& stage, const Content& content);

} // namespace totality
