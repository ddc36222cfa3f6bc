#include "sim/allies/allies.h"

#include "sim/effects/effects.h"
#include "sim/weapons/firing.h"
#include "sim/weapons/shot_blocking.h"
#include "world/collision.h"

namespace totality {
namespace {

/// An ally that is left further behind than this, in metres, appears beside its player.
constexpr float max_ally_lag = 30;
constexpr Tick ally_hit_immunity{30};
/// How soon an ally looks again when its weapon found no target.
constexpr Tick ally_retarget_delay{6};

EffectContext context_of(const Ally& ally, const Content& content) {
    const int level = std::min(ally.level, max_level_of(content, ally.source.grantable));
    return {.source = ally.source,
            .position = ally.position,
            .direction = ally.facing,
            .strength = perk_scale_of(content, ally.source.grantable, level).strength,
            .level = ally.level,
            .weapon = content.allies[ally.kind].weapon,
            .cause = ally.source,
            .event = {.shot = {.ally = ally.kind}},
            .ally = ally.serial};
}

void spawn_ally(Ally& ally, Vec2 position, EffectWorld& world) {
    ally.position = position;
    ally.step = {};
    const EffectRun run{world, context_of(ally, world.content)};
    ally.health = ally.max_health = world.content.allies[ally.kind].health(run.scope);
    ally.is_down = false;
    ally.spawned_at = world.context.now;
    ally.expires_at = max_tick_count;
    world.events.emplace_back(event::AllyChanged{ally.kind, position});
}

Ally* add_ally(const Ally& ally, Vec2 position, EffectWorld& world) {
    Allies& allies = world.state.allies;
    if (allies.all.size() >= max_allies) return nullptr;
    Ally& added = allies.all.emplace_back(ally);
    added.serial = ++allies.summoned;
    spawn_ally(added, position, world);
    return &added;
}

/// Adds and removes allies so that each perk has as many as it gives. A level of 0 marks one that no perk has claimed.
void sync_granted_allies(EffectWorld& world) {
    std::vector<Ally>& allies = world.state.allies.all;
    for (Ally& ally : allies) ally.level = ally.is_granted ? 0 : ally.level;
    for (std::size_t seat = 0; seat < world.state.players.size(); ++seat) {
        const Player& player = world.state.players[seat];
        if (!player.live.allies || !player.alive()) continue;
        const Loadout loadout = player.loadout(world.content);
        each_perk(world.content, player.build, [&](const HeldPerk& held) {
            const BuildScope scope{loadout, player.stats, subject_of(held)};
            for (const AllyGrant& grant : held.perk.allies) {
                int wanted = scope.is_active(held) ? grant.count(scope) : 0;
                for (Ally& ally : allies)
                    if (ally.level == 0 && ally.kind == grant.ally && ally.source.player.index == seat &&
                        ally.source.grantable == held.source && wanted-- > 0)
                        ally.level = held.level;
                for (; wanted > 0; --wanted)
                    add_ally({.kind = grant.ally,
                              .source = {PlayerId::at(seat), held.source},
                              .level = held.level,
                              .is_granted = true},
                             player.position, world);
            }
        });
    }
    std::erase_if(allies, [](const Ally& ally) { return ally.level == 0; });
}

struct AllyUpdate {
    Ally& self;
    EffectWorld& world;
    const AllyDef& def = world.content.allies[self.kind];
    const EnemyDef* copied = def.mimics && self.look ? &world.content.enemies[self.look] : nullptr;
    EffectRun run{world, context_of(self, world.content)};
    const Player& player = run.player;
    const Enemies& enemies = world.state.enemies;
    Tick now = world.context.now;

    /// Its angle around the player, as a fraction of a turn. Allies with the same movement are spaced evenly.
    float ring_fraction() const {
        int before = 0;
        int all = 0;
        for (const Ally& other : world.state.allies.all) {
            const AllyDef& other_def = world.content.allies[other.kind];
            if (other.source.player != self.source.player || other.is_down || other_def.moves != def.moves ||
                other_def.distance != def.distance)
                continue;
            before += other.serial < self.serial ? 1 : 0;
            ++all;
        }
        return static_cast<float>(before) / static_cast<float>(std::max(all, 1));
    }

    Vec2 goal(float speed) const {
        if (def.moves == AllyMovement::orbit)
            return player.position + unit_vector(wrap_angle(tau * ring_fraction() +
                                                            wrap_angle(now.seconds() * speed /
                                                                       std::max(def.distance, min_orbit_radius)))) *
                                         def.distance;
        if (def.moves == AllyMovement::chase) {
            const EnemyHandle target = world.context.enemy_query.nearest(self.position, def.sight);
            if (target && distance(enemies.position(target), player.position) <= def.sight)
                return enemies.position(target);
        }
        return player.position + unit_vector(wrap_angle(radians(200) + tau * ring_fraction())) * def.distance;
    }

