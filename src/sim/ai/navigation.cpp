#include "sim/ai/navigation.h"

namespace totality {

CrowdScene::CrowdScene(const Terrain& terrain, std::span<const Player> players, Tick now)
    : map_(terrain.crowd_map()), target_count_(static_cast<std::uint32_t>(players.size())) {
    const bool is_anyone_alive = std::ranges::any_of(players, &Player::alive);
    for (std::size_t i = 0; i < players.size(); ++i) {
        const Player& player = players[i];
        targets_[i] = {to_crowd(player.position), to_crowd(player.step / tick_seconds),
                       player.can_be_hit(now) ? player.radius : 0, is_anyone_alive ? !player.alive() : i > 0};
    }
}

bool is_path_stale(Tick updated_at, Vec2 old_goal, Vec2 goal, bool map_changed, const AiRules& rules, Tick now) {
    return updated_at == long_ago || (now - updated_at >= ticks(rules.path_interval) &&
                                      (map_changed || distance(old_goal, goal) >= rules.path_goal_shift));
}

Vec2 next_waypoint(Bodies& bodies, const CrowdScene& scene, Id<EnemyDef> kind, Vec2 from, PlayerId target) {
    const TcStep step = scene.step();
    TcVec2 waypoint{};
    check_crowd(tc_crowd_route(bodies.crowd(), &step, target.index, kind.index, to_crowd(from), &waypoint));
    return from_crowd(waypoint);
}

void find_stragglers(const Enemies& enemies, const NavContext& nav, std::vector<EnemyHandle>& stragglers) {
    constexpr std::size_t max_stragglers = 64;
    const auto every = static_cast<std::uint32_t>(nav.content.rules().ai.full_every);
    const Bodies& bodies = enemies.bodies;
    for (std::uint32_t slot = nav.now.count % every; slot < enemies.slots.size() && stragglers.size() < max_stragglers;
         slot += every) {
        if (!bodies.is_used(slot)) continue;
        const Enemy& enemy = enemies.slots[slot];
        const Vec2 position = enemies.position(bodies.handle_in(slot));
        if (length_squared(nearest_player_position(nav.players, position) - position) > square(nav.awake_distance) &&
            enemy.pose == Pose::moving && enemy.group == SpawnGroup::horde)
            stragglers.push_back(bodies.handle_in(slot));
    }
}

} // namespace totality
