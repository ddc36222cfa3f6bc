#include "sim/weapons/projectile_update.h"

#include "sim/weapons/weapon_hits.h"
#include "world/collision.h"

namespace totality {
namespace {

/// Ticks between a homing projectile's searches for a target.
constexpr int retarget_every = 6;

/// A wave does not hit enemies more than this many metres behind its front.
constexpr float wave_depth = 1;

/// One overload for each motion.
struct ProjectileUpdater {
    Projectile& self;
    std::span<HitCooldown> hit_cooldowns;
    const TickContext& context;
    CombatBudget& budget;
    std::vector<EffectRequest>& effects;
    std::vector<PlayerDamage>& player_damage;
    std::vector<Capsule>& swept;
    Events& events;
    std::vector<RayHit>& ray_hits;
    std::vector<HitCooldown>& new_cooldowns;
    float time_scale; ///< how fast its time passes

    const WeaponDef& weapon = context.content.weapons[self.weapon];
    const Enemies& enemies = context.enemy_query.enemies;
    Tick age = context.now - self.spawned_at;
    std::size_t first_new_cooldown = new_cooldowns.size();
    float travel = self.stats.speed * tick_seconds * time_scale;
    float progress = self.progress(context.now + Tick{1});

    Vec2 anchor() const {
        return self.follows_player ? context.players[self.source.player.index].position : self.origin.xy();
    }
    Vec2 heading() const { return normalize_or(self.direction.xy(), Vec2{1, 0}); }
    bool is_expired() const { return self.expires_at <= context.now; }
    bool pulses(float interval) const { return age.count % ticks(interval).count == 0; }

    bool on_hit_cooldown(EnemyHandle enemy) const {
        return std::ranges::binary_search(hit_cooldowns, HitCooldown{self.serial, enemy}.key(), {}, &HitCooldown::key);
    }

    ShotInfo shot_info() const { return {self.weapon, self.ally, self.hits, self.travelled, self.serial}; }

    void hit_enemy(EnemyHandle enemy, Vec2 from, Vec2 direction = {}) const {
        if (self.hits < std::numeric_limits<std::uint16_t>::max()) ++self.hits;
        effects.push_back(
            weapon_hit(weapon, self.source, shot_info(), self.stats.damage, enemies, enemy, from, direction));
    }

    /// Hits an enemy, and cannot hit it again before `until`.
    void hit_with_cooldown(EnemyHandle enemy, Vec2 from, Vec2 direction, Tick until) const {
        if (hit_cooldowns.size() + new_cooldowns.size() >= CombatBudget::max_targets_per_tick) return;
        hit_enemy(enemy, from, direction);
        new_cooldowns.push_back({self.serial, enemy, until});
    }

    /// Decrements a pierce or bounce count, or expires the projectile if it is already 0.
    void spend_or_expire(int& remaining) const {
        if (remaining > 0)
            --remaining;
        else
            self.original_expiry = std::exchange(self.expires_at, context.now);
    }

    void pierce(EnemyHandle enemy, Vec2 direction) const {
        if (is_expired() || enemy == self.ignored_enemy || on_hit_cooldown(enemy)) return;
        spend_or_expire(self.stats.pierce);
        hit_with_cooldown(enemy, anchor(), direction, self.expires_at);
    }

    /// Damages the players that `overlaps` accepts. Returns whether there were any.
    template <class Overlaps> bool damage_players(Overlaps overlaps) const {
        bool any_hit = false;
        for (std::size_t i = 0; i < context.players.size(); ++i) {
            const Player& player = context.players[i];
            if (!player.can_be_hit(context.now) || !overlaps(player)) continue;
            player_damage.push_back({PlayerId::at(i), self.stats.damage, self.enemy, false, {}, self.ignored_enemy});
            any_hit = true;
        }
        return any_hit;
    }

    /// A hostile projectile damages the players in the shape and returns whether there were any. A player's projectile
    /// visits the enemies in the shape and returns false.
    template <class Visit> bool sweep_shape(const Capsule& shape, Visit visit) const {
        if (self.hostile())
            return damage_players(
                [&](const Player& player) { return overlaps_disc(shape, player.position, player.radius); });
        budget.for_each_target(context.enemy_query, shape, [&](std::size_t row) { visit(enemies.handle_at(row)); });
        swept.push_back(shape);
        return false;
    }

    bool damage_players_along(const Ray& ray) const {
        return damage_players([&](const Player& player) {
            return intersect_cylinder(ray, body_of(player, context.content.characters), self.stats.area).has_value();
        });
    }

    void hit_area() const {
        const Vec2 centre = self.position.xy();
        sweep_shape(disc(centre, self.stats.area), [&](EnemyHandle enemy) { hit_enemy(enemy, centre); });
    }