    void move() const {
        const Vec2 from = self.position;
        self.step = {};
        if (def.moves == AllyMovement::stay) return;
        if (distance(from, player.position) > max_ally_lag + def.distance) {
            self.position = player.position;
            return;
        }
        const float speed = copied != nullptr ? copied->speed : def.speed(run.scope);
        const Vec2 offset = goal(speed) - from;
        const Vec2 step = clamp_length(offset, speed * tick_seconds);
        self.position = def.moves == AllyMovement::orbit ? from + offset
                        : def.flies                      ? from + step
                                    : slide(world.state.terrain, from, step, std::min(def.radius, player.radius));
        self.step = self.position - from;
        self.facing = turn_toward(self.facing, normalize_or(self.step, self.facing), radians(720) * tick_seconds);
    }

    float radius() const { return copied != nullptr ? copied->radius : def.radius; }

    /// Returns false if it copies no enemy that shoots.
    bool shoot_as_copied() const {
        for (std::size_t i = 0; copied != nullptr && i < copied->attacks.size(); ++i) {
            const auto* attack = std::get_if<action::Shoot>(&copied->attacks[i].action);
            if (attack == nullptr) continue;
            FiringStyle style = firing_style(world.content, attack->weapon);
            style.targeting = Targeting::nearest;
            Shot shot{attack->weapon, world.content.weapons[attack->weapon].levels.front().typical(),
                      shooter_at(self.position, self.facing, player, world.content)};
            shot.stats.damage = cast_damage(shot.stats.damage, self.copied_damage);
            shot.shooter.source = self.source;
            shot.shooter.ally = self.kind;
            shot.shooter.follows_player = false;
            const bool has_fired =
                fire_once(shot, style, world.context, world.state.random.combat, world.queues.shots, world.events);
            self.weapon_ready = now + (has_fired ? std::max(ticks(copied->attacks[i].cooldown), ally_retarget_delay)
                                                 : ally_retarget_delay);
            return true;
        }
        return false;
    }

    void shoot() const {
        if (now < self.weapon_ready || shoot_as_copied() || !def.weapon) return;
        const int level = std::min(self.level, max_level_of(world.content, def.weapon));
        const FiringStyle style = firing_style(world.content, def.weapon);
        Shot shot{def.weapon, compute_weapon_stats(run.scope.loadout, player.stats, def.weapon, level),
                  shooter_at(self.position, style.targeting == Targeting::aimed ? player.aim : self.facing, player,
                             world.content)};
        shot.shooter.source = self.source;
        shot.shooter.ally = self.kind;
        shot.shooter.follows_player = false;
        shot.shooter.reach = shot.stats.range;
        const bool is_wanted = world.content.weapons[def.weapon].when.holds(run.scope);
        const bool has_fired = is_wanted && fire_once(shot, style, world.context, world.state.random.combat,
                                                      world.queues.shots, world.events);
        self.weapon_ready = now + (has_fired ? std::max(ticks(shot.stats.cooldown), Tick{1}) : ally_retarget_delay);
    }

    /// Runs its `touch` effects on the enemies that it overlaps, and returns their highest contact damage.
    float touch_enemies() {
        const bool strikes = !def.touch.empty() && now >= self.touch_ready;
        if (!strikes && (self.max_health == 0 || now < self.hurt_at + ally_hit_immunity)) return 0;
        std::vector<RankedEnemy>& touched = world.ranked;
        const std::size_t first = touched.size();
        float hardest = 0;
        world.budget.for_each_target(
            world.context.enemy_query, disc(self.position, radius() + world.context.combat_rules().touch_reach),
            [&](std::size_t row) {
                const Enemy& enemy = enemies.at(row);
                if (!enemies.frozen(now) && !enemies.status_modifiers(enemy).stunned)
                    hardest =
                        std::max(hardest, enemies.damage_of(enemy, world.content.enemies[enemy.kind].touch_damage));
                if (strikes) touched.push_back({0, enemies.handle_at(row)});
            });
        if (touched.size() > first) self.touch_ready = now + ticks(def.interval(run.scope));
        // An ally that dismisses itself strikes only once.
        for (std::size_t i = first; i < touched.size() && self.expires_at > now; ++i) {
            EffectRun strike{world, context_of(self, world.content)};
            strike.at.target = target_of(enemies, touched[i].enemy);
            strike.at.position = enemies.position(touched[i].enemy);
            strike.at.direction = normalize_or(strike.at.position - self.position, self.facing);
            strike.at.event.amount = strike.at.damage =
                copied != nullptr ? copied->touch_damage * self.copied_damage
                                  : effect_damage(def.damage, {strike.at.strength}, player.stats, strike.scope);
            run_effects(def.touch, strike);
        }
        touched.resize(first);
        return hardest;
    }

