/// Schedules a wave's spawns. The caller chooses where each enemy appears.
#pragma once

#include "content/wave_def.h"
#include "core/random.h"
#include "sim/crowd/enemies.h"

namespace totality {

/// Uses `entries` if there are any, and otherwise random batches from `table`.
struct Timetable {
    std::span<const WaveEntry> entries;
    std::span<const SpawnEntry> table;
    int total = 0;
    int batch = 1;
    float interval = 0;
    float spacing = 0;
};

Timetable timetable_of(const WaveDef& wave);

struct WaveClock {
    Tick next;
    int sent = 0;
    int total = 0;

    /// Counts living enemies, their summons and those yet to spawn. The wave is cleared at 0.
    int foes(const Enemies& enemies) const { return total - sent + count_band(enemies, Band::encounter); }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::next>("next"), field<&S::sent>("sent"), field<&S::total>("total")};
    }
};

WaveClock begin_wave(const Timetable& timetable, float lead_in, Tick now);

/// Returns the next enemy to spawn now, or none. A full pool delays the schedule without dropping any spawn.
Id<EnemyDef> next_in_wave(WaveClock& wave, const Timetable& timetable, const Enemies& enemies, Tick now,
                          Random& random);

} // namespace totality
