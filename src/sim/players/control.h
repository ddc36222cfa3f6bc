/// Applies a Command to a player: movement, aiming and the ability.
#pragma once

#include "protocol/command.h"
#include "protocol/event.h"
#include "sim/combat/trigger_events.h"
#include "sim/crowd/enemy_query.h"
#include "sim/players/player.h"
#include "world/terrain.h"

namespace totality {

/// Walks or dashes, slowed by enemies when walking and sliding along obstacles, and turns toward the aim.
void move_player(Player& player, const Command& command, const CharacterDef& def, const Terrain& terrain,
                 const EnemyQuery& enemy_query, const CombatRules& rules, Tick now);

/// Restores one tick of health and mana.
void regenerate(Player& player);

void use_ability(std::span<Player> players, PlayerId id, const Command& command, const Content& content, Tick now,
                 const BeforeTriggers& before, std::vector<EffectRequest>& effects,
                 std::vector<TriggerEvent>& trigger_events, Events& events);

} // namespace totality
