/// Adds the playing sounds together. The mix never clips.
#pragma once

#include "content/catalog.h"
#include "content/sound_def.h"
#include "core/random.h"

#include <span>

namespace totality {

struct Cue {
    Id<SoundDef> sound; ///< none is silence
    float pan = 0;      ///< from -1 at the left to 1
    float gain = 1;
    float pitch = 1;
};

class Mixer {
public:
    static constexpr int voices_a_sound = 4;

    explicit Mixer(const Catalog<SoundDef>& sounds);

    /// Dropped if that sound has only just started; with all its voices busy, it takes the oldest.
    void play(const Cue& cue);

    /// Fills left and right samples in turn.
    void mix(std::span<float> out);

    void set_volume(float volume) { volume_ = volume; }
    int voices_playing() const;

private:
    struct Voice {
        bool playing = false;
        float position = 0;
        float pitch = 1;
        float left = 0;
        float right = 0;
    };

    struct Sound {
        std::vector<float> samples;
        float variation = 0;
        std::array<Voice, voices_a_sound> voices{};
        std::size_t newest = 0;
    };

    std::vector<Sound> sounds_;
    Random random_;
    float volume_ = 1;
    float limiter_ = 1;
};

} // namespace totality
