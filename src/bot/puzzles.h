/// A bot works a puzzle out from what it sees, by trying every set of presses in its head.
#pragma once

#include "bot/errands.h"

namespace totality {

/// Where to stand next.
Vec2 next_move(const RoomView& room, const Outlook& outlook);

} // namespace totality
