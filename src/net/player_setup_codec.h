/// The bytes of a `PlayerSetup` in a claim for a seat.
#pragma once

#include "content/content.h"
#include "protocol/player_setup.h"

namespace totality {

/// If a mod locks more than a claim has room for, nothing is locked.
std::string encode_player_setup(PlayerSetup setup);
/// Returns none if the bytes are invalid.
std::optional<PlayerSetup> decode_player_setup(std::string_view bytes, const Content& content);

} // namespace totality
