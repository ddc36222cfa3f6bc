#include "sim/build_view.h"

#include "sim/build_enemy_view.h"
#include "sim/build_player_view.h"
#include "sim/loot/collect_pickups.h"
#include "sim/players/player_stats.h"
#include "sim/progression/cards.h"

namespace totality {
namespace {

void fill_elites_and_sentries(const AiStates& ai_states, const Enemies& enemies, const Content& content, Tick now,
                              const ViewFilter& filter, View& view) {
    const Catalog<EnemyDef>& defs = content.enemies;
    view.sentries.clear();
    view.elites.clear();
    for (const AiState& ai_state : ai_states.all) {
        const Enemy& enemy = enemies.slots[ai_state.enemy.slot];
        const Id<EnemyDef> kind = enemy.kind;
        const std::size_t row = enemies.bodies.row_of(ai_state.enemy);
        const Bodies& bodies = enemies.bodies;
        if (defs[kind].rank != EnemyRank::common && filter.is_explored(bodies.position(row)))
            view.elites.push_back({kind,
                                   bodies.position(row),
                                   enemy.health / enemy.max_health,
                                   {},
                                   enemy.phase,
                                   saturate((ai_state.lands_at - now).seconds() / content.rules().bosses.fall),
                                   ai_state.leap_from});
        if (defs[kind].senses && filter.covers(bodies.position(row)))
            view.sentries.push_back({kind, bodies.position(row), bodies.delta(row), bodies.heading(row),
                                     ai_state.perception.alert_state, ai_state.perception.alerted_at});
    }
}

/// Lists the common enemies in view that an affix makes elites, up to a number that the HUD can show.
void fill_affixed_elites(const Enemies& enemies, const Content& content, const ViewFilter& filter, View& view) {
    constexpr std::size_t max_elites = 64;
    for (std::size_t i = 0;
         content.index.has_elite_affixes && i < enemies.status_sets.size() && view.elites.size() < max_elites; ++i) {
        const StatusSet& set = enemies.status_sets[i];
        const Enemy* enemy = enemies.find(set.enemy);
        if (!set.modifiers.elite || enemy == nullptr || content.enemies[enemy->kind].rank != EnemyRank::common ||
            !filter.covers(enemies.position(set.enemy)))
            continue;
        const auto affix = std::ranges::find_if(
            set.instances(), [&](const StatusInstance& instance) { return content.statuses[instance.status].elite; });
        view.elites.push_back(
            {enemy->kind, enemies.position(set.enemy), enemy->health / enemy->max_health, affix->status});
    }
}

void fill_telegraphs_and_beams(const State& state, const Catalog<EnemyDef>& defs, const ViewFilter& filter,
                               View& view) {
    const auto add_telegraph = [&](const Capsule& shape, Tick started_at, Tick hits_at) {
        if (filter.covers(shape.from, shape.radius + distance(shape.from, shape.to)))
            view.telegraphs.push_back(
                {shape, saturate((state.now - started_at).seconds() / (hits_at - started_at).seconds())});
    };
    view.telegraphs.clear();
    for (const Telegraph& telegraph : state.ai_states.telegraphs)
        add_telegraph(telegraph.shape, telegraph.began, telegraph.hits_at);
    for (const Hazard& hazard : state.hazards) add_telegraph(hazard.shape, hazard.started_at, hazard.hits_at);

    view.beams.clear();
    for (const AiState& ai_state : state.ai_states.all) {
        const Enemy& enemy = state.enemies.slots[ai_state.enemy.slot];
        if (enemy.pose != Pose::winding_up && enemy.pose != Pose::acting) continue;
        if (const auto* laser = std::get_if<action::Laser>(&defs[enemy.kind].attacks[ai_state.attack].action))
            view.beams.push_back(
                {ray_between(ai_state.beam_from, ai_state.beam_to), laser->radius, enemy.pose == Pose::acting});
    }
}

/// Hostile lobs, mines and pools are also listed as telegraphs, and hostile beams as beams.
void fill_projectile_views(const State& state, const Content& content, const ViewFilter& filter, View& view) {
    view.projectiles.clear();
    for (const Projectile& shot : state.projectiles.active) {
        const Motion& motion = motion_of(content, shot);
        const float progress = shot.progress(state.now);
        const float radius = shot.stats.area * (is_any<motion::Wave>(motion) ? progress : 1);
        if (!filter.covers(shot.position.xy(), radius)) continue;
        view.projectiles.push_back({shot.serial, shot.weapon, shot.hostile(), shot.position, shot.step, shot.end_point,
                                    radius, shot.spawned_at, shot.expires_at, shot.motion_change, shot.source.player});
        if (!shot.hostile()) continue;
        if (is_any<motion::Lob>(motion)) view.telegraphs.push_back({disc(shot.end_point, radius), progress});
        if (is_any<motion::Mine, motion::Pool>(motion))
            view.telegraphs.push_back({disc(shot.position.xy(), radius), 1});
        if (is_any<motion::Beam>(motion))
            view.beams.push_back(
                {ray_between(shot.position, with_height(shot.end_point, shot.position.z)), radius, true});
    }
}

void fill_loot_and_shrines(const State& state, const Content& content, const ViewFilter& filter, View& view) {
    view.gems.clear();
    for (const Gem& gem : state.gems.active)
        if (filter.covers(gem.position)) view.gems.push_back({gem.position, gem.step, gem.xp, gem.spawned_at});
    view.pickups.clear();
    for (const Pickup& pickup : state.pickups)
        if (content.pickups[pickup.kind].precious || filter.covers(pickup.position))
            view.pickups.push_back(pickup_view(pickup, state, content));
    view.barrels.clear();
    for (const Vec2 barrel : state.barrels.positions)
        if (filter.covers(barrel)) view.barrels.push_back(barrel);
    view.shrines.clear();
    const ShrinesDef& shrines = content.stages[state.config.stage].shrines;
    for (const Shrine& shrine : state.shrines.all)
        if (filter.is_explored(shrine.position))
            view.shrines.push_back(
                {shrine.position, shrines.radius, saturate(shrine.held_for / shrines.hold), shrine.active});
}

} // namespace

void build_view(const State& state, const Content& content, float radius, View& view) {
    const StageDef& stage = content.stages[state.config.stage];
    const ViewFilter filter{state.players, std::min(radius, stage.sight_at(state.now)),
                            stage.fog_of_war > 0 ? &state.explored_map : nullptr};

    view.now = state.now;
    view.outcome = state.outcome;
    if (view.explored_map.revision != state.explored_map.revision || view.explored_map.side != state.explored_map.side)
        view.explored_map.copy_from(state.explored_map);
    build_mode_view(state.mode, stage, content, state.terrain, view);
    view.mode.can_continue = view.mode.can_continue && std::ranges::any_of(state.players, &Player::alive);
    view.frozen_for = std::max(state.enemies.frozen_until - state.now, Tick{});
    view.cutscene = {state.cutscene.playing, state.cutscene.began, state.cutscene.skips, state.cutscene.safe_until};
    view.level = state.progress.level;
    view.level_progress = saturate(static_cast<float>(state.gems.collected - state.progress.spent) /
                                   static_cast<float>(level_cost(content.rules().levels, view.level)));
    view.kills = state.progress.kills;
    view.score = score_of(state, content);
    view.enemies_alive = state.enemies.alive_count();
    view.captures = state.shrines.captures;
    view.offers = state.offers;

    view.players.resize(state.players.size());
    view.coins = 0;
    for (std::size_t i = 0; i < state.players.size(); ++i) {
        const Player& player = state.players[i];
        build_player_view(player, content, state.now, view.players[i]);
        view.players[i].charges = charges_of(player, view.level, content.rules().levels);
        view.coins += player.coins;
    }
    fill_enemy_view(state.enemies, content, stage, filter, view);
    fill_elites_and_sentries(state.ai_states, state.enemies, content, state.now, filter, view);
    fill_telegraphs_and_beams(state, content.enemies, filter, view);
    fill_projectile_views(state, content, filter, view);
    fill_loot_and_shrines(state, content, filter, view);
    fill_affixed_elites(state.enemies, content, filter, view);
    view.allies.clear();
    for (const Ally& ally : state.allies.all)
        if (!ally.is_down && filter.covers(ally.position))
            view.allies.push_back({ally.serial, ally.kind, ally.look, ally.position, ally.step, ally.facing,
                                   ally.max_health > 0 ? ally.health / ally.max_health : 1, ally.spawned_at,
                                   ally.hurt_at});
    view.spawn_marks.clear();
    for (const Spawn& spawn : state.enemies.pending_spawns)
        if (spawn.delay > Tick{} && filter.covers(spawn.at))
            view.spawn_marks.push_back({spawn.at, content.enemies[spawn.kind].radius, state.now + spawn.delay});
    view.phase_ends_at = state.flow.ends_at;
    const NextStage* next = state.outcome == Outcome::victory ? next_stage_of(state, content) : nullptr;
    view.next_stage = next != nullptr ? next->stage : Id<StageDef>{};
}

} // namespace totality
