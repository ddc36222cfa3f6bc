/// What enemies navigate by: the map and the players, and how far from them they stay awake.
#pragma once

#include "sim/crowd/enemies.h"
#include "sim/players/player.h"
#include "world/terrain.h"

namespace totality {

/// The map and the players, as the crowd takes them. A player's index is their target's.
class CrowdScene {
public:
    CrowdScene(const Terrain& terrain, std::span<const Player> players, Tick now);

    const TcMap* map() const { return &map_; }
    /// It points into this.
    TcStep step() const { return {.map = &map_, .targets = targets_.data(), .target_count = target_count_}; }

private:
    TcMap map_;
    std::array<TcTarget, max_players> targets_{};
    std::uint32_t target_count_;
};

/// Whether a path to `old_goal`, computed at `updated_at`, should be recomputed.
bool is_path_stale(Tick updated_at, Vec2 old_goal, Vec2 goal, bool map_changed, const AiRules& rules, Tick now);

/// The state that enemy navigation reads.
struct NavContext {
    const Content& content;
    const Terrain& terrain;
    std::span<const Player> players;
    float awake_distance; ///< from the nearest player, beyond which the director's enemies sleep
    Tick now;
};

/// The next point on the flow field's route to a player.
Vec2 next_waypoint(Bodies& bodies, const CrowdScene& scene, Id<EnemyDef> kind, Vec2 from, PlayerId target);

/// Lists some of the director's sleeping enemies, so that it can move them back. Each is checked every few ticks.
void find_stragglers(const Enemies& enemies, const NavContext& nav, std::vector<EnemyHandle>& stragglers);

} // namespace totality
