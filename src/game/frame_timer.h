/// Draws a run that something else is playing, unseen, to time its frames.
#pragma once

#include "game/display.h"

namespace totality {

class FrameTimer {
public:
    /// Drawing every tick would make a run take longer than it does to play.
    static constexpr int ticks_a_frame = 30;

    explicit FrameTimer(const DisplayOptions& options) : display_(options, Presence::hidden) {}

    /// Before each new run.
    void begin(std::shared_ptr<const Content> content);
    /// After each step. Returns the milliseconds that its frame took, if it has one.
    std::optional<float> witness(const Run& run, const Events& events);

private:
    Display display_;
    std::shared_ptr<const Content> content_;
    std::optional<Vantage> vantage_;
    View view_;
    int serial_ = 0;
};

} // namespace totality
