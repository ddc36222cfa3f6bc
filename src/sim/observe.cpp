#include "sim/observe.h"

namespace totality {
namespace {

struct Sight {
    std::span<const Player> players;
    float radius;

    bool covers(Vec2 point, float size = 0) const {
        return std::ranges::any_of(players, [&](const Player& player) {
            return length_squared(point - player.position) <= square(radius + size);
        });
    }
};

void observe_player(const Player& player, Tick now, PlayerView& view) {
    view.character = player.character;
    view.position = player.position;
    view.step = player.step;
    view.facing = player.facing;
    view.health = player.health;
    view.most_health = player.stats.health;
    view.mana = player.mana;
    view.most_mana = player.stats.mana;
    view.speed = player.stats.speed;
    view.ability_charge = now >= player.ability_ready ? 1
                                                      : (now - player.ability_used).seconds() /
                                                            (player.ability_ready - player.ability_used).seconds();
    view.dashing = player.dashing(now);
    view.hurt_at = player.hurt_at;
    view.last_attacker = player.last_attacker;
    view.stacks = player.stacks;
    view.weapons.clear();
    for (const HeldWeapon& held : player.weapons)
        view.weapons.push_back({held.kind, held.level, held.figures.area, held.damage_dealt()});
}

void observe_enemies(const Enemies& enemies, const Catalog<EnemyDef>& defs, const Sight& sight, View& view) {
    EnemyColumns& seen = view.enemies;
    seen.each_column([](auto& column) { column.clear(); });
    view.champions.clear();
    const Bodies& bodies = enemies.bodies;
    for (std::size_t row = 0; row < bodies.size(); ++row) {
        if (!enemies.occupied(row)) continue;
        const Enemy& enemy = enemies.at(row);
        if (defs[enemy.kind].rank != Rank::common)
            view.champions.push_back({enemy.kind, bodies.position(row), enemy.health / enemy.most_health});
        if (!sight.covers(bodies.position(row), bodies.radius[row])) continue;
        seen.handle.push_back(enemies.handle_at(row));
        seen.kind.push_back(enemy.kind);
        seen.position.push_back(bodies.position(row));
        seen.step.push_back(bodies.step(row));
        seen.facing.push_back(bodies.heading(row));
        seen.health.push_back(enemy.health / enemy.most_health);
        seen.born.push_back(enemy.born);
        seen.hit_at.push_back(enemy.hit_at);
        seen.pose.push_back(enemy.pose);
    }
}

void observe_threats(const State& state, const Catalog<EnemyDef>& defs, const Sight& sight, View& view) {
    view.warnings.clear();
    for (const Warning& warning : state.minds.warnings)
        if (sight.covers(warning.shape.from, warning.shape.radius + distance(warning.shape.from, warning.shape.to)))
            view.warnings.push_back({warning.shape, saturate((state.now - warning.began).seconds() /
                                                             (warning.strikes - warning.began).seconds())});

    view.beams.clear();
    for (const Mind& mind : state.minds.all) {
        const Enemy& enemy = state.enemies.slots[mind.enemy.slot];
        if (enemy.pose != Pose::winding_up && enemy.pose != Pose::acting) continue;
        if (const auto* laser = std::get_if<action::Laser>(&defs[enemy.kind].attacks[mind.attack].action))
            view.beams.push_back(
                {ray_between(mind.beam_from, mind.beam_to), laser->radius, enemy.pose == Pose::acting});
    }

    view.projectiles.clear();
    for (const Projectile& shot : state.projectiles.flying)
        if (sight.covers(shot.position.xy()))
            view.projectiles.push_back(
                {shot.serial, shot.weapon, !shot.player, shot.position, shot.step, shot.figures.area});
}

} // namespace

void observe(const State& state, const Content& content, float radius, View& view) {
    const StageDef& stage = content.stages[state.setup.stage];
    const Sight sight{state.players, std::min(radius, stage.view_radius)};

    view.now = state.now;
    view.outcome = state.outcome;
    view.eclipse = eclipse_progress(stage, state.now);
    view.frozen_for = std::max(state.enemies.frozen_until - state.now, Tick{});
    view.level = state.progress.level;
    view.level_progress = saturate(static_cast<float>(state.gems.collected - state.progress.spent) /
                                   static_cast<float>(level_cost(content.rules().levels, view.level)));
    view.kills = state.progress.kills;
    view.score = state.progress.score;
    view.enemies_alive = state.enemies.alive();
    view.offer = state.offer;

    view.players.resize(state.players.size());
    for (std::size_t i = 0; i < state.players.size(); ++i) observe_player(state.players[i], state.now, view.players[i]);
    observe_enemies(state.enemies, content.enemies, sight, view);
    observe_threats(state, content.enemies, sight, view);

    view.gems.clear();
    for (const Gem& gem : state.gems.lying)
        if (sight.covers(gem.position)) view.gems.push_back({gem.position, gem.step, gem.worth, gem.born});
    view.pickups.clear();
    for (const Pickup& pickup : state.pickups)
        if (sight.covers(pickup.position)) view.pickups.push_back({pickup.kind, pickup.position});
}

} // namespace totality
