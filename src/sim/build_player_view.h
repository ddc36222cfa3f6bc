/// Fills one player's part of the View.
#pragma once

#include "protocol/view.h"
#include "sim/players/player.h"

namespace totality {

void build_player_view(const Player& player, const Content& content, Tick now, PlayerView& view);

} // namespace totality
