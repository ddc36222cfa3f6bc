/// Samples the facts that formulas and conditions read. Call `refresh_stats` after any of these.
#pragma once

#include "sim/crowd/enemy_query.h"
#include "sim/players/player.h"

namespace totality {

struct State;

/// Call once a tick, after the player has moved.
void sample_player_facts(Player& player, bool is_firing, const EnemyQuery& enemy_query, const Content& content,
                         Tick now);
/// Samples again the health, mana and coins, which can change while time is stopped.
void sample_resources(Player& player);
/// Gives every player the run's facts. Does nothing for content that has no formulas.
void sample_run_facts(State& state, const Content& content);

} // namespace totality