    void take_damage(float contact) const {
        const bool is_mortal = self.max_health > 0;
        const float shot =
            is_mortal || def.blocks_shots
                ? deflect_shots(world.state.projectiles, disc(self.position, radius()), {}, world.context)
                : 0;
        const float damage = std::max(contact, shot);
        if (!is_mortal || damage <= 0 || now < self.hurt_at + ally_hit_immunity) return;
        self.hurt_at = now;
        self.health = std::max(self.health - damage, 0.0F);
        if (self.health == 0) self.expires_at = now;
    }

    void end() {
        self.is_down = true;
        self.spawned_at = now + ticks(def.respawn(run.scope));
        run.at.position = self.position;
        run.at.damage = effect_damage(def.damage, {run.at.strength}, player.stats, run.scope);
        run_effects(def.ending, run);
        world.raise({TriggerEventKind::ally_end, self.source, self.position, run.at.event});
        world.events.emplace_back(event::AllyChanged{self.kind, self.position, true});
    }

    void step() {
        if (self.is_down) {
            if (self.is_granted && now >= self.spawned_at) spawn_ally(self, player.position, world);
            return;
        }
        if (self.expires_at > now) {
            move();
            if (world.state.toggles.weapons) shoot();
            take_damage(touch_enemies());
        }
        if (self.expires_at <= now) end();
    }
};

} // namespace

void summon_ally(const EffectRun& run, Id<AllyDef> kind, Id<EnemyDef> look) {
    EffectWorld& world = run.world;
    const AllyDef& def = world.content.allies[kind];
    const Tick now = world.context.now;
    const auto is_same = [&](const Ally& ally) {
        return ally.kind == kind && ally.source.player == run.seat() && !ally.is_granted && ally.expires_at > now;
    };
    std::vector<Ally>& allies = world.state.allies.all;
    const int limit = def.limit(run.scope);
    if (limit == 0) return;
    if (std::ranges::count_if(allies, is_same) >= limit) std::ranges::find_if(allies, is_same)->expires_at = now;
    const int level = run.at.level > 0 ? run.at.level : std::max(run.player.build.level_of(run.at.source.grantable), 1);
    const float duration = scaled(def.duration, run.player.stats.duration, run.scope);
    // Its own hits begin a new chain of triggers, as a weapon's do.
    Ally* added = add_ally({.kind = kind,
                            .source = {run.seat(), run.at.source.grantable},
                            .level = level,
                            .look = look,
                            .facing = normalize_or(run.at.direction, Vec2{0, -1})},
                           nearest_reachable_point(world.state.terrain, run.at.position), world);
    if (added != nullptr && def.mimics && look) {
        const Enemy* living = world.state.enemies.find(run.at.target.enemy);
        const EnemyDef& enemy = world.content.enemies[look];
        const DirectorDef& director = world.content.stages[world.state.config.stage].director;
        added->health = added->max_health = std::min(
            run.at.target.max_health > 0 ? run.at.target.max_health : enemy.health, static_cast<float>(max_amount));
        added->copied_damage =
            living != nullptr
                ? living->scaling.damage
                : spawn_scaling_for(enemy, phase_at(director, now), world.state.director.escalation).damage;
    }
    if (added != nullptr && duration > 0) added->expires_at = now + std::max(ticks(duration), Tick{1});
}

void update_allies(EffectWorld& world) {
    if (world.content.allies.size() == 0) return;
    sync_granted_allies(world);
    std::vector<Ally>& allies = world.state.allies.all;
    allies.reserve(max_allies); // so that allies that are summoned meanwhile move none of the others
    for (Ally& ally : std::span{allies}) AllyUpdate{ally, world}.step();
    std::erase_if(allies, [](const Ally& ally) { return ally.is_down && !ally.is_granted; });
}

void count_allies(const Allies& allies, std::span<Player> players) {
    for (Player& player : players) player.facts.allies.held.clear();
    for (const Ally& ally : allies.all)
        if (Build& counts = players[ally.source.player.index].facts.allies; !ally.is_down)
            counts.set(ally.kind, counts.level_of(ally.kind) + 1);
}

void recount_ally(const EffectRun& run, Id<AllyDef> kind) {
    const auto count = std::ranges::count_if(run.world.state.allies.all, [&](const Ally& ally) {
        return ally.kind == kind && ally.source.player == run.seat() && !ally.is_down &&
               ally.expires_at > run.world.context.now;
    });
    run.player.facts.allies.set(kind, static_cast<int>(count));
    run.world.mark_stale(run.seat(), Staleness::facts);
}

} // namespace totality
