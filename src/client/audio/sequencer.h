/// Schedules the notes of layered music with sample accuracy.
#pragma once

#include "client/staging.h"
#include "content/content.h"
#include "protocol/view.h"

namespace totality {

constexpr float paused_music_gain = 0.55F;

/// Selects the track and which of its layers play.
struct MusicState {
    Id<MusicDef> music;
    float intensity = 0;
    bool boss = false;
    bool paused = false;
};

MusicState music_state_for(const View& view, const StageDef& stage, const Content& content, const Staging& staging,
                           bool paused);

class Sequencer {
public:
    struct Note {
        Id<SoundDef> sound;
        std::size_t offset = 0; ///< in samples from the start of the block
        float pitch = 1;
        float gain = 0;
        float pan = 0;
    };

    explicit Sequencer(const Catalog<MusicDef>& music);

    /// A different track starts from its beginning. Within a track, layers fade in and out.
    void set_music(const MusicState& state);
    /// Appends the notes that begin within the next `samples` samples.
    void advance(std::size_t samples, std::vector<Note>& notes);

private:
    struct LayerState {
        MusicLayer layer;
        Melody melody;
        double samples_per_step = 0;
        float fade_gain = 0;
    };

    std::vector<std::vector<LayerState>> tracks_;
    MusicState state_;
    std::int64_t samples_played_ = 0;
};

} // namespace totality
