/// Plays a music file in a loop, decoding and resampling it as it goes.
#pragma once

#include "content/assets/audio_stream.h"
#include "content/defs/music_def.h"
#include "core/vec.h"

#include <vector>

namespace totality {

class MusicStream {
public:
    explicit MusicStream(const MusicDef& def);

    /// Adds to interleaved left and right samples, while its gain moves toward `target_gain`.
    void mix_into(std::span<float> bus, float target_gain);
    bool is_silent() const { return gain_ == 0; }

private:
    Vec2 next_frame();
    void refill();

    AssetData file_;
    AudioStream stream_;
    float volume_;
    float loop_from_;
    bool is_playable_;
    std::vector<float> decoded_;
    std::size_t decoded_frames_ = 0;
    std::size_t next_ = 0;
    std::array<Vec2, 4> window_{}; ///< the output lies between the middle two frames
    double fraction_ = 3;
    float gain_ = 0;
};

} // namespace totality
