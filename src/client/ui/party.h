/// What the screens show of a party of two or more.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

/// Whether the camera's key shows the next player's side of a screen.
constexpr bool turns_between_seats(Screen screen) {
    return is_among(screen, {Screen::pause, Screen::build, Screen::results});
}

/// In place of one player's vitals and badges: a strip for each, their marks, and their revivals.
void draw_party(const Page& page);
/// Whose cards, build or figures these are.
void draw_whose(const Page& page, bool can_turn);
/// On the screens before a run: who has joined, and how another does.
void draw_seats(const Page& page, std::size_t seats);

} // namespace totality
