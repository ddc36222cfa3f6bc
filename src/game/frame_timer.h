/// Measures frame times by drawing, in a hidden window, a run that the caller steps.
#pragma once

#include "game/display.h"

namespace totality {

class FrameTimer {
public:
    /// Drawing every tick would make a run take longer than it does to play.
    static constexpr int ticks_per_frame = 30;

    explicit FrameTimer(const DisplayOptions& options) : display_(options, WindowVisibility::hidden) {}

    /// Call before each new run.
    void begin(std::shared_ptr<const Content> content);
    /// Call after each step. Returns the frame time in milliseconds if a frame was timed.
    std::optional<float> on_step(const Run& run, const Events& events);

private:
    Display display_;
    std::shared_ptr<const Content> content_;
    std::optional<Presentation> presentation_;
    View view_;
    int serial_ = 0;
};

} // namespace totality
