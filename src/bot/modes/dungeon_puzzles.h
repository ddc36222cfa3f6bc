/// Solves dungeon puzzles for a bot, from the View alone, by brute force over every set of presses.
#pragma once

#include "bot/goals.h"

namespace totality {

/// Returns the position to move to next.
Vec2 next_puzzle_position(const RoomView& room, const BotContext& context);

} // namespace totality
