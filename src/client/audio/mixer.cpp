#include "client/audio/mixer.h"

#include "client/audio/synth.h"

namespace totality {
namespace {

constexpr float least_gap = 0.045F * sample_rate;
constexpr float ceiling = 0.95F;
constexpr float recovery = 3.0F / sample_rate;

} // namespace

Mixer::Mixer(const Catalog<SoundDef>& sounds) {
    for (const SoundDef& def : sounds.defs) sounds_.push_back({synthesise(def), def.variation});
}

void Mixer::play(const Cue& cue) {
    if (!cue.sound) return;
    Sound& sound = sounds_[cue.sound.index];
    if (const Voice& last = sound.voices[sound.newest]; last.playing && last.position < least_gap * last.pitch) return;
    sound.newest = (sound.newest + 1) % sound.voices.size();
    const Vec2 ears = direction((std::clamp(cue.pan, -1.0F, 1.0F) + 1) * pi / 4) * cue.gain;
    sound.voices[sound.newest] = {true, 0, cue.pitch * (1 + random_.either_way(sound.variation)), ears.x, ears.y};
}

void Mixer::mix(std::span<float> out) {
    std::ranges::fill(out, 0);
    for (Sound& sound : sounds_) {
        for (Voice& voice : sound.voices) {
            for (std::size_t i = 0; voice.playing && i + 1 < out.size(); i += 2) {
                const auto whole = static_cast<std::size_t>(voice.position);
                voice.playing = whole + 1 < sound.samples.size();
                if (!voice.playing) break;
                const float sample = totality::mix(sound.samples[whole], sound.samples[whole + 1],
                                                   voice.position - static_cast<float>(whole)) *
                                     volume_;
                out[i] += sample * voice.left;
                out[i + 1] += sample * voice.right;
                voice.position += voice.pitch;
            }
        }
    }
    // The limiter ducks at once for a peak, and comes back over a third of a second.
    for (float& sample : out) {
        limiter_ = std::min({limiter_ + recovery / 2, 1.0F, ceiling / std::max(std::abs(sample), ceiling)});
        sample *= limiter_;
    }
}

int Mixer::voices_playing() const {
    std::ptrdiff_t count = 0;
    for (const Sound& sound : sounds_) count += std::ranges::count_if(sound.voices, &Voice::playing);
    return static_cast<int>(count);
}

} // namespace totality
