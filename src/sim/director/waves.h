/// Keeps a wave's timetable. Whoever began the wave says where each of its enemies appears.
#pragma once

#include "content/wave_def.h"
#include "core/random.h"
#include "sim/crowd/enemies.h"

namespace totality {

/// Listed entries, if there are any; and otherwise batches from a table.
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

    /// Those alive, what they have summoned, and those still to come. The wave is clear at 0.
    int foes(const Enemies& enemies) const { return total - sent + count_band(enemies, Band::encounter); }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::next>("next"), field<&S::sent>("sent"), field<&S::total>("total")};
    }
};

WaveClock begin_wave(const Timetable& timetable, float lead_in, Tick now);

/// The next enemy that is due, or none. A full pool holds the timetable up, and loses nobody.
Id<EnemyDef> next_in_wave(WaveClock& wave, const Timetable& timetable, const Enemies& enemies, Tick now,
                          Random& random);

} // namespace totality
