#include "sim/observe.h"

#include "sim/crowd/sweeps.h"
#include "sim/progression/cards.h"

namespace totality {
namespace {

struct Sight {
    std::span<const Player> players;
    float radius;
    const Chart* fog; ///< null if the stage has no fog of war

    bool is_known(Vec2 point) const { return fog == nullptr || fog->known_at(point) > 0.3F; }

    bool covers(Vec2 point, float size = 0) const {
        const Vec2 nearest = players.size() == 1 ? players.front().position : nearest_of_all(point);
        return length_squared(point - nearest) <= square(radius + size) && is_known(point);
    }

    Vec2 nearest_of_all(Vec2 point) const {
        return std::ranges::min_element(
                   players, {}, [point](const Player& player) { return length_squared(point - player.position); })
            ->position;
    }
};

bool is_dormant(Gift gift, int level, const Player& player, const Content& content, Tick now) {
    bool awake = false;
    each_perk(content, gift, level, [&](const HeldPerk& held) {
        const Perk& perk = held.perk;
        awake =
            awake || ((!perk.modifiers.empty() || !perk.weapon_modifiers.empty()) && perk.when.holds(player.situation));
    });
    for (const Armed& armed : player.triggers) {
        if (armed.source != gift) continue;
        const Trigger& trigger = trigger_of(armed, content);
        awake = awake || ((trigger.on == Occasion::timer || armed.ready - now < ticks(1)) &&
                          (trigger.uses == 0 || armed.used < trigger.uses));
    }
    return !awake;
}

void observe_build(const Player& player, const Content& content, Tick now, PlayerView& view) {
    view.build = player.build;
    view.weapon_slots = static_cast<int>(player.stats.weapon_slots);
    view.item_slots = static_cast<int>(player.stats.item_slots);
    view.weapons.clear();
    for (const HeldWeapon& held : player.weapons)
        view.weapons.push_back({held.kind, held.figures.area,
                                is_radial(content.weapons[held.kind].motion) ? held.figures.area : held.figures.range,
                                content.weapons[held.kind].when.holds(player.situation)});
    view.dormant.clear();
    player.build.each<ItemDef>([&](Id<ItemDef> item, int level) {
        if (is_dormant(item, level, player, content, now)) view.dormant.emplace_back(item);
    });
    view.dealt.clear();
    for (const Tab& tab : player.dealt) view.dealt.push_back({tab.source, static_cast<float>(tab.damage())});
}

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
    view.last_cause = player.last_cause;
    view.veiled = now < player.veiled_until;
    view.satchel = player.satchel;
    view.belt = player.belt;
    view.revival = player.revival;
}

Id<StatusDef> foremost_status(const Enemies& enemies, const Enemy& enemy, const Catalog<StatusDef>& defs) {
    Id<StatusDef> foremost;
    if (enemy.ailing != Ailing::none)
        for (const Dose& dose : enemies.ailing[enemy.ailing].doses())
            if (!foremost || !defs[foremost].holds) foremost = dose.status;
    return foremost;
}

void add_sightings(const Enemies& enemies, std::span<const std::uint32_t> rows, const Catalog<StatusDef>& statuses,
                   std::size_t first, EnemyColumns& seen) {
    constexpr std::size_t ahead = 16;
    const Bodies& bodies = enemies.bodies;
    if (seen.size() < first + rows.size()) seen.each_column([&](auto& column) { column.resize(first + rows.size()); });
    for (std::size_t n = 0, i = first; n < rows.size(); ++n, ++i) {
        if (n + ahead < rows.size()) __builtin_prefetch(&enemies.at(rows[n + ahead]));
        const std::size_t row = rows[n];
        const Enemy& enemy = enemies.at(row);
        seen.handle[i] = {bodies.slot[row], enemy.generation};
        seen.kind[i] = enemy.kind;
        seen.position[i] = bodies.position(row);
        seen.step[i] = bodies.step(row);
        seen.facing[i] = bodies.heading(row);
        seen.health[i] = enemy.health / enemy.most_health;
        seen.born[i] = enemy.born;
        seen.hit_at[i] = enemy.hit_at;
        seen.pose[i] = enemy.pose;
        seen.status[i] = enemy.ailing == Ailing::none ? Id<StatusDef>{} : foremost_status(enemies, enemy, statuses);
    }
}

void observe_enemies(const Enemies& enemies, const Content& content, const Sight& sight, EnemyColumns& seen) {
    const Bodies& bodies = enemies.bodies;
    const Vec2 first = sight.players.front().position;
    float spread = 0;
    for (const Player& player : sight.players) spread = std::max(spread, distance(first, player.position));

    std::size_t count = 0;
    Picked near;
    for (std::size_t begin = 0; begin < bodies.size(); begin += rows_a_chunk) {
        pick_within({bodies, begin, std::min(begin + rows_a_chunk, bodies.size())}, first, sight.radius + spread, near);
        std::span rows = std::span{near.rows}.first(near.count);
        if (spread > 0 || sight.fog != nullptr)
            rows = {rows.begin(), std::remove_if(rows.begin(), rows.end(), [&](std::uint32_t row) {
                        return !sight.covers(bodies.position(row), bodies.radius[row]);
                    })};
        add_sightings(enemies, rows, content.statuses, count, seen);
        count += rows.size();
    }
    seen.each_column([count](auto& column) { column.resize(count); });
}

void observe_minds(const Minds& minds, const Enemies& enemies, const Catalog<EnemyDef>& defs, const Sight& sight,
                   View& view) {
    view.watchers.clear();
    view.champions.clear();
    for (const Mind& mind : minds.all) {
        const Enemy& enemy = enemies.slots[mind.enemy.slot];
        const Id<EnemyDef> kind = enemy.kind;
        const std::size_t row = enemies.rows[mind.enemy.slot];
        const Bodies& bodies = enemies.bodies;
        if (defs[kind].rank != Rank::common && sight.is_known(bodies.position(row)))
            view.champions.push_back({kind, bodies.position(row), enemy.health / enemy.most_health});
        if (defs[kind].senses && sight.covers(bodies.position(row)))
            view.watchers.push_back({kind, bodies.position(row), bodies.step(row), bodies.heading(row), mind.notion.wit,
                                     mind.notion.roused});
    }
}

void observe_threats(const State& state, const Catalog<EnemyDef>& defs, const Sight& sight, View& view) {
    const auto warn = [&](const Capsule& shape, Tick began, Tick strikes) {
        if (sight.covers(shape.from, shape.radius + distance(shape.from, shape.to)))
            view.warnings.push_back({shape, saturate((state.now - began).seconds() / (strikes - began).seconds())});
    };
    view.warnings.clear();
    for (const Warning& warning : state.minds.warnings) warn(warning.shape, warning.began, warning.strikes);
    for (const Hazard& hazard : state.hazards) warn(hazard.shape, hazard.began, hazard.strikes);

    view.beams.clear();
    for (const Mind& mind : state.minds.all) {
        const Enemy& enemy = state.enemies.slots[mind.enemy.slot];
        if (enemy.pose != Pose::winding_up && enemy.pose != Pose::acting) continue;
        if (const auto* laser = std::get_if<action::Laser>(&defs[enemy.kind].attacks[mind.attack].action))
            view.beams.push_back(
                {ray_between(mind.beam_from, mind.beam_to), laser->radius, enemy.pose == Pose::acting});
    }
}

/// Hostile lobs, mines and pools are also listed as telegraphs, and hostile beams as beams.
void observe_projectiles(const State& state, const Catalog<WeaponDef>& defs, const Sight& sight, View& view) {
    view.projectiles.clear();
    for (const Projectile& shot : state.projectiles.flying) {
        const Motion& motion = defs[shot.weapon].motion;
        const float progress = shot.progress(state.now);
        const float radius = shot.figures.area * (is_any<motion::Wave>(motion) ? progress : 1);
        if (!sight.covers(shot.position.xy(), radius)) continue;
        view.projectiles.push_back({shot.serial, shot.weapon, shot.hostile(), shot.position, shot.step, shot.goal,
                                    radius, shot.born, shot.dies});
        if (!shot.hostile()) continue;
        if (is_any<motion::Lob>(motion)) view.warnings.push_back({disc(shot.goal, radius), progress});
        if (is_any<motion::Mine, motion::Pool>(motion)) view.warnings.push_back({disc(shot.position.xy(), radius), 1});
        if (is_any<motion::Beam>(motion))
            view.beams.push_back({ray_between(shot.position, lift(shot.goal, shot.position.z)), radius, true});
    }
}

void observe_finds(const State& state, const Content& content, const Sight& sight, View& view) {
    view.gems.clear();
    for (const Gem& gem : state.gems.lying)
        if (sight.covers(gem.position)) view.gems.push_back({gem.position, gem.step, gem.worth, gem.born});
    view.pickups.clear();
    for (const Pickup& pickup : state.pickups)
        if (content.pickups[pickup.kind].precious || sight.covers(pickup.position))
            view.pickups.push_back({pickup.kind, pickup.position});
    view.barrels.clear();
    for (const Vec2 barrel : state.barrels.standing)
        if (sight.covers(barrel)) view.barrels.push_back(barrel);
    view.shrines.clear();
    const ShrinesDef& shrines = content.stages[state.setup.stage].shrines;
    for (const Shrine& shrine : state.shrines.all)
        if (sight.is_known(shrine.position))
            view.shrines.push_back({shrine.position, shrines.radius, saturate(shrine.held / shrines.hold), shrine.lit});
}

} // namespace