    void detonate() const {
        hit_area();
        self.expires_at = context.now;
        events.emplace_back(
            event::ProjectileDetonated{self.weapon, self.hostile(), self.position.xy(), self.stats.area});
    }

    /// Moves over obstacles, and pierces the enemies that it passes above.
    void move_airborne(Vec3 to) const {
        if (sweep_shape({self.position.xy(), to.xy(), self.stats.area},
                        [&](EnemyHandle enemy) { pierce(enemy, heading()); }))
            self.expires_at = context.now;
        self.position = to;
    }

    /// Like `move_airborne`, but hits never expire the projectile.
    void move_unstoppable(Vec2 to, Tick cooldown_until) const {
        sweep_shape({self.position.xy(), to, self.stats.area}, [&](EnemyHandle enemy) {
            if (enemy != self.ignored_enemy && !on_hit_cooldown(enemy))
                hit_with_cooldown(enemy, anchor(), {}, cooldown_until);
        });
        self.position = with_height(to, self.position.z);
    }

    void move_straight() const {
        Ray ray{self.position, self.direction, travel};
        const std::optional<TerrainHit> wall = raycast(context.terrain, ray);
        if (wall) ray.length = wall->distance;
        self.position = ray.at(ray.length);

        if (self.hostile()) {
            if (damage_players_along(ray)) self.expires_at = context.now;
        } else {
            trace_shot(ray, self.stats.area, self.ignored_enemy, context, budget, ray_hits);
            for (const RayHit& hit : ray_hits) pierce(hit.enemy, heading());
            swept.push_back({ray.origin.xy(), self.position.xy(), self.stats.area});
        }

        if (!wall) return;
        spend_or_expire(self.stats.bounce);
        self.direction = self.direction - wall->normal * (2 * dot(self.direction, wall->normal));
        self.position += wall->normal * 0.01F;
    }

    /// Turns toward the nearest enemy that it has not hit.
    void ricochet(float reach) const {
        const Vec2 position = self.position.xy();
        const EnemyHandle next = context.enemy_query.nearest_allowed(position, reach, [&](std::size_t row) {
            const EnemyHandle enemy = enemies.handle_at(row);
            const auto hit_now = [&](const HitCooldown& hit) {
                return hit.projectile == self.serial && hit.enemy == enemy;
            };
            return enemy != self.ignored_enemy && !on_hit_cooldown(enemy) &&
                   std::ranges::none_of(std::span{new_cooldowns}.subspan(first_new_cooldown), hit_now);
        });
        if (next) self.direction = with_height(normalize_or(enemies.position(next) - position, heading()), 0);
    }

    /// Lets it hit the same enemies again, from the next tick.
    void forget_hits() const {
        for (HitCooldown& hit : std::ranges::equal_range(hit_cooldowns, self.serial, {}, &HitCooldown::projectile))
            hit.until = context.now;
    }

    void keep_in_view(bool wraps) const {
        const Vec2 offset = self.position.xy() - context.players[self.source.player.index].position;
        const auto at_edge = [&](float apart, float half, float& position, float& direction) {
            if (std::abs(apart) <= half || apart * direction <= 0) return;
            if (wraps)
                position -= std::copysign(2 * half, apart);
            else
                direction = -direction;
            self.has_wrapped = wraps;
            forget_hits();
        };
        at_edge(offset.x, half_view.x, self.position.x, self.direction.x);
        at_edge(offset.y, half_view.y, self.position.y, self.direction.y);
    }

    /// One that slows to a stop comes back, and can hit the same enemies again.
    void accelerate(float acceleration) const {
        const float speed = self.stats.speed + (self.is_reversed ? -acceleration : acceleration) * tick_seconds;
        self.stats.speed = std::clamp(speed, 0.5F, 200.0F);
        if (speed >= 0.5F || self.is_reversed) return;
        self.is_reversed = true;
        self.direction = self.direction * -1;
        forget_hits();
    }

    void operator()(const motion::Straight& straight) const {
        if (straight.curve != 0 || straight.weave != 0) {
            const auto swing = [&](Tick at) { return straight.weave * cosine(wrap_angle(2 * tau * at.seconds())); };
            const float turn = straight.curve * tick_seconds + swing(age) - (age > Tick{} ? swing(age - Tick{1}) : 0);
            self.direction = with_height(rotate(heading(), unit_vector(radians(turn))), 0);
        }
        const std::uint16_t hits = self.hits;
        straight.flies_over_obstacles ? move_airborne(self.position + with_height(heading(), 0) * travel)
                                      : move_straight();
        if (straight.ricochet > 0 && self.hits > hits && !is_expired()) ricochet(straight.ricochet);
        if ((straight.rebounds || straight.wraps) && !self.hostile()) keep_in_view(straight.wraps);
        if (straight.acceleration != 0) accelerate(straight.acceleration);
        if (straight.growth != 0)
            self.stats.area = std::clamp(self.stats.area + straight.growth * tick_seconds, 0.0F, 40.0F);
    }

