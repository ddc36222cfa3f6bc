/// What a Command does to a player's body.
#pragma once

#include "protocol/command.h"
#include "protocol/event.h"
#include "sim/crowd/queries.h"
#include "sim/players/player.h"
#include "world/terrain.h"

namespace totality {

/// Walks, wades through bodies or dashes, sliding along obstacles; and turns toward the aim.
void move_player(Player& player, const Command& command, const CharacterDef& def, const Terrain& terrain,
                 const Horde& horde, const CombatRules& rules, Tick now);

/// Restores a tick's worth of health and mana.
void recover(Player& player);

void use_ability(Player& player, PlayerId id, const Command& command, const Ability& ability, Tick now,
                 std::vector<Impact>& impacts, std::vector<Happening>& happenings, Events& events);

} // namespace totality
