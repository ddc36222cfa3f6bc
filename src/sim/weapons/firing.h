/// Cooldowns and targeting: when a player's weapons are used, and at what.
#pragma once

#include "protocol/command.h"
#include "protocol/event.h"
#include "sim/crowd/queries.h"
#include "sim/players/player.h"

namespace totality {

/// The primary is used while the fire button is held and mana lasts; the others whenever they are ready.
void fire_weapons(Player& player, PlayerId id, const Command& command, const Content& content, const Horde& horde,
                  Tick now, Random& random, std::vector<Shot>& shots, Events& events);

} // namespace totality