    std::optional<Vec2> find_target() const {
        const Vec2 position = self.position.xy();
        if (self.hostile()) return nearest_player_position(context.players, position);
        if (enemies.is_alive(self.target) && on_hit_cooldown(self.target)) self.target = {};
        if (!enemies.is_alive(self.target) && age.count % retarget_every == 0) {
            const auto not_yet_hit = [&](std::size_t row) {
                return enemies.handle_at(row) != self.ignored_enemy && !on_hit_cooldown(enemies.handle_at(row));
            };
            self.target = context.enemy_query.nearest_allowed(position, self.stats.range / 4, not_yet_hit);
            if (!self.target)
                self.target = context.enemy_query.nearest_allowed(position, self.stats.range, not_yet_hit);
        }
        return enemies.is_alive(self.target) ? std::optional{enemies.position(self.target)} : std::nullopt;
    }

    void operator()(const motion::Homing& homing) const {
        const Vec2 wish = normalize_or(find_target().value_or(self.position.xy()) - self.position.xy(), heading());
        self.direction = with_height(turn_toward(heading(), wish, radians(homing.turn_rate) * tick_seconds), 0);
        homing.flies_over_obstacles ? move_airborne(self.position + self.direction * travel) : move_straight();
    }

    float height_of_throw(float top) const {
        return self.origin.z * (1 - progress) + 4 * top * progress * (1 - progress);
    }

    void operator()(const motion::Arc& arc) const {
        move_airborne(with_height(self.position.xy() + heading() * travel, height_of_throw(arc.height)));
    }

    void operator()(const motion::Lob& lob) const {
        self.position =
            with_height(mix(self.origin.xy(), self.end_point, progress), height_of_throw(lob.falls ? 0 : lob.height));
        if (context.now + Tick{1} >= self.expires_at) detonate();
    }

    void operator()(const motion::Boomerang& /*motion*/) const {
        const Tick turns = self.turns_at();
        if (context.now < turns) return move_unstoppable(self.position.xy() + heading() * travel, turns);
        const Vec2 to_anchor = anchor() - self.position.xy();
        move_unstoppable(self.position.xy() + clamp_length(to_anchor, travel), self.expires_at);
        if (length(to_anchor) <= travel) self.expires_at = context.now;
    }

    void operator()(const motion::Orbit& orbit) const {
        self.angle = wrap_angle(self.angle + travel / self.stats.range);
        move_unstoppable(anchor() + unit_vector(self.angle) * self.stats.range, context.now + ticks(orbit.rehit));
    }

    void operator()(const motion::Wave& /*motion*/) const {
        const Vec2 centre = self.position.xy();
        const float radius = self.stats.area * progress;
        const float passed = self.stats.area * self.progress(context.now);
        if (self.hostile()) {
            damage_players([&](const Player& player) {
                const float apart = distance(centre, player.position);
                return apart - player.radius <= radius && apart + player.radius >= passed;
            });
            return;
        }
        sweep_shape(disc(centre, radius), [&](EnemyHandle enemy) {
            if (distance(centre, enemies.position(enemy)) >= passed - wave_depth && !on_hit_cooldown(enemy))
                hit_with_cooldown(enemy, centre, {}, self.expires_at);
        });
    }

    void operator()(const motion::Beam& beam) const {
        const bool follows_aim = beam.sweep == 0 && self.follows_player && weapon.targeting == Targeting::aimed;
        if (follows_aim)
            self.direction =
                with_height(rotate(context.players[self.source.player.index].aim, unit_vector(self.angle)), 0);
        self.position = with_height(anchor(), self.origin.z);
        const Vec2 direction = rotate(heading(), unit_vector(wrap_angle(radians(beam.sweep) * age.seconds())));
        const Ray ray = clip_ray(context.terrain, {self.position, with_height(direction, 0), self.stats.range});
        self.end_point = ray.at(ray.length).xy();
        if (!pulses(beam.interval)) return;
        if (self.hostile()) {
            damage_players_along(ray);
            return;
        }
        trace_shot(ray, self.stats.area, self.ignored_enemy, context, budget, ray_hits);
        for (const RayHit& hit : ray_hits) hit_enemy(hit.enemy, anchor(), direction);
        swept.push_back({anchor(), self.end_point, self.stats.area});
    }

    void operator()(const motion::Mine& mine) const {
        const Capsule plate = disc(self.position.xy(), mine.reach);
        const auto steps_on = [&](const Player& player) {
            return player.alive() && overlaps_disc(plate, player.position, player.radius);
        };
        const bool triggered =
            age >= ticks(mine.arming) &&
            (self.hostile() ? std::ranges::any_of(context.players, steps_on) : context.enemy_query.any_within(plate));
        if (triggered || context.now + Tick{1} >= self.expires_at) detonate();
    }

