/// The HUD and menu elements for local co-op.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

/// Returns whether the camera key switches this screen to the next player.
constexpr bool turns_between_seats(Screen screen) {
    return is_among(screen, {Screen::pause, Screen::build, Screen::results});
}

/// Draws a status strip, a marker and revive progress for each player, in place of the solo vitals and badges.
void draw_party(const Page& page);
/// Labels the screen with the player whose cards, build or stats it shows.
void draw_whose(const Page& page, bool can_turn);
/// Shows who has joined and how to join, on the screens before a run.
void draw_seats(const Page& page, std::size_t seats);

} // namespace totality
