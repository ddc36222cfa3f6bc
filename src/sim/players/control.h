/// What a Command does to a player's body.
#pragma once

#include "protocol/command.h"
#include "sim/combat/arena.h"
#include "world/terrain.h"

namespace totality {

/// Walks, wades through bodies or dashes, sliding along obstacles; and turns toward the aim.
void move_player(Player& player, const Command& command, const CharacterDef& def, const Terrain& terrain,
                 const Horde& horde, const CombatRules& rules, Tick now);

/// Restores a tick's worth of health and mana.
void recover(Player& player);

void use_ability(PlayerId id, const Command& command, const Arena& arena);

} // namespace totality