    void operator()(const motion::Pool& pool) const {
        if (pulses(pool.interval)) hit_area();
    }

    void queue_effects_here(const Effects& list, Effects WeaponChange::*added = nullptr) const {
        effects.push_back(
            {&list, self.source, {}, self.position.xy(), heading(), self.stats.damage, 1, shot_info(), added});
    }

    void operator()(const motion::Sentry& sentry) const {
        if (pulses(sentry.interval)) queue_effects_here(weapon.effects);
    }

    // These motions resolve when fired and never become projectiles.
    void operator()(const motion::Hitscan& /*motion*/) const {}
    void operator()(const motion::Chain& /*motion*/) const {}
    void operator()(const motion::Aura& /*motion*/) const {}
    void operator()(const motion::Box& /*motion*/) const {}
};

/// The slowest that any player makes enemies' shots, or if none slows them, the fastest.
float hostile_time_scale_of(std::span<const Player> players) {
    const auto [slowest, fastest] =
        std::ranges::minmax_element(players, {}, [](const Player& player) { return player.stats.enemy_shot_speed; });
    return slowest->stats.enemy_shot_speed < 1 ? slowest->stats.enemy_shot_speed : fastest->stats.enemy_shot_speed;
}

/// Returns the time scale of a shot, and changes its lifetime so that it still flies as far.
float apply_time_scale(Projectile& shot, float hostile_time_scale, const TickContext& context) {
    if (hostile_time_scale == 1 || !shot.hostile() ||
        !is_any<motion::Straight, motion::Homing, motion::Arc>(motion_of(context.content, shot)))
        return 1;
    shot.lag += 1 - hostile_time_scale;
    const float whole = std::floor(shot.lag);
    shot.lag -= whole;
    shot.expires_at = shot.expires_at + Tick{static_cast<int>(whole)};
    return hostile_time_scale;
}

/// Merges from the back, so that no temporary buffer is needed.
void merge_hit_cooldowns(std::vector<HitCooldown>& hit_cooldowns, std::vector<HitCooldown>& new_cooldowns) {
    std::ranges::sort(new_cooldowns, {}, &HitCooldown::key);
    std::size_t old = hit_cooldowns.size();
    hit_cooldowns.resize(old + new_cooldowns.size());
    while (!new_cooldowns.empty()) {
        HitCooldown& last = hit_cooldowns[old + new_cooldowns.size() - 1];
        if (old > 0 && hit_cooldowns[old - 1].key() > new_cooldowns.back().key()) {
            last = hit_cooldowns[--old];
        } else {
            last = new_cooldowns.back();
            new_cooldowns.pop_back();
        }
    }
}

} // namespace

void update_projectiles(Projectiles& projectiles, const TickContext& context, CombatBudget& budget,
                        std::vector<EffectRequest>& effects, std::vector<PlayerDamage>& player_damage,
                        std::vector<Capsule>& swept, Events& events, std::vector<RayHit>& ray_hits,
                        std::vector<HitCooldown>& new_cooldowns) {
    std::erase_if(projectiles.active,
                  [&](const Projectile& projectile) { return projectile.expires_at <= context.now; });
    std::erase_if(projectiles.hit_cooldowns, [&](const HitCooldown& cooldown) {
        return cooldown.until <= context.now || !context.enemy_query.enemies.is_alive(cooldown.enemy);
    });

    const float hostile_time_scale = hostile_time_scale_of(context.players);
    for (Projectile& projectile : projectiles.active) {
        const Vec3 from = projectile.position;
        const ProjectileUpdater updater{projectile,
                                        projectiles.hit_cooldowns,
                                        context,
                                        budget,
                                        effects,
                                        player_damage,
                                        swept,
                                        events,
                                        ray_hits,
                                        new_cooldowns,
                                        apply_time_scale(projectile, hostile_time_scale, context)};
        std::visit(updater, motion_of(context.content, projectile));
        projectile.step = std::exchange(projectile.has_wrapped, false) ? Vec3{} : projectile.position - from;
        projectile.travelled += length(projectile.step.xy());
        if (!projectile.hostile() &&
            (!updater.weapon.flight.empty() || context.players[projectile.source.player.index].live.flight_effects) &&
            updater.pulses(updater.weapon.flight_interval))
            updater.queue_effects_here(updater.weapon.flight, &WeaponChange::flight);
        if (projectile.expires_at <= context.now + Tick{1} && !projectile.hostile() &&
            (!updater.weapon.ending.empty() || context.players[projectile.source.player.index].live.weapon_forms))
            updater.queue_effects_here(updater.weapon.ending, &WeaponChange::ending);
    }
    merge_hit_cooldowns(projectiles.hit_cooldowns, new_cooldowns);
}

} // namespace totality
