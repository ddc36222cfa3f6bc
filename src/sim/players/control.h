/// Applies a Command to a player: movement, aiming and the ability.
#pragma once

#include "protocol/command.h"
#include "sim/combat/combat_context.h"
#include "world/terrain.h"

namespace totality {

/// Walks or dashes, slowed by enemies when walking and sliding along obstacles, and turns toward the aim.
void move_player(Player& player, const Command& command, const CharacterDef& def, const Terrain& terrain,
                 const EnemyQuery& enemy_query, const CombatRules& rules, Tick now);

/// Restores one tick of health and mana.
void regenerate(Player& player);

void use_ability(PlayerId id, const Command& command, const CombatContext& context);

} // namespace totality
