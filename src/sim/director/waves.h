/// Schedules a wave's spawns. The caller chooses where each enemy appears.
#pragma once

#include "content/defs/wave_def.h"
#include "core/random.h"
#include "sim/crowd/enemies.h"

namespace totality {

/// Uses `entries` if there are any, and otherwise random batches from `table`.
struct WaveSchedule {
    std::span<const WaveEntry> entries;
    std::span<const SpawnEntry> table;
    int total = 0;
    int batch = 1;
    float interval = 0;
    float spacing = 0;
};

WaveSchedule wave_schedule_of(const WaveDef& wave);

struct WaveProgress {
    Tick next;
    int spawned = 0;
    int total = 0;

    /// Counts living enemies, their summons and those yet to spawn. The wave is cleared at 0.
    int remaining(const Enemies& enemies) const {
        return total - spawned + count_group(enemies, SpawnGroup::encounter);
    }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::next>("next"), field<&S::spawned>("sent"), field<&S::total>("total")};
    }
};

WaveProgress begin_wave(const WaveSchedule& schedule, float lead_in, Tick now);

/// Returns the next enemy to spawn now, or none. A full pool delays the schedule without dropping any spawn.
Id<EnemyDef> next_in_wave(WaveProgress& wave, const WaveSchedule& schedule, const Enemies& enemies, Tick now,
                          Random& random);

} // namespace totality
