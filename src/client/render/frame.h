/// Everything that one picture is drawn from.
#pragma once

#include "client/feedback.h"
#include "client/palette.h"
#include "client/render/lens.h"

namespace totality {

struct Frame {
    const View& view;
    const Feedback& feedback;
    Lens lens;
    float between = 1; ///< how far this picture is from the tick before the view's to the view's own
    float clock = 0;   ///< seconds, for what moves even while the run is paused
    float effect_opacity = 1;
    bool flashes = true;
    bool color_blind = false;

    Color hostile() const { return color_blind ? palette::plain_hostile : palette::hostile; }

    /// The run's time in this picture, in seconds.
    float time() const { return view.now.seconds() - (1 - between) * tick_seconds; }
    float since(Tick moment) const { return time() - moment.seconds(); }

    template <class V> V blend(V position, V step) const { return position - step * (1 - between); }
    Vec2 position_of(const PlayerView& player) const { return blend(player.position, player.step); }
};

} // namespace totality
