/// The inputs for rendering one frame.
#pragma once

#include "client/palette.h"
#include "client/render/view_projection.h"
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

    const PlayerView& primary_player() const { return local_players.primary_in(view); }
    Color hostile() const { return color_blind ? palette::color_blind_hostile : palette::hostile; }

    /// Returns the interpolated time of the run, in seconds.
    float time() const { return view.now.seconds() - (1 - interpolation) * tick_seconds; }
    float since(Tick when) const { return time() - when.seconds(); }

    template <class V> V interpolate(V position, V step) const { return position - step * (1 - interpolation); }
    Vec2 position_of(const PlayerView& player) const { return interpolate(player.position, player.step); }
};

} // namespace totality
