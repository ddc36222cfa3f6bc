/// Owns the SDL audio device and its mixer. Without a device, the game runs silently.
#pragma once

#include "client/audio/mixer.h"

namespace totality {

class Speaker {
public:
    explicit Speaker(const Content& content);
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    void play(std::span<const Cue> cues, const Tune& tune, Volumes volumes);

private:
    Mixer mixer_;
    std::uint32_t device_ = 0;
};

} // namespace totality
