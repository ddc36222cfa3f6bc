/// Plays sound and music, and reopens the audio device whenever the content on screen has different sounds.
#pragma once

#include "client/audio/audio_device.h"
#include "client/settings.h"
#include "content/loading/load_content.h"

#include <memory>

namespace totality {

class AudioSystem {
public:
    void play(const std::shared_ptr<const Content>& content, std::span<const Cue> cues, const MusicState& music_state,
              const Settings& settings) {
        if (std::exchange(content_, content) != content) {
            Hash hash = hash_of_content(*content, SoundDef::kind);
            hash.add(hash_of_content(*content, MusicDef::kind).value);
            if (std::exchange(sounds_hash_, hash) != hash) {
                device_.emplace(*content);
                cues = {}; // their ids may refer to the old content or the new
            }
        }
        const auto gain = [&](int percent) {
            return square(percent_to_fraction(settings.volume) * percent_to_fraction(percent));
        };
        device_->play(cues, music_state, {gain(settings.effects), gain(settings.music)});
    }

private:
    std::shared_ptr<const Content> content_;
    Hash sounds_hash_;
    std::optional<AudioDevice> device_;
};

} // namespace totality
