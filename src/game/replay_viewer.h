/// The replay viewer: converts frame time into ticks at the chosen speed, and handles pausing and seeking.
#pragma once

#include "client/ui/replay_bar.h"
#include "game/presentation.h"
#include "game/tick_clock.h"

namespace totality {

class Archive;
class Playback;

/// Any member that reads the replay throws `FileError` on failure.
class ReplayViewer {
public:
    explicit ReplayViewer(std::shared_ptr<Playback> playback);

    void advance(float seconds, std::vector<Cue>& cues);
    /// Plays at its speed, even if it is paused.
    void play_for(float seconds, std::vector<Cue>& cues);
    Presentation& presentation() { return *presentation_; }
    void update_camera(const Settings& settings, float aspect, float seconds);

    /// Playing from the end starts again.
    void toggle_pause();
    /// Doubles the speed, or returns from the fastest to the slowest.
    void cycle_speed();
    /// Seeks ten seconds for each step. Negative steps go back.
    void skip(int steps);
    /// Replays the last half second before the target, so that particles and damage numbers are on screen.
    void seek(Tick target);

    /// The archive may be read only until the viewer is next used.
    const Archive& archive();
    const ReplayBar& bar() const { return bar_; }
    RenderScene render_scene(const Settings& settings) const;

private:
    /// Recreates the presentation if the replay's content has changed.
    void sync_content();
    void step(std::vector<Cue>& cues);

    std::shared_ptr<Playback> playback_;
    std::shared_ptr<const Content> content_;
    std::optional<Presentation> presentation_;
    ReplayBar bar_;
    TickClock clock_;
};

} // namespace totality
