/// Owns the SDL audio device and its mixer. Without a device, the game runs silently.
#pragma once

#include "client/audio/mixer.h"

namespace totality {

class AudioDevice {
public:
    explicit AudioDevice(const Content& content);
    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;
    ~AudioDevice();

    void play(std::span<const Cue> cues, const MusicState& music_state, Volumes volumes);

private:
    Mixer mixer_;
    std::uint32_t device_ = 0;
};

} // namespace totality
