/// Keeps a stage's boss in the fight: it falls from the sky near a player, and leaps back whenever it is left behind.
/// Its body is at its landing position from the start of a fall, and only the View shows it in the air.
#pragma once

#include "protocol/event.h"
#include "sim/ai/ai_state.h"
#include "sim/tick_context.h"

namespace totality {

/// Open ground in sight of `player`, as near to `bearing` as possible. Empty if there is none, or if bosses do not
/// land.
std::optional<Vec2> find_landing_position(const Terrain& terrain, Vec2 player, float bearing, const EnemyDef& boss,
                                          const BossRules& rules);

/// The boss does nothing until it lands.
void begin_fall(AiState& ai, Enemy& boss, Vec2 from, const Content& content, Tick now);

/// Starts leaps, cancels the contact damage of a boss in the air, and knocks enemies back from one that lands.
void update_boss_landings(AiStates& ai_states, Enemies& enemies, const TickContext& context,
                          std::vector<Teleport>& teleports, std::vector<PlayerDamage>& player_damage, Events& events);

} // namespace totality
