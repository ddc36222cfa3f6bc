/// What a stage sends against the party, as its definition has it and before any crowding.
#pragma once

#include "content/content.h"

namespace totality {

/// A time in which nothing changes; or in a Vigil, a wave.
struct Stretch {
    struct Share {
        std::string enemy;
        Color color;
        float health = 0; ///< a second, or in the whole wave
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

    bool is_timed = true; ///< in seconds, and otherwise in waves
    std::vector<Stretch> stretches;
    std::vector<Mark> marks; ///< events and bosses
};

/// Empty for a stage with no director's phases and no waves.
Onslaught pressure_of(const StageDef& stage, const Content& content);

} // namespace totality
