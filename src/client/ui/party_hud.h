/// The HUD and menu elements for co-op.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

/// Draws a status strip, a marker and revive progress for each player, in place of the solo vitals and badges.
void draw_party(const UiContext& ui);
/// Draws the spots that players have marked, or arrows to them.
void draw_marks(const UiContext& ui);
/// Labels the screen with the player whose cards, build or stats it shows.
void draw_player_label(const UiContext& ui, bool can_cycle);
/// Shows who has joined and how to join, on the screens before a run.
void draw_joined_players(const UiContext& ui, std::size_t player_count);

} // namespace totality
