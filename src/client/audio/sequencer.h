/// Plays music's notes, to the sample.
#pragma once

#include "content/content.h"
#include "protocol/view.h"

namespace totality {

/// What should be playing.
struct Tune {
    Id<MusicDef> music;
    float intensity = 0;
    bool boss = false;
    bool hushed = false;
};

Tune tune_for(const View& view, const StageDef& stage, const Content& content, bool paused);

class Sequencer {
public:
    struct Note {
        Id<SoundDef> sound;
        std::size_t offset = 0; ///< in samples, into the block
        float pitch = 1;
        float gain = 0;
        float pan = 0;
    };

    explicit Sequencer(const Catalog<MusicDef>& music);

    /// Other music starts from its beginning, and layers swell and fade.
    void follow(const Tune& tune);
    /// Adds the notes that begin in the next so many samples.
    void advance(std::size_t samples, std::vector<Note>& notes);

private:
    struct Line {
        MusicLayer layer;
        Melody melody;
        double samples_a_step = 0;
        float presence = 0;
    };

    std::vector<std::vector<Line>> pieces_;
    Tune tune_;
    std::int64_t played_ = 0;
};

} // namespace totality
