#include "sim/ai/individuals.h"

#include "sim/crowd/steering.h"

namespace totality {
namespace {

/// A marching enemy switches to the next waypoint within this distance (m), so that a crowd does not queue at a corner.
constexpr float corner_cut = 1.5F;

struct Individual {
    Mind& mind;
    Enemies& enemies;
    const Bearings& bearings;
    PathFinder& finder;
    Enemy& enemy = enemies.slots[mind.enemy.slot];
    const EnemyDef& def = bearings.content.enemies[enemy.kind];
    Vec2 position = enemies.position(mind.enemy);
    PlayerId quarry = nearest_player(bearings.players, position);
    Vec2 target = bearings.players[quarry.index].position;

    void wish(Vec2 way, Vec2 look, float pace) const {
        steer_enemy(enemies, mind.enemy.slot, way, look, pace, bearings);
    }

    Vec2 path_to(Vec2 goal) const {
        if (def.movement.route == Route::trample) return goal;
        // A path that ends short of its goal is recomputed, just as it is when the map has changed.
        const bool spent = mind.path.next >= mind.path.count || mind.path_revision != bearings.terrain.revision;
        if (is_stale(mind.path_renewed, mind.path_goal, goal, spent, bearings.content.rules().thinking, bearings.now)) {
            mind.path = finder.find(bearings.terrain, position, goal, def.radius, def.movement.gait);
            mind.path_renewed = bearings.now;
            mind.path_goal = goal;
            mind.path_revision = bearings.terrain.revision;
        }
        return follow(mind.path, position, goal);
    }

    void go_to(Vec2 goal, float pace) const {
        constexpr float braking = 0.3F;
        const Vec2 via = mind.post.duty == Duty::rank ? goal : path_to(goal);
        wish(cap_length((via - position) / braking, 1), {}, pace);
    }

    void hunt() const {
        const Vec2 via = def.flows() ? bearings.via(position, quarry, def) : path_to(target);
        wish(steer(position, target, via, def.movement, enemy.side), target - position, 1);
    }

    /// Keeps the enemy's lateral offset from the route, except that it heads straight for the last waypoint.
    void march() const {
        const std::vector<Vec2>& points = bearings.terrain.routes[mind.post.route.index].points;
        mind.waypoint = std::max(mind.waypoint, 1);
        const bool last = mind.waypoint + 1 == std::ssize(points);
        const Vec2 along = unit_or(points[mind.waypoint] - points[mind.waypoint - 1], Vec2{});
        const Vec2 goal = points[mind.waypoint] + (last ? Vec2{} : rotate(mind.post.offset, along));
        go_to(goal, 1);
        if (distance(position, goal) > corner_cut + def.radius) return;
        if (last)
            mind.post = {};
        else
            ++mind.waypoint;
    }

    void follow_notion(const SensesDef& senses) const {
        const Notion& notion = mind.notion;
        if (notion.wit == Wit::chase) return hunt();
        if (notion.wit == Wit::attack) {
            const Vec2 toward = unit_or(target - position, Vec2{});
            return wish(senses.attack_speed > 0 ? left_of(toward) * (enemy.side < 0 ? -1.0F : 1.0F) : Vec2{}, toward,
                        senses.attack_speed);
        }
        if (!notion.arrived)
            return go_to(notion.goal, notion.wit == Wit::patrol ? def.patrol.speed
                                      : notion.wit == Wit::flee ? def.flee.value_or(FleeDef{}).speed
                                                                : 1);
        // A searching enemy turns on the spot at 180 degrees per second.
        const Vec2 heading = enemies.bodies.heading(enemies.rows[mind.enemy.slot]);
        wish({}, notion.wit == Wit::search ? rotate(heading, direction(pi * tick_seconds)) : heading, 0);
    }

    void act() const {
        if (mind.bidding.given) return go_to(mind.bidding.goal, mind.bidding.pace);
        if (mind.post.duty == Duty::march && mind.notion.wit < Wit::attack) return march();
        if (def.senses) return follow_notion(*def.senses);
        enemy.led = !def.flows();
        hunt();
    }
};

} // namespace

void steer_individuals(Minds& minds, Enemies& enemies, const Bearings& bearings, PathFinder& finder) {
    for (Mind& mind : minds.all) {
        const Enemy& enemy = enemies.slots[mind.enemy.slot];
        if (!enemy.led || enemy.pose != Pose::moving) continue;
        const Individual individual{mind, enemies, bearings, finder};
        if (enemy.band != Band::horde || distance(individual.position, individual.target) <= bearings.detail.awake)
            individual.act();
    }
}

} // namespace totality
