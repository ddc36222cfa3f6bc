/// Solves dungeon puzzles for a bot, from the View alone, by brute force over every set of presses.
#pragma once

#include "bot/errands.h"

namespace totality {

/// Returns the position to move to next.
Vec2 next_move(const RoomView& room, const Outlook& outlook);

} // namespace totality
