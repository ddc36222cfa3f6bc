/// The inputs for rendering one frame.
#pragma once

#include "client/palette.h"
#include "client/render/view_projection.h"
#include "client/staging.h"
#include "client/vfx.h"

namespace totality {

struct Frame {
    const View& view;
    const Vfx& vfx;
    ViewProjection projection;
    float interpolation = 1; ///< 0 at the previous tick, 1 at the view's tick
    float clock = 0;         ///< seconds, for animation that continues while the run is paused
    float effect_opacity = 1;
    bool flashes = true;
    bool color_blind = false;
    LocalPlayers local_players{};
    Staging staging{};
    bool reduce_motion = false;
    bool shows_markers = true; ///< false for a photograph

    const PlayerView& primary_player() const { return local_players.primary_in(view); }
    Color hostile() const { return color_blind ? palette::color_blind_hostile : palette::hostile; }

    /// Returns the interpolated time of the run, in seconds.
    float time() const { return view.now.seconds() - (1 - interpolation) * tick_seconds + staging.overtime; }
    float since(Tick when) const { return time() - when.seconds(); }

    float eclipse() const { return staging.key.eclipse.value_or(view.eclipse); }
    /// Whether enemies are frozen by something other than a cutscene.
    bool shows_frost() const { return view.frozen_for > Tick{} && view.now >= view.cutscene.safe_until; }

    /// After a run's end, things drift on for a short way.
    template <class V> V interpolate(V position, V step) const {
        return position + step * (interpolation - 1 + ticks_per_second * staging.overtime / (1 + 3 * staging.overtime));
    }
    Vec2 position_of(const PlayerView& player) const { return player.position - player.step * (1 - interpolation); }
};

} // namespace totality
