/// The fixed-timestep accumulator that turns frame time into ticks, for runs and replays alike.
#pragma once

#include "core/tick.h"

namespace totality {

/// Frame time is clamped to this, so that the game slows down after a stall instead of jumping ahead.
constexpr float max_frame_seconds = 0.1F;

class TickClock {
public:
    /// Lets `seconds` pass, and calls `try_step` for each tick that falls due. It returns false if it cannot step. The
    /// clock then keeps at most one tick, so that a wait is not followed by a burst.
    template <class TryStep> void advance(float seconds, TryStep try_step) {
        pending_ += seconds;
        while (pending_ >= tick_seconds && try_step()) pending_ -= tick_seconds;
        pending_ = std::min(pending_, tick_seconds);
    }

    /// Where a frame is drawn: 0 at the previous tick, and 1 at the latest.
    float interpolation() const { return pending_ / tick_seconds; }
    /// For ticks that were stepped without the clock. Frames show the latest one, and the next is due at once.
    void skip_to_latest_tick() { pending_ = tick_seconds; }

private:
    float pending_ = 0; ///< seconds elapsed but not yet simulated
};

} // namespace totality
