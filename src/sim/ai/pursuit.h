/// How the horde finds its way to the players.
#pragma once

#include "sim/players/player.h"
#include "world/flow_field.h"

namespace totality {

/// The way to one player. How old it is affects play, so it is state.
struct Trail {
    FlowField flow;
    Tick renewed = long_ago;
    Vec2 goal;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::flow>("flow"), field<&S::renewed>("renewed"), field<&S::goal>("goal")};
    }
};

/// Whether a way to `old_goal`, found at `renewed`, is due to be found again.
bool is_stale(Tick renewed, Vec2 old_goal, Vec2 goal, bool map_changed, const ThinkingRules& rules, Tick now);

/// One trail for each player.
void renew_trails(std::span<Trail> trails, std::span<const Player> players, const Terrain& terrain,
                  const ThinkingRules& rules, Tick now, std::vector<std::uint32_t>& frontier);

/// The distances from the party at which thinking becomes simpler, and stops.
struct Detail {
    float full = 0;
    float awake = 0;
};

/// Steers the enemies whose turn it is. Turns are staggered by slot, and each makes up for the time since the last.
/// Those too far away fall asleep and are added to `stragglers`. Only enemies that go with the flow are steered here.
void steer_horde(Enemies& enemies, const Catalog<EnemyDef>& defs, std::span<const Player> players,
                 std::span<const Trail> trails, Detail detail, const ThinkingRules& rules, Tick now,
                 std::vector<EnemyHandle>& stragglers);

/// Turns one enemy toward its wish, as far as the time since it last thought allows.
void steer_enemy(Enemies& enemies, std::uint32_t slot, const EnemyDef& def, Vec2 target, Vec2 via, Tick now);

} // namespace totality
