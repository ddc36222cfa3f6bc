/// Calculates what a stage spawns over time from its definition alone, before any slowdown from crowding.
#pragma once

#include "content/content.h"

namespace totality {

/// A period with constant spawn settings, or one scripted wave.
struct SpawnSegment {
    struct EnemyHealth {
        std::string enemy;
        Color color;
        float health = 0; ///< per second, or for the whole wave
    };

    std::string name;
    float from = 0;
    float to = 0;
    float rate = 0;
    int target = 0;
    std::vector<EnemyHealth> by_enemy;
};

struct SpawnTimeline {
    struct Marker {
        float at = 0;
        std::string text;
    };

    bool is_timed = true; ///< whether times are in seconds rather than waves
    std::vector<SpawnSegment> segments;
    std::vector<Marker> markers; ///< events and bosses
};

/// Empty for a stage with no spawn phases and no waves.
SpawnTimeline spawn_timeline_of(const StageDef& stage, const Content& content);

} // namespace totality
