#include "sim/director/waves.h"

namespace totality {

Timetable timetable_of(const WaveDef& wave) {
    const Batches& batches = wave.batches;
    return {wave.entries, batches.enemies, batches.total, batches.batch, batches.interval, batches.spacing};
}

WaveClock begin_wave(const Timetable& timetable, float lead_in, Tick now) {
    WaveClock wave{now + ticks(lead_in)};
    for (const WaveEntry& entry : timetable.entries) wave.total += entry.count;
    if (timetable.entries.empty() &&
        std::ranges::any_of(timetable.table, [](const SpawnEntry& entry) { return entry.weight > 0; }))
        wave.total = timetable.total;
    return wave;
}

Id<EnemyDef> next_in_wave(WaveClock& wave, const Timetable& timetable, const Enemies& enemies, Tick now,
                          Random& random) {
    if (wave.sent >= wave.total || now < wave.next || enemies.population() >= enemies.capacity || enemies.is_thronged())
        return {};
    int before = wave.sent++;
    for (const WaveEntry& entry : timetable.entries) {
        before -= entry.count;
        if (before >= 0) continue;
        wave.next = now + ticks(entry.gap);
        return entry.enemy;
    }
    wave.next = now + ticks(wave.sent % timetable.batch == 0 ? timetable.interval : timetable.spacing);
    return timetable
        .table[draw_weighted(random, timetable.table, [](const SpawnEntry& entry) { return entry.weight; }).value_or(0)]
        .enemy;
}

} // namespace totality