void observe(const State& state, const Content& content, float radius, View& view) {
    const StageDef& stage = content.stages[state.setup.stage];
    const Sight sight{state.players, std::min(radius, stage.sight_at(state.now)),
                      stage.fog_of_war > 0 ? &state.chart : nullptr};

    view.now = state.now;
    view.outcome = state.outcome;
    if (view.chart.revision != state.chart.revision || view.chart.side != state.chart.side) view.chart = state.chart;
    observe_goal(state.goal, stage, content, state.terrain, view);
    view.scene.may_go_on = view.scene.may_go_on && std::ranges::any_of(state.players, &Player::alive);
    view.frozen_for = std::max(state.enemies.frozen_until - state.now, Tick{});
    view.level = state.progress.level;
    view.level_progress = saturate(static_cast<float>(state.gems.collected - state.progress.spent) /
                                   static_cast<float>(level_cost(content.rules().levels, view.level)));
    view.kills = state.progress.kills;
    view.score = score_of(state, content);
    view.enemies_alive = state.enemies.alive();
    view.captures = state.shrines.captures;
    view.offer = state.offer;

    view.players.resize(state.players.size());
    view.coins = 0;
    for (std::size_t i = 0; i < state.players.size(); ++i) {
        const Player& player = state.players[i];
        observe_player(player, state.now, view.players[i]);
        observe_build(player, content, state.now, view.players[i]);
        view.players[i].charges = charges_of(player, view.level, content.rules().levels);
        view.coins += player.coins;
    }
    observe_enemies(state.enemies, content, sight, view.enemies);
    observe_minds(state.minds, state.enemies, content.enemies, sight, view);
    observe_threats(state, content.enemies, sight, view);
    observe_projectiles(state, content.weapons, sight, view);
    observe_finds(state, content, sight, view);
}

} // namespace totality
