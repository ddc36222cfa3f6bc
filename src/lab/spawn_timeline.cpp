#include "lab/spawn_timeline.h"

#include "content/modes/mode_content.h"
#include "sim/director/director.h"

#include <numeric>
#include <set>

namespace totality {
namespace {

/// `counts` is indexed by enemy kind.
void add_enemy_health(SpawnSegment& segment, std::span<const float> counts, float health_scale,
                      const Content& content) {
    for (std::size_t i = 0; i < counts.size(); ++i)
        if (const EnemyDef& def = content.enemies.defs[i]; counts[i] > 0)
            segment.by_enemy.push_back({content.enemies.ids[i], def.color,
                                        counts[i] * def.health * (def.rank == EnemyRank::common ? health_scale : 1)});
}

SpawnTimeline wave_timeline_of(std::span<const ScriptedWave> waves, const Content& content) {
    SpawnTimeline timeline{.is_timed = false};
    for (const ScriptedWave& scripted : waves) {
        const WaveDef& wave = scripted.wave;
        std::vector<float> counts(content.enemies.size());
        for (const WaveEntry& entry : wave.entries) counts[entry.enemy.index] += static_cast<float>(entry.count);
        float weight = 0;
        for (const SpawnEntry& entry : wave.batches.enemies) weight += entry.weight;
        for (const SpawnEntry& entry : wave.batches.enemies)
            counts[entry.enemy.index] +=
                weight > 0 ? static_cast<float>(wave.batches.total) * entry.weight / weight : 0;
        const auto wave_index = static_cast<float>(timeline.segments.size());
        add_enemy_health(
            timeline.segments.emplace_back(SpawnSegment{
                std::string{scripted.level_name} + ", " + wave.name, wave_index + 0.05F, wave_index + 0.95F, 0,
                static_cast<int>(std::lround(std::accumulate(counts.begin(), counts.end(), 0.0F)))}),
            counts, wave.health, content);
        if (scripted.boss) timeline.markers.push_back({wave_index + 0.5F, content.enemies.id_of(scripted.boss)});
    }
    return timeline;
}

} // namespace

SpawnTimeline spawn_timeline_of(const StageDef& stage, const Content& content) {
    const ModeContent& mode = mode_content(stage);
    if (const std::vector<ScriptedWave> waves = mode.waves(stage); !waves.empty())
        return wave_timeline_of(waves, content);
    const DirectorDef& director = stage.director;
    SpawnTimeline timeline;
    if (director.phases.empty()) return timeline;
    std::set<float> changes;
    for (const SpawnTier& tier : director.tiers) changes.insert(tier.at);
    for (const SpawnPhase& phase : director.phases) changes.insert(phase.at);
    for (const SpawnEvent& event : director.events)
        timeline.markers.push_back(
            {event.at, std::to_string(event.count) + " × " + content.enemies.id_of(event.enemy)});
    if (const std::optional<TimedBoss> boss = mode.timed_boss(stage))
        timeline.markers.push_back({boss->at, content.enemies.id_of(boss->enemy)});
    float end = *changes.rbegin();
    for (const SpawnTimeline::Marker& marker : timeline.markers) end = std::max(end, marker.at);
    changes.insert(end + std::max(0.08F * end, 10.0F));

    std::vector<float> counts(content.enemies.size());
    for (auto from = changes.begin(); std::next(from) != changes.end(); ++from) {
        const SpawnPhase* phase = phase_at(director, ticks(*from));
        if (phase == nullptr) continue;
        spawn_weights(director, ticks(*from), counts);
        const float weight = std::accumulate(counts.begin(), counts.end(), 0.0F);
        for (float& count : counts) count *= weight > 0 ? phase->rate / weight : 0;
        add_enemy_health(
            timeline.segments.emplace_back(SpawnSegment{"", *from, *std::next(from), phase->rate, phase->target}),
            counts, phase->health, content);
    }
    return timeline;
}

} // namespace totality
