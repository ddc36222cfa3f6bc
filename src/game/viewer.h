/// One replay as it is watched: it turns frames into ticks at the pace chosen, and seeks.
#pragma once

#include "client/ui/panels.h"
#include "game/vantage.h"
#include "runner/playback.h"

namespace totality {

/// Whatever reads the replay throws BadFile.
class Viewer {
public:
    explicit Viewer(std::shared_ptr<Playback> playback);

    void advance(float seconds, std::vector<Cue>& cues);
    void frame_up(const Settings& settings, float aspect, float seconds);

    /// One of the requests of replays.
    void grant(const Request& request);
    /// Arrives with the last moments' sparks and numbers in the air.
    void seek(Tick moment);

    const ReplayBar& bar() const { return bar_; }
    Spectacle spectacle(const Settings& settings) const;

private:
    /// With a reload of the replay's content.
    void keep_up();
    void step(std::vector<Cue>& cues);

    std::shared_ptr<Playback> playback_;
    std::shared_ptr<const Content> watched_;
    std::optional<Vantage> vantage_;
    ReplayBar bar_;
    float owed_ = 0;
};

} // namespace totality
