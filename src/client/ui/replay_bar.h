/// The replay viewer's controls.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

constexpr float replay_bar_top = 240;

Panel replay_panel(ReplayBar bar);
void draw_replay_bar(const UiContext& ui, const Panel& panel);

} // namespace totality
