/// A speaker that always has the sounds of the content on screen.
#pragma once

#include "client/audio/speaker.h"
#include "client/settings.h"
#include "content/load.h"

#include <memory>

namespace totality {

class Voice {
public:
    /// `volume` is as in Settings.
    void play(const std::shared_ptr<const Content>& content, std::span<const Cue> cues, int volume) {
        if (std::exchange(content_, content) != content) {
            const Hash hash = hash_of_content(*content, SoundDef::kind);
            if (std::exchange(sounds_, hash) != hash) {
                speaker_.emplace(content->sounds);
                cues = {}; // they may be of either
            }
        }
        speaker_->play(cues, square(static_cast<float>(volume) / Settings::loudest));
    }

private:
    std::shared_ptr<const Content> content_;
    Hash sounds_;
    std::optional<Speaker> speaker_;
};

} // namespace totality
