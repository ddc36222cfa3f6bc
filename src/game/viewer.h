/// The replay viewer: converts frame time into ticks at the chosen speed, and handles pausing and seeking.
#pragma once

#include "client/ui/panels.h"
#include "game/vantage.h"
#include "runner/playback.h"

namespace totality {

/// Any member that reads the replay throws `BadFile` on failure.
class Viewer {
public:
    explicit Viewer(std::shared_ptr<Playback> playback);

    void advance(float seconds, std::vector<Cue>& cues);
    void frame_up(const Settings& settings, float aspect, float seconds);

    /// Handles a replay control: pause, speed or seek.
    void grant(const Request& request);
    /// Replays the last half second before the target, so that particles and damage numbers are on screen.
    void seek(Tick moment);

    const ReplayBar& bar() const { return bar_; }
    Spectacle spectacle(const Settings& settings) const;

private:
    /// Recreates the presentation if the replay's content has changed.
    void keep_up();
    void step(std::vector<Cue>& cues);

    std::shared_ptr<Playback> playback_;
    std::shared_ptr<const Content> watched_;
    std::optional<Vantage> vantage_;
    ReplayBar bar_;
    float owed_ = 0;
};

} // namespace totality
