#include "sim/ai/minds.h"

#include "world/collide.h"

namespace totality {

void wake(Minds& minds, EnemyHandle enemy, const EnemyDef& def) {
    if (!def.attacks.empty() || !def.phases.empty() || def.movement.route != Route::flow)
        minds.all.push_back({.enemy = enemy, .attack = -1});
}

void forget_the_dead(Minds& minds, const Enemies& enemies) {
    std::erase_if(minds.all, [&](const Mind& mind) { return !enemies.lives(mind.enemy); });
    std::erase_if(minds.warnings, [&](const Warning& warning) { return !enemies.lives(warning.owner); });
}

void advance_phases(const Minds& minds, Enemies& enemies, const Catalog<EnemyDef>& defs, Events& events) {
    for (const Mind& mind : minds.all) {
        Enemy& enemy = enemies.slots[mind.enemy.slot];
        const std::vector<BossPhase>& phases = defs[enemy.kind].phases;
        if (enemy.phase > std::ssize(phases) || enemy.health > phases[enemy.phase - 1].below * enemy.most_health)
            continue;
        ++enemy.phase;
        events.emplace_back(event::PhaseChanged{enemy.kind, enemies.position(mind.enemy)});
    }
}

void steer_individuals(Minds& minds, Enemies& enemies, const Content& content, const Terrain& terrain,
                       std::span<const Player> players, Detail detail, Tick now, PathFinder& finder) {
    for (Mind& mind : minds.all) {
        const Enemy& enemy = enemies.slots[mind.enemy.slot];
        const EnemyDef& def = content.enemies[enemy.kind];
        if (def.movement.route == Route::flow || enemy.pose != Pose::moving) continue;
        const Vec2 position = enemies.position(mind.enemy);
        const Vec2 target = players[nearest_player(players, position).index].position;
        if (distance(position, target) > detail.awake) continue;

        if (def.movement.route == Route::path) {
            // A path that has run out short of its goal is as good as one over a changed map.
            const bool spent = mind.path.next >= mind.path.count;
            if (is_stale(mind.path_renewed, mind.path_goal, target, spent, content.rules().thinking, now)) {
                mind.path = finder.find(terrain, position, target, def.radius);
                mind.path_renewed = now;
                mind.path_goal = target;
            }
        }
        steer_enemy(enemies, mind.enemy.slot, def, target, follow(mind.path, position, target), now);
    }
}

void trample(const Minds& minds, const Enemies& enemies, const Content& content, Terrain& terrain, Events& events) {
    constexpr float touch = 0.1F;
    for (const Mind& mind : minds.all) {
        const EnemyDef& def = content.enemies[enemies.slots[mind.enemy.slot].kind];
        const Vec2 position = enemies.position(mind.enemy);
        if (def.movement.route != Route::trample || fits(terrain, position, def.radius + touch)) continue;
        for (Prop& prop : terrain.props) {
            const float corner = 0.71F * static_cast<float>(prop.size);
            if (!prop.standing || !content.props[prop.kind].breakable ||
                !touches(disc(position, def.radius + touch), prop.centre(), corner))
                continue;
            remove_prop(terrain, prop);
            events.emplace_back(event::PropBroken{prop.kind, prop.centre()});
        }
    }
}

} // namespace totality
