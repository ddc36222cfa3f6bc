#include "sim/director/waves.h"

namespace totality {

WaveSchedule wave_schedule_of(const WaveDef& wave) {
    const WaveBatches& batches = wave.batches;
    return {wave.entries, batches.enemies, batches.total, batches.batch, batches.interval, batches.spacing};
}

WaveProgress begin_wave(const WaveSchedule& schedule, float lead_in, Tick now) {
    WaveProgress wave{now + ticks(lead_in)};
    for (const WaveEntry& entry : schedule.entries) wave.total += entry.count;
    if (schedule.entries.empty() &&
        std::ranges::any_of(schedule.table, [](const SpawnEntry& entry) { return entry.weight > 0; }))
        wave.total = schedule.total;
    return wave;
}

Id<EnemyDef> next_in_wave(WaveProgress& wave, const WaveSchedule& schedule, const Enemies& enemies, Tick now,
                          Random& random) {
    if (wave.spawned >= wave.total || now < wave.next || enemies.population() >= enemies.capacity ||
        enemies.spawn_queue_full())
        return {};
    int before = wave.spawned++;
    for (const WaveEntry& entry : schedule.entries) {
        before -= entry.count;
        if (before >= 0) continue;
        wave.next = now + ticks(entry.gap);
        return entry.enemy;
    }
    wave.next = now + ticks(wave.spawned % schedule.batch == 0 ? schedule.interval : schedule.spacing);
    return schedule
        .table[draw_weighted(random, schedule.table, [](const SpawnEntry& entry) { return entry.weight; }).value_or(0)]
        .enemy;
}

} // namespace totality
