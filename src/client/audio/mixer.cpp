#include "client/audio/mixer.h"

#include "client/audio/synth.h"

namespace totality {
namespace {

constexpr float least_gap = 0.045F * sample_rate;
constexpr float ceiling = 0.95F;
constexpr float recovery = 3.0F / sample_rate;
/// The limiter's threshold for the effects bus and for the warning bus.
constexpr float effects_ceiling = 0.7F;
constexpr std::size_t most_notes = 48;

/// Reduces the gain immediately on a peak, then restores it gradually.
float limited(float sample, float most, float& limiter) {
    limiter = std::min({limiter + recovery / 2, 1.0F, most / std::max(std::abs(sample), most)});
    return sample * limiter;
}

Vec2 ears_for(float pan, float gain) {
    return direction((std::clamp(pan, -1.0F, 1.0F) + 1) * pi / 4) * gain;
}

} // namespace

Mixer::Mixer(const Catalog<SoundDef>& sounds, const Catalog<MusicDef>& music) : sequencer_(music) {
    for (const SoundDef& def : sounds.defs) sounds_.push_back({synthesise(def), def.variation});
}

void Mixer::play(const Cue& cue) {
    if (!cue.sound) return;
    Sound& sound = sounds_[cue.sound.index];
    if (const Voice& last = sound.voices[sound.newest]; last.playing && last.position < least_gap * last.pitch) return;
    sound.newest = (sound.newest + 1) % sound.voices.size();
    const Vec2 ears = ears_for(cue.pan, cue.gain);
    sound.voices[sound.newest] = {true,   0,      cue.pitch * (1 + random_.either_way(sound.variation)),
                                  ears.x, ears.y, cue.urgent};
}

void Mixer::sound_out(Voice& voice, std::span<const float> samples, std::span<float> bus) {
    for (std::size_t i = 0; voice.playing && i + 1 < bus.size(); i += 2, voice.position += voice.pitch) {
        if (voice.position < 0) continue;
        const auto whole = static_cast<std::size_t>(voice.position);
        voice.playing = whole + 1 < samples.size();
        if (!voice.playing) break;
        const float sample = totality::mix(samples[whole], samples[whole + 1],
                                           static_cast<float>(voice.position - static_cast<double>(whole)));
        bus[i] += sample * voice.left;
        bus[i + 1] += sample * voice.right;
    }
}

void Mixer::play_music(std::span<float> bus) {
    notes_.clear();
    sequencer_.advance(bus.size() / 2, notes_);
    for (const auto& [sound, offset, pitch, gain, pan] : notes_)
        if (const Vec2 ears = ears_for(pan, gain); ringing_.size() < most_notes)
            ringing_.emplace_back(sound, Voice{true, -static_cast<double>(offset) * pitch, pitch, ears.x, ears.y});
    for (auto& [sound, voice] : ringing_) sound_out(voice, sounds_[sound.index].samples, bus);
    std::erase_if(ringing_, [](const auto& note) { return !note.second.playing; });
}

void Mixer::mix(std::span<float> out) {
    std::ranges::fill(out, 0);
    urgent_.assign(out.size(), 0);
    music_.assign(out.size(), 0);
    bool is_warning = false;
    for (Sound& sound : sounds_) {
        for (Voice& voice : sound.voices) {
            is_warning = is_warning || (voice.playing && voice.urgent);
            sound_out(voice, sound.samples, voice.urgent ? urgent_ : out);
        }
    }
    play_music(music_);
    for (std::size_t i = 0; i < out.size(); ++i) {
        room_ = std::clamp(room_ + (is_warning ? -10 : 1) * recovery, 0.4F, 1.0F);
        const float effects =
            limited(out[i], effects_ceiling, limiters_[0]) * room_ + limited(urgent_[i], effects_ceiling, limiters_[1]);
        out[i] = limited(effects * volumes_.effects + music_[i] * volumes_.music * (0.5F + 0.5F * room_), ceiling,
                         limiters_[2]);
    }
}

int Mixer::voices_playing() const {
    std::ptrdiff_t count = 0;
    for (const Sound& sound : sounds_) count += std::ranges::count_if(sound.voices, &Voice::playing);
    return static_cast<int>(count);
}

} // namespace totality
