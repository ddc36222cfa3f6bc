#include "lab/pressure.h"

#include "sim/director/director.h"

#include <numeric>
#include <set>

namespace totality {
namespace {

/// `counts` is indexed by enemy kind.
void share_out(Stretch& stretch, std::span<const float> counts, float health_scale, const Content& content) {
    for (std::size_t i = 0; i < counts.size(); ++i)
        if (const EnemyDef& def = content.enemies.defs[i]; counts[i] > 0)
            stretch.shares.push_back({content.enemies.ids[i], def.color,
                                      counts[i] * def.health * (def.rank == Rank::common ? health_scale : 1)});
}

Onslaught waves_of(const stage_kind::Vigil& vigil, const Content& content) {
    Onslaught pressure{.is_timed = false};
    for (const VigilLevel& level : vigil.levels) {
        for (int round = 0; round < level.rounds(); ++round) {
            const WaveDef& wave = level.wave_in(round);
            std::vector<float> counts(content.enemies.size());
            for (const WaveEntry& entry : wave.entries) counts[entry.enemy.index] += static_cast<float>(entry.count);
            float weight = 0;
            for (const SpawnEntry& entry : wave.batches.enemies) weight += entry.weight;
            for (const SpawnEntry& entry : wave.batches.enemies)
                counts[entry.enemy.index] +=
                    weight > 0 ? static_cast<float>(wave.batches.total) * entry.weight / weight : 0;
            const auto place = static_cast<float>(pressure.stretches.size());
            share_out(pressure.stretches.emplace_back(
                          Stretch{level.name + ", " + wave.name, place + 0.05F, place + 0.95F, 0,
                                  static_cast<int>(std::lround(std::accumulate(counts.begin(), counts.end(), 0.0F)))}),
                      counts, wave.health, content);
            if (round == level.boss_after) pressure.marks.push_back({place + 0.5F, content.enemies.id_of(level.boss)});
        }
    }
    return pressure;
}

} // namespace

Onslaught pressure_of(const StageDef& stage, const Content& content) {
    if (const auto* vigil = std::get_if<stage_kind::Vigil>(&stage.goal)) return waves_of(*vigil, content);
    const DirectorDef& director = stage.director;
    Onslaught pressure;
    if (director.phases.empty()) return pressure;
    std::set<float> changes;
    for (const Tier& tier : director.tiers) changes.insert(tier.at);
    for (const SpawnPhase& phase : director.phases) changes.insert(phase.at);
    for (const SpawnEvent& event : director.events)
        pressure.marks.push_back({event.at, std::to_string(event.count) + " × " + content.enemies.id_of(event.enemy)});
    if (const auto* eclipse = std::get_if<stage_kind::Eclipse>(&stage.goal))
        pressure.marks.push_back({eclipse->totality, content.enemies.id_of(eclipse->boss)});
    float end = *changes.rbegin();
    for (const Onslaught::Mark& mark : pressure.marks) end = std::max(end, mark.at);
    changes.insert(end + std::max(0.08F * end, 10.0F));

    std::vector<float> counts(content.enemies.size());
    for (auto from = changes.begin(); std::next(from) != changes.end(); ++from) {
        const SpawnPhase* phase = phase_at(director, ticks(*from));
        if (phase == nullptr) continue;
        spawn_weights(director, ticks(*from), counts);
        const float weight = std::accumulate(counts.begin(), counts.end(), 0.0F);
        for (float& count : counts) count *= weight > 0 ? phase->rate / weight : 0;
        share_out(pressure.stretches.emplace_back(Stretch{"", *from, *std::next(from), phase->rate, phase->target}),
                  counts, phase->health, content);
    }
    return pressure;
}

} // namespace totality
