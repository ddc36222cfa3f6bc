#include "client/audio/sequencer.h"

namespace totality {

Tune tune_for(const View& view, const StageDef& stage, const Content& content, bool paused) {
    Tune tune{view.outcome == Outcome::running ? stage.music : Id<MusicDef>{}, view.eclipse};
    tune.boss = std::ranges::any_of(view.champions, [&](const ChampionView& champion) {
        return content.enemies[champion.kind].rank == Rank::boss;
    });
    tune.hushed = paused;
    if (const auto* descent = std::get_if<DescentView>(&view.scene.goal))
        tune.intensity = descent->foes > 0 ? 0.55F + 0.15F * static_cast<float>(descent->floor) : 0;
    if (const auto* vigil = std::get_if<VigilView>(&view.scene.goal))
        tune.intensity = vigil->quiet_for > Tick{}          ? 0
                         : vigil->ember_is != EmberIs::home ? 1
                                                            : 0.45F + 0.4F * view.eclipse;
    tune.intensity = saturate(tune.intensity);
    return tune;
}

Sequencer::Sequencer(const Catalog<MusicDef>& music) {
    for (const MusicDef& def : music.defs) {
        std::vector<Line>& lines = pieces_.emplace_back();
        for (const MusicLayer& layer : def.layers)
            lines.push_back({layer, melody_of(layer.notes), 60.0 * sample_rate * layer.step / def.tempo});
    }
}

void Sequencer::follow(const Tune& tune) {
    if (std::exchange(tune_, tune).music != tune.music) played_ = 0;
}

void Sequencer::advance(std::size_t samples, std::vector<Note>& notes) {
    constexpr float swell_seconds = 2;
    if (!tune_.music) return;
    const auto begin = static_cast<double>(played_);
    played_ += static_cast<std::int64_t>(samples);
    for (auto& [layer, melody, samples_a_step, presence] : pieces_[tune_.music.index]) {
        const bool is_wanted = tune_.intensity >= layer.from && tune_.intensity <= layer.until &&
                               (layer.boss == BossIs::either || (layer.boss == BossIs::present) == tune_.boss);
        const float wanted = !is_wanted ? 0 : tune_.hushed ? 0.55F : 1;
        const float most = begin == 0 ? 1 : static_cast<float>(samples) / (swell_seconds * sample_rate);
        presence += std::clamp(wanted - presence, -most, most);
        for (auto step = static_cast<std::size_t>(std::ceil(begin / samples_a_step));
             presence > 0 && static_cast<double>(step) * samples_a_step < static_cast<double>(played_); ++step)
            for (const int semitones : melody.steps[step % melody.steps.size()])
                notes.push_back(
                    {layer.sound,
                     static_cast<std::size_t>(std::max(static_cast<double>(step) * samples_a_step - begin, 0.0)),
                     std::exp2(static_cast<float>(semitones) / 12), presence * layer.volume, layer.pan});
    }
}

} // namespace totality
