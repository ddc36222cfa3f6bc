/// Mixes sound effects and music into stereo samples. A limiter keeps the output from clipping.
#pragma once

#include "client/audio/sequencer.h"
#include "content/catalog.h"
#include "content/defs/sound_def.h"
#include "core/random.h"

#include "client/audio/music_stream.h"
#include <span>

namespace totality {

struct Cue {
    Id<SoundDef> sound; ///< an empty id is silence
    float pan = 0;      ///< from -1 (left) to 1 (right)
    float gain = 1;
    float pitch = 1;
    bool is_warning = false; ///< other sounds duck while a warning plays
};

/// Bus volumes, from 0 to 1.
struct Volumes {
    float effects = 1;
    float music = 1;
};

class Mixer {
public:
    static constexpr int voices_per_sound = 4;

    explicit Mixer(const Catalog<SoundDef>& sounds, const Catalog<MusicDef>& music = {});

    /// Ignores the cue if the same sound has only just started. If all its voices are busy, it steals the oldest.
    void play(const Cue& cue);

    /// Fills `out` with interleaved left and right samples.
    void mix(std::span<float> out);

    void set_volumes(Volumes volumes) { volumes_ = volumes; }
    void set_music(const MusicState& state);
    int voices_playing() const;

private:
    struct Voice {
        bool playing = false;
        double position = 0;
        float pitch = 1;
        float left = 0;
        float right = 0;
        bool is_warning = false;
    };

    struct Sound {
        std::vector<float> samples;
        float variation = 0;
        std::array<Voice, voices_per_sound> voices{};
        std::size_t newest = 0;
    };

    static void mix_voice(Voice& voice, std::span<const float> samples, std::span<float> bus);
    void play_music(std::span<float> bus);

    std::vector<Sound> sounds_;
    Sequencer sequencer_;
    std::vector<MusicDef> music_;
    MusicState music_state_;
    std::unique_ptr<MusicStream> stream_;
    std::unique_ptr<MusicStream> fading_stream_; ///< of the track before
    std::vector<Sequencer::Note> notes_;
    std::vector<std::pair<Id<SoundDef>, Voice>> note_voices_; ///< music notes that are playing
    std::vector<float> warning_bus_;
    std::vector<float> music_bus_;
    Random random_;
    Volumes volumes_;
    std::array<float, 3> limiters_{1, 1, 1}; ///< gains for effects, warnings and the master bus
    float duck_gain_ = 1;                    ///< falls while a warning plays
};

} // namespace totality
