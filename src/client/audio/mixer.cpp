#include "client/audio/mixer.h"

#include "client/audio/synth.h"

namespace totality {
namespace {

constexpr float min_retrigger_samples = 0.045F * sample_rate;
constexpr float master_ceiling = 0.95F;
constexpr float recovery_per_sample = 3.0F / sample_rate;
/// The limiter's threshold for the effects bus and for the warning bus.
constexpr float effects_ceiling = 0.7F;
constexpr std::size_t max_note_voices = 48;

/// Reduces the gain immediately on a peak, then restores it gradually.
float apply_limiter(float sample, float threshold, float& limiter) {
    limiter = std::min({limiter + recovery_per_sample / 2, 1.0F, threshold / std::max(std::abs(sample), threshold)});
    return sample * limiter;
}

Vec2 stereo_gains(float pan, float gain) {
    return unit_vector((std::clamp(pan, -1.0F, 1.0F) + 1) * pi / 4) * gain;
}

} // namespace

Mixer::Mixer(const Catalog<SoundDef>& sounds, const Catalog<MusicDef>& music) : sequencer_(music), music_(music.defs) {
    for (const SoundDef& def : sounds.defs) sounds_.push_back({synthesise(def), def.variation});
}

void Mixer::play(const Cue& cue) {
    if (!cue.sound) return;
    Sound& sound = sounds_[cue.sound.index];
    if (const Voice& last = sound.voices[sound.newest];
        last.playing && last.position < min_retrigger_samples * last.pitch)
        return;
    sound.newest = (sound.newest + 1) % sound.voices.size();
    const Vec2 gains = stereo_gains(cue.pan, cue.gain);
    sound.voices[sound.newest] = {true,    0,       cue.pitch * (1 + random_.symmetric(sound.variation)),
                                  gains.x, gains.y, cue.is_warning};
}

void Mixer::mix_voice(Voice& voice, std::span<const float> samples, std::span<float> bus) {
    for (std::size_t i = 0; voice.playing && i + 1 < bus.size(); i += 2, voice.position += voice.pitch) {
        if (voice.position < 0) continue;
        const auto sample_index = static_cast<std::size_t>(voice.position);
        voice.playing = sample_index + 1 < samples.size();
        if (!voice.playing) break;
        const float sample = totality::mix(samples[sample_index], samples[sample_index + 1],
                                           static_cast<float>(voice.position - static_cast<double>(sample_index)));
        bus[i] += sample * voice.left;
        bus[i + 1] += sample * voice.right;
    }
}

void Mixer::set_music(const MusicState& state) {
    sequencer_.set_music(state);
    if (std::exchange(music_state_, state).music == state.music) return;
    if (stream_) fading_stream_ = std::move(stream_);
    if (state.music && !music_[state.music.index].recording.bytes().empty())
        stream_ = std::make_unique<MusicStream>(music_[state.music.index]);
}

void Mixer::play_music(std::span<float> bus) {
    if (stream_) stream_->mix_into(bus, music_state_.paused ? paused_music_gain : 1);
    if (fading_stream_ && !fading_stream_->is_silent()) fading_stream_->mix_into(bus, 0);
    notes_.clear();
    sequencer_.advance(bus.size() / 2, notes_);
    for (const auto& [sound, offset, pitch, gain, pan] : notes_)
        if (const Vec2 gains = stereo_gains(pan, gain); note_voices_.size() < max_note_voices)
            note_voices_.emplace_back(sound,
                                      Voice{true, -static_cast<double>(offset) * pitch, pitch, gains.x, gains.y});
    for (auto& [sound, voice] : note_voices_) mix_voice(voice, sounds_[sound.index].samples, bus);
    std::erase_if(note_voices_, [](const auto& note) { return !note.second.playing; });
}

void Mixer::mix(std::span<float> out) {
    std::ranges::fill(out, 0);
    warning_bus_.assign(out.size(), 0);
    music_bus_.assign(out.size(), 0);
    bool warning_playing = false;
    for (Sound& sound : sounds_) {
        for (Voice& voice : sound.voices) {
            warning_playing = warning_playing || (voice.playing && voice.is_warning);
            mix_voice(voice, sound.samples, voice.is_warning ? warning_bus_ : out);
        }
    }
    play_music(music_bus_);
    for (std::size_t i = 0; i < out.size(); ++i) {
        duck_gain_ = std::clamp(duck_gain_ + (warning_playing ? -10 : 1) * recovery_per_sample, 0.4F, 1.0F);
        const float effects = apply_limiter(out[i], effects_ceiling, limiters_[0]) * duck_gain_ +
                              apply_limiter(warning_bus_[i], effects_ceiling, limiters_[1]);
        out[i] = apply_limiter(effects * volumes_.effects + music_bus_[i] * volumes_.music * (0.5F + 0.5F * duck_gain_),
                               master_ceiling, limiters_[2]);
    }
}

int Mixer::voices_playing() const {
    std::ptrdiff_t count = 0;
    for (const Sound& sound : sounds_) count += std::ranges::count_if(sound.voices, &Voice::playing);
    return static_cast<int>(count);
}

} // namespace totality
