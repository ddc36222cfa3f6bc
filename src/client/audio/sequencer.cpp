#include "client/audio/sequencer.h"

#include "client/has_boss.h"
#include "client/modes/mode_presenter.h"

namespace totality {

MusicState music_state_for(const View& view, const StageDef& stage, const Content& content, const Staging& staging,
                           bool paused) {
    if (staging.cutscene != nullptr) return {.music = staging.cutscene->music, .intensity = 1, .paused = paused};
    MusicState state{view.outcome == Outcome::running ? stage.music : Id<MusicDef>{},
                     saturate(mode_presenter(stage).music_intensity(view))};
    state.boss = has_boss(view, content);
    state.paused = paused;
    return state;
}

Sequencer::Sequencer(const Catalog<MusicDef>& music) {
    for (const MusicDef& def : music.defs) {
        std::vector<LayerState>& layer_states = tracks_.emplace_back();
        for (const MusicLayer& layer : def.layers)
            layer_states.push_back({layer, parse_melody(layer.notes), 60.0 * sample_rate * layer.step / def.tempo});
    }
}

void Sequencer::set_music(const MusicState& state) {
    if (std::exchange(state_, state).music != state.music) samples_played_ = 0;
}

void Sequencer::advance(std::size_t samples, std::vector<Note>& notes) {
    constexpr float fade_seconds = 2;
    if (!state_.music) return;
    const auto begin = static_cast<double>(samples_played_);
    samples_played_ += static_cast<std::int64_t>(samples);
    for (auto& [layer, melody, samples_per_step, fade_gain] : tracks_[state_.music.index]) {
        const bool is_active =
            state_.intensity >= layer.from && state_.intensity <= layer.until &&
            (layer.boss == BossPresence::either || (layer.boss == BossPresence::present) == state_.boss);
        const float target_gain = !is_active ? 0 : state_.paused ? paused_music_gain : 1;
        const float max_change = begin == 0 ? 1 : static_cast<float>(samples) / (fade_seconds * sample_rate);
        fade_gain += std::clamp(target_gain - fade_gain, -max_change, max_change);
        for (auto step = static_cast<std::size_t>(std::ceil(begin / samples_per_step));
             fade_gain > 0 && static_cast<double>(step) * samples_per_step < static_cast<double>(samples_played_);
             ++step)
            for (const int semitones : melody.steps[step % melody.steps.size()])
                notes.push_back(
                    {layer.sound,
                     static_cast<std::size_t>(std::max(static_cast<double>(step) * samples_per_step - begin, 0.0)),
                     std::exp2(static_cast<float>(semitones) / 12), fade_gain * layer.volume, layer.pan});
    }
}

} // namespace totality
