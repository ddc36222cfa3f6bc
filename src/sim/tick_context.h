/// The read-only state that most systems need. Whatever a system writes is a separate parameter.
#pragma once

#include "sim/crowd/enemy_query.h"
#include "sim/players/player.h"
#include "world/terrain.h"

namespace totality {

/// These are references, not copies: a system that also takes the players or the enemies to write sees its changes
/// here.
struct TickContext {
    const Content& content;
    const Terrain& terrain;
    const EnemyQuery& enemy_query;
    std::span<const Player> players;
    Tick now;

    const CombatRules& combat_rules() const { return content.rules().combat; }
};

} // namespace totality
