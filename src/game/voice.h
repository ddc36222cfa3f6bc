/// Plays sound and music, and reopens the audio device whenever the content on screen has different sounds.
#pragma once

#include "client/audio/speaker.h"
#include "client/settings.h"
#include "content/load.h"

#include <memory>

namespace totality {

class Voice {
public:
    void play(const std::shared_ptr<const Content>& content, std::span<const Cue> cues, const Tune& tune,
              const Settings& settings) {
        if (std::exchange(content_, content) != content) {
            Hash hash = hash_of_content(*content, SoundDef::kind);
            hash.add(hash_of_content(*content, MusicDef::kind).value);
            if (std::exchange(sounds_, hash) != hash) {
                speaker_.emplace(*content);
                cues = {}; // their ids may refer to the old content or the new
            }
        }
        const auto loudness = [&](int percent) { return square(share_of(settings.volume) * share_of(percent)); };
        speaker_->play(cues, tune, {loudness(settings.effects), loudness(settings.music)});
    }

private:
    std::shared_ptr<const Content> content_;
    Hash sounds_;
    std::optional<Speaker> speaker_;
};

} // namespace totality
