/// The inputs for rendering one frame.
#pragma once

#include "client/feedback.h"
#include "client/palette.h"
#include "client/render/lens.h"

namespace totality {

struct Frame {
    const View& view;
    const Feedback& feedback;
    Lens lens;
    float between = 1; ///< 0 at the previous tick, 1 at the view's tick
    float clock = 0;   ///< seconds, for animation that continues while the run is paused
    float effect_opacity = 1;
    bool flashes = true;
    bool color_blind = false;

    Color hostile() const { return color_blind ? palette::plain_hostile : palette::hostile; }

    /// Returns the interpolated time of the run, in seconds.
    float time() const { return view.now.seconds() - (1 - between) * tick_seconds; }
    float since(Tick moment) const { return time() - moment.seconds(); }

    template <class V> V blend(V position, V step) const { return position - step * (1 - between); }
    Vec2 position_of(const PlayerView& player) const { return blend(player.position, player.step); }
};

} // namespace totality
