#include "sim/build_view.h"

#include "sim/build_enemy_view.h"
#include "sim/players/player_stats.h"
#include "sim/progression/cards.h"

namespace totality {
namespace {

bool is_item_inactive(GrantableId grantable, int level, const Player& player, const Content& content, Tick now) {
    bool active = false;
    each_perk(content, grantable, level, [&](const HeldPerk& held) {
        const Perk& perk = held.perk;
        active = active ||
                 ((!perk.modifiers.empty() || !perk.weapon_modifiers.empty()) && perk.when.holds(player.conditions));
    });
    for (const TriggerState& trigger_state : player.triggers) {
        if (trigger_state.source != grantable) continue;
        const Trigger& trigger = trigger_of(trigger_state, content);
        active = active || ((trigger.on == TriggerEventKind::timer || trigger_state.ready_at - now < ticks(1)) &&
                            (trigger.uses == 0 || trigger_state.used < trigger.uses));
    }
    return !active;
}

void fill_build_view(const Player& player, const Content& content, Tick now, PlayerView& view) {
    view.build = player.build;
    view.weapon_slots = static_cast<int>(player.stats.weapon_slots);
    view.item_slots = static_cast<int>(player.stats.item_slots);
    view.weapons.clear();
    for (const HeldWeapon& held : player.weapons)
        view.weapons.push_back({held.kind, held.stats.area,
                                is_radial(content.weapons[held.kind].motion) ? held.stats.area : held.stats.range,
                                content.weapons[held.kind].when.holds(player.conditions)});
    view.inactive_items.clear();
    player.build.each<ItemDef>([&](Id<ItemDef> item, int level) {
        if (is_item_inactive(item, level, player, content, now)) view.inactive_items.emplace_back(item);
    });
    view.damage_dealt.clear();
    for (const DamageTotal& total : player.damage_dealt)
        view.damage_dealt.push_back({total.source, static_cast<float>(total.damage())});
}

void fill_player_view(const Player& player, Tick now, PlayerView& view) {
    view.character = player.character;
    view.position = player.position;
    view.step = player.step;
    view.facing = player.facing;
    view.health = player.health;
    view.max_health = player.stats.health;
    view.mana = player.mana;
    view.max_mana = player.stats.mana;
    view.speed = player.stats.speed;
    view.ability_charge = now >= player.ability_ready ? 1
                                                      : (now - player.ability_used).seconds() /
                                                            (player.ability_ready - player.ability_used).seconds();
    view.dashing = player.dashing(now);
    view.hurt_at = player.hurt_at;
    view.last_attacker = player.last_attacker;
    view.last_cause = player.last_cause;
    view.invulnerable = now < player.invulnerable_until;
    view.ingredients = player.ingredients;
    view.potions = player.potions;
    view.revive_progress = player.revive_progress;
}

void fill_elites_and_sentries(const AiStates& ai_states, const Enemies& enemies, const Catalog<EnemyDef>& defs,
                              const ViewFilter& filter, View& view) {
    view.sentries.clear();
    view.elites.clear();
    for (const AiState& ai_state : ai_states.all) {
        const Enemy& enemy = enemies.slots[ai_state.enemy.slot];
        const Id<EnemyDef> kind = enemy.kind;
        const std::size_t row = enemies.bodies.row_of(ai_state.enemy);
        const Bodies& bodies = enemies.bodies;
        if (defs[kind].rank != EnemyRank::common && filter.is_explored(bodies.position(row)))
            view.elites.push_back({kind, bodies.position(row), enemy.health / enemy.max_health});
        if (defs[kind].senses && filter.covers(bodies.position(row)))
            view.sentries.push_back({kind, bodies.position(row), bodies.delta(row), bodies.heading(row),
                                     ai_state.perception.alert_state, ai_state.perception.alerted_at});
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
void fill_projectile_views(const State& state, const Catalog<WeaponDef>& defs, const ViewFilter& filter, View& view) {
    view.projectiles.clear();
    for (const Projectile& shot : state.projectiles.active) {
        const Motion& motion = defs[shot.weapon].motion;
        const float progress = shot.progress(state.now);
        const float radius = shot.stats.area * (is_any<motion::Wave>(motion) ? progress : 1);
        if (!filter.covers(shot.position.xy(), radius)) continue;
        view.projectiles.push_back({shot.serial, shot.weapon, shot.hostile(), shot.position, shot.step, shot.end_point,
                                    radius, shot.spawned_at, shot.expires_at});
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
            view.pickups.push_back({pickup.kind, pickup.position});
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
        fill_player_view(player, state.now, view.players[i]);
        fill_build_view(player, content, state.now, view.players[i]);
        view.players[i].charges = charges_of(player, view.level, content.rules().levels);
        view.coins += player.coins;
    }
    fill_enemy_view(state.enemies, content, stage, filter, view);
    fill_elites_and_sentries(state.ai_states, state.enemies, content.enemies, filter, view);
    fill_telegraphs_and_beams(state, content.enemies, filter, view);
    fill_projectile_views(state, content.weapons, filter, view);
    fill_loot_and_shrines(state, content, filter, view);
}

} // namespace totality
