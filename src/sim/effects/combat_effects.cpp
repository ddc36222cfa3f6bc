/// Applies the effects that act on enemies, or put something into the world.
#include "sim/allies/allies.h"
#include "sim/combat/blasts.h"
#include "sim/combat/break_props.h"
#include "sim/effects/apply_effect.h"
#include "sim/effects/status_effects.h"
#include "sim/weapons/firing.h"
#include "sim/weapons/shot_blocking.h"
#include "world/collision.h"

namespace totality {
namespace {

float fraction_of_damage(const Formula& fraction, const EffectRun& run) {
    return std::min(run.at.damage * fraction(run.scope), max_formula_value);
}

/// Keeps the scaling within what a stored run may hold.
SpawnScaling rescaled(SpawnScaling scaling, float health, float damage, float xp) {
    return {std::clamp(scaling.health * health, 1e-6F, 1e15F), std::min(scaling.damage * damage, 1e15F),
            std::min(scaling.xp * xp, 1e4F), scaling.rounded};
}

/// The shot that a hit is part of. Only a weapon's own effects continue one.
ShotInfo shot_of(const EffectContext& at) {
    return at.source.chain_depth == at.cause.chain_depth && at.source.grantable == at.cause.grantable
               ? at.event.shot
               : ShotInfo{.weapon = at.source.grantable.as<WeaponDef>()};
}

/// After a change of speed, keeps the distance at which it turns, and gives it the time to come back.
void retime_boomerang(Projectile& shot, const Projectile& before, std::span<HitCooldown> hit_cooldowns, Tick now) {
    const auto max_duration = static_cast<float>(stat_meta(weapon_stat_named("duration")).max);
    const float flown = (std::min(now + Tick{1}, before.turns_at()) - shot.spawned_at).seconds();
    shot.stats.range = std::clamp(shot.stats.range + (shot.stats.speed - before.stats.speed) * flown,
                                  static_cast<float>(stat_meta(weapon_stat_named("range")).min),
                                  static_cast<float>(stat_meta(weapon_stat_named("range")).max));
    shot.expires_at =
        now + ticks(std::min((shot.expires_at - now).seconds() * before.stats.speed / shot.stats.speed, max_duration));
    for (HitCooldown& hit : std::ranges::equal_range(hit_cooldowns, shot.serial, {}, &HitCooldown::projectile))
        hit.until = hit.until == before.turns_at() ? shot.turns_at() : shot.expires_at;
}

} // namespace

void rescale_enemy(const Enemies& enemies, Enemy& enemy, const EnemyDef& def, float health, float damage, float xp) {
    enemy.scaling = rescaled(enemy.scaling, health, damage, xp);
    if (health == 1) return;
    const float fraction = enemy.health / enemy.max_health;
    enemy.max_health = enemies.full_health(def, enemy.scaling);
    enemy.health = fraction * enemy.max_health;
}

void apply_effect(const effect::Damage& effect, EffectRun& run) {
    const float shared = fraction_of_damage(effect.fraction, run);
    run.world.queues.enemy_damage.push_back({run.at.target.enemy,
                                             std::min(shared + effect.amount(run.scope), max_formula_value),
                                             run.at.source, !effect.direct, 0, shot_of(run.at)});
}

void apply_effect(const effect::Knockback& effect, EffectRun& run) {
    knock_back(run.world.state.enemies, run.at.target.enemy, run.at.direction, effect.distance(run.scope),
               run.world.content);
}

void apply_effect(const effect::ApplyStatus& effect, EffectRun& run) {
    const float damage = fraction_of_damage(effect.fraction, run);
    const int stacks = effect.stacks(run.scope);
    apply_enemy_status(run, effect.status, {damage, stacks, effect.duration(run.scope)}, run.at.source);
}

void apply_effect(const effect::Execute& effect, EffectRun& run) {
    run.world.queues.enemy_damage.push_back({.enemy = run.at.target.enemy,
                                             .source = run.at.source,
                                             .execute_below = effect.below(run.scope),
                                             .shot = shot_of(run.at)});
}

void apply_effect(const effect::Blast& effect, EffectRun& run) {
    EffectWorld& world = run.world;
    const float radius = scaled(effect.radius, run.player.stats.area, run.scope);
    const float damage = fraction_of_damage(effect.fraction, run);
    explode({run.at.source, run.at.position, run.at.direction, damage, effect.knockback(run.scope), effect.status, 0,
             shot_of(run.at)},
            radius, world.state.blasts, world.state.enemies, world.context, world.budget, world.queues.swept,
            world.queues.enemy_damage, world.queues.statuses);
    world.events.emplace_back(event::Explosion{run.at.position, radius, effect.color, effect.sound});
    if (effect.breaks)
        break_props(world.state.terrain, disc(run.at.position, radius), world.content.props, world.events);
}

void apply_effect(const effect::Cast& effect, EffectRun& run) {
    EffectWorld& world = run.world;
    const Player& player = run.player;
    const WeaponDef& def = world.content.weapons[effect.weapon];
    if (world.budget.casts >= world.context.combat_rules().follow_ups) return;
    ++world.budget.casts;
    WeaponStats stats = effect.hostile ? def.levels.front().typical()
                                       : compute_weapon_stats(run.scope.loadout, player.stats, effect.weapon, 1);
    // A hostile shot keeps the weapon's own damage if the effect has none.
    if (!effect.hostile || run.at.damage > 0) stats.damage = run.at.damage;
    stats.damage = cast_damage(stats.damage, effect.fraction(run.scope));
    if (const float count = effect.count(run.scope); count > 0) stats.count = std::max(count, 0.25F);
    const Vec2 direction =
        def.targeting == Targeting::aimed ? player.aim : normalize_or(run.at.direction, player.move_direction);
    Shooter shooter = shooter_at(run.at.position, direction, player, world.content);
    shooter.source = run.at.source;
    shooter.ignored_enemy = run.at.target.enemy;
    shooter.ally = shot_of(run.at).ally;
    shooter.reach = stats.range;
    FiringStyle style = firing_style(world.content, effect.weapon);
    if (effect.hostile) {
        const Vec2 offset = player.position - run.at.position;
        shooter = {{},
                   run.at.target.kind,
                   shooter.muzzle,
                   with_height(def.targeting == Targeting::ahead ? direction : normalize_or(offset, direction), 0),
                   std::min(length(offset), stats.range),
                   false,
                   run.at.target.enemy};
        style.targeting = Targeting::ahead;
    }
    fire_once({effect.weapon, stats, shooter}, style, world.context, world.state.random.combat, world.queues.shots,
              world.events);
}

void apply_effect(const effect::Echo& effect, EffectRun& run) {
    EffectWorld& world = run.world;
    const Player& player = run.player;
    const Id<WeaponDef> weapon = run.at.weapon ? run.at.weapon : player.weapons.front().kind;
    const CombatRules& rules = world.context.combat_rules();
    if (world.budget.casts >= rules.follow_ups || run.at.cause.chain_depth >= rules.trigger_chain) return;
    ++world.budget.casts;
    const auto held = std::ranges::find(player.weapons, weapon, &HeldWeapon::kind);
    const bool is_held = held != player.weapons.end();
    WeaponStats stats = is_held ? held->stats : compute_weapon_stats(run.scope.loadout, player.stats, weapon, 1);
    stats.damage = cast_damage(stats.damage, effect.fraction(run.scope));
    stats.area =
        std::min(stats.area * effect.area(run.scope), static_cast<float>(stat_meta(weapon_stat_named("area")).max));
    if (const float count = effect.count(run.scope); count > 0) stats.count = std::max(count, 0.25F);
    Shooter shooter = shooter_at(run.at.position, normalize_or(run.at.direction, player.aim), player, world.content);
    shooter.source = {run.seat(), weapon, run.at.cause.chain_depth + 1, run.at.source.fired};
    shooter.ignored_enemy = run.at.target.enemy;
    shooter.reach = stats.range;
    FiringStyle style = firing_style(world.content, weapon, is_held ? held->form : WeaponForm{});
    if (!effect.targets)
        style.targeting = Targeting::ahead;
    else if (style.targeting == Targeting::aimed)
        shooter.aim = with_height(normalize_or(player.aim_point - run.at.position, player.aim), 0);
    fire_once({weapon, stats, shooter}, style, world.context, world.state.random.combat, world.queues.shots,
              world.events);
}

void apply_effect(const effect::Hazard& effect, EffectRun& run) {
    EffectWorld& world = run.world;
    const float radius = effect.radius(run.scope);
    const Tick delay = ticks(effect.delay(run.scope));
    if (place_hazard(world.state.hazards,
                     {run.at.source, disc(run.at.position, radius), world.context.now, world.context.now + delay,
                      effect.player_damage(run.scope), run.at.damage, effect.sound},
                     world.context.combat_rules()))
        world.events.emplace_back(event::HazardMarked{run.at.position, effect.warning_sound});
}

void apply_effect(const effect::FreezeAll& effect, EffectRun& run) {
    Tick& until = run.world.state.enemies.frozen_until;
    until = std::max(until, run.world.context.now + ticks(effect.duration(run.scope)));
}

void apply_effect(const effect::Deflect& effect, EffectRun& run) {
    deflect_shots(run.world.state.projectiles, disc(run.at.position, effect.radius(run.scope)),
                  effect.reflects ? run.at.source : DamageSource{}, run.world.context);
}

void apply_effect(const effect::ChangeShot& effect, EffectRun& run) {
    Projectiles& projectiles = run.world.state.projectiles;
    const std::uint32_t serial = run.at.event.shot.projectile;
    const auto shot = std::ranges::lower_bound(projectiles.active, serial, {}, &Projectile::serial);
    if (serial == 0 || shot == projectiles.active.end() || shot->serial != serial) return;
    const auto change = [&](WeaponStat stat, float add, float multiply) {
        const FieldMeta& bounds = stat_meta(stat);
        set_value(shot->stats, stat,
                  static_cast<float>(
                      std::clamp<double>((value_in(shot->stats, stat) + add) * multiply, bounds.min, bounds.max)));
    };
    int pierce = effect.pierce(run.scope);
    if (pierce > 0 && shot->original_expiry > run.world.context.now) {
        // The hit had just stopped it. It flies on, and passes the enemy that it is in.
        --pierce;
        shot->expires_at = std::exchange(shot->original_expiry, {});
        for (HitCooldown& hit :
             std::ranges::equal_range(projectiles.hit_cooldowns, serial, {}, &HitCooldown::projectile))
            hit.until = shot->expires_at;
    }
    change(weapon_stat_named("pierce"), static_cast<float>(pierce), 1);
    change(weapon_stat_named("bounce"), static_cast<float>(effect.bounce(run.scope)), 1);
    change(weapon_stat_named("damage"), 0, effect.damage(run.scope));
    const Projectile before = *shot;
    change(weapon_stat_named("speed"), 0, effect.speed(run.scope));
    if (is_any<motion::Boomerang>(motion_of(run.world.content, *shot)) && shot->stats.speed != before.stats.speed)
        retime_boomerang(*shot, before, projectiles.hit_cooldowns, run.world.context.now);
    change(weapon_stat_named("area"), 0, effect.area(run.scope));
    shot->direction =
        with_height(rotate(shot->direction.xy(), unit_vector(radians(effect.turn(run.scope)))), shot->direction.z);
    if (effect.ends) shot->expires_at = std::min(shot->expires_at, run.world.context.now);
}

void apply_effect(const effect::RemovePickup& /*effect*/, EffectRun& run) {
    if (Pickup* pickup = find_pickup(run.world.state.pickups, run.at.event.pickup)) pickup->is_gone = true;
}

void apply_effect(const effect::HealEnemy& effect, EffectRun& run) {
    Enemies& enemies = run.world.state.enemies;
    Enemy* enemy = enemies.find(run.at.target.enemy);
    if (enemy == nullptr) return;
    const float health = effect.health(run.scope);
    const float damage = effect.damage(run.scope);
    rescale_enemy(enemies, *enemy, run.world.content.enemies[enemy->kind], health, damage, effect.xp(run.scope));
    const float amount = effect.amount(run.scope);
    enemy->health = std::min(enemy->health + amount, enemy->max_health);
}

void apply_effect(const effect::RemoveEnemy& /*effect*/, EffectRun& run) {
    run.world.queues.enemy_damage.push_back({.enemy = run.at.target.enemy, .source = run.at.source, .removes = true});
}

void apply_effect(const effect::SpawnEnemy& effect, EffectRun& run) {
    State& state = run.world.state;
    const Id<EnemyDef> kind = effect.enemy ? effect.enemy : run.at.target.kind;
    if (!kind) return;
    const DirectorDef& director = run.world.content.stages[state.config.stage].director;
    const int count = effect.count(run.scope);
    const float health = effect.health(run.scope);
    Spawn spawn{kind,
                {},
                rescaled(spawn_scaling_for(run.world.content.enemies[kind], phase_at(director, state.now),
                                           state.director.escalation),
                         health, effect.damage(run.scope), 1)};
    const auto announce_boss = [&] {
        if (run.world.content.enemies[kind].rank == EnemyRank::boss)
            run.world.events.emplace_back(event::BossSpawned{kind});
    };
    if (effect.out_of_view) {
        if (count <= 0 || state.director.orders.size() >= director.events.size() + max_effect_spawn_orders) return;
        state.director.orders.push_back({spawn, count, SpawnShape::around, 0, state.now});
        return announce_boss();
    }
    const float radius = std::max(effect.distance(run.scope), count > 1 ? run.world.content.enemies[kind].radius : 0);
    for (int i = 0; i < count && !state.enemies.spawn_queue_full(); ++i) {
        const Vec2 outward = rotate(normalize_or(run.at.direction, Vec2{1, 0}),
                                    unit_vector(tau * static_cast<float>(i) / static_cast<float>(count)));
        spawn.at = nearest_reachable_point(state.terrain, run.at.position + outward * radius);
        if (!queue_spawn(state.enemies, spawn)) return;
        if (i == 0) announce_boss();
    }
}

void apply_effect(const effect::Summon& effect, EffectRun& run) {
    for (int i = effect.count(run.scope); i > 0; --i)
        summon_ally(run, effect.ally, effect.as_target ? run.at.target.kind : Id<EnemyDef>{});
    recount_ally(run, effect.ally);
}

void apply_effect(const effect::Dismiss& effect, EffectRun& run) {
    int left = effect.count(run.scope);
    const Tick now = run.world.context.now;
    for (Ally& ally : run.world.state.allies.all)
        if (ally.source.player == run.seat() && !ally.is_down && ally.expires_at > now &&
            (effect.ally ? ally.kind == effect.ally : ally.serial == run.at.ally) && left-- > 0) {
            ally.expires_at = now;
            recount_ally(run, ally.kind);
        }
}

void apply_effect(const effect::Drop& effect, EffectRun& run) {
    constexpr std::size_t max_drops_per_tick = 1024;
    std::vector<DropRequest>& drops = run.world.queues.drops;
    const int count = effect.count(run.scope);
    for (int i = 0; i < count && drops.size() < max_drops_per_tick; ++i) {
        const Vec2 offset =
            count > 1 ? unit_vector(tau * static_cast<float>(i) / static_cast<float>(count)) * 0.8F : Vec2{};
        drops.push_back({effect.pickup, nearest_reachable_point(run.world.state.terrain, run.at.position + offset)});
    }
}

} // namespace totality
