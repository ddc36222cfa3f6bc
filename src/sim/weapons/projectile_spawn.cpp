#include "sim/weapons/projectile_spawn.h"

#include "core/match.h"
#include "sim/weapons/weapon_hits.h"
#include "world/collision.h"

namespace totality {
namespace {

constexpr int max_chain_jumps = 64;

Vec3 shot_direction(const Shot& shot) {
    const Vec3 aim = shot.shooter.aim;
    if (shot.yaw == 0 && shot.pitch == 0) return aim;
    const Vec2 flat = rotate(normalize_or(aim.xy(), Vec2{1, 0}), unit_vector(shot.yaw));
    const Vec2 pitch = rotate({length(aim.xy()), aim.z}, unit_vector(shot.pitch));
    return with_height(flat * pitch.x, pitch.y);
}

/// The motions that resolve immediately, with no projectile.
struct InstantShot {
    const Shot& shot;
    const TickContext& context;
    CombatBudget& budget;
    std::vector<EffectRequest>& effects;
    std::vector<Capsule>& swept;
    Events& events;
    std::vector<RayHit>& ray_hits;
    const Shooter& shooter = shot.shooter;
    const Enemies& enemies = context.enemy_query.enemies;

    mutable std::uint16_t hits = 0;

    void hit_enemy(EnemyHandle enemy, Vec2 from, Vec2 direction = {}) const {
        const ShotInfo info{shot.weapon, shooter.ally, ++hits, distance(shooter.muzzle.xy(), enemies.position(enemy))};
        effects.push_back(weapon_hit(context.content.weapons[shot.weapon], shooter.source, info, shot.stats.damage,
                                     enemies, enemy, from, direction));
    }

    /// Leaves the enemies that it hit in `ray_hits`.
    void hitscan(int pierce) const {
        Ray ray = clip_ray(context.terrain, {shooter.muzzle, shot_direction(shot), shot.stats.range});
        trace_shot(ray, shot.stats.area, shooter.ignored_enemy, context, budget, ray_hits);
        if (std::ssize(ray_hits) > pierce) {
            ray_hits.resize(pierce + 1);
            ray.length = ray_hits.back().distance + shot.stats.area;
        }
        for (const RayHit& hit : ray_hits) hit_enemy(hit.enemy, ray.origin.xy(), ray.direction.xy());
        swept.push_back({ray.origin.xy(), ray.at(ray.length).xy(), shot.stats.area});
        events.emplace_back(event::HitscanTraced{shot.weapon,
                                                 shooter.follows_player ? shooter.source.player : PlayerId{},
                                                 ray.origin, ray.at(ray.length), ray.length < shot.stats.range});
    }

    void chain(float leap) const {
        hitscan(0);
        std::vector<RayHit>& chained = ray_hits;
        while (!chained.empty() && std::ssize(chained) <= std::min(shot.stats.pierce, max_chain_jumps)) {
            const Vec3 from = with_height(enemies.position(chained.back().enemy), shooter.muzzle.z);
            const EnemyHandle next = context.enemy_query.nearest_allowed(from.xy(), leap, [&](std::size_t row) {
                const EnemyHandle enemy = enemies.handle_at(row);
                return enemy != shooter.ignored_enemy && std::ranges::count(chained, enemy, &RayHit::enemy) == 0 &&
                       in_sight(context.terrain, from, with_height(enemies.bodies.position(row), from.z));
            });
            if (!next) return;
            ++budget.targets;
            hit_enemy(next, from.xy());
            chained.push_back({0, next});
            events.emplace_back(
                event::HitscanTraced{shot.weapon, {}, from, with_height(enemies.position(next), from.z), true});
        }
    }

    /// Walls block a partial arc, but not a full circle.
    void pulse(const motion::Aura& aura) const {
        const Vec2 centre = shooter.muzzle.xy();
        const Vec2 direction = normalize_or(shot_direction(shot).xy(), Vec2{1, 0});
        const float radius = shot.stats.area;
        const bool full_circle = aura.arc >= 360;
        const float min_cosine = cosine(radians(aura.arc) / 2);
        budget.for_each_target(context.enemy_query, disc(centre, radius), [&](std::size_t row) {
            const Vec2 position = enemies.bodies.position(row);
            if (distance(centre, position) + enemies.bodies.radius(row) < aura.inner * radius) return;
            if (full_circle || (dot(normalize_or(position - centre, direction), direction) >= min_cosine &&
                                in_sight(context.terrain, shooter.muzzle, with_height(position, shooter.muzzle.z))))
                hit_enemy(enemies.handle_at(row), centre);
        });
        swept.push_back(full_circle ? disc(centre, radius) : disc(centre + direction * (radius / 2), radius / 2));
        events.emplace_back(event::AuraPulsed{shot.weapon, centre, direction, radius, shot.motion_change});
    }

    /// Walls do not block it.
    void strike_box() const {
        const Vec2 from = shooter.muzzle.xy();
        const Vec2 direction = normalize_or(shot_direction(shot).xy(), Vec2{1, 0});
        const Capsule box{from, from + direction * shot.stats.range, shot.stats.area};
        budget.for_each_target(context.enemy_query, box, [&](std::size_t row) {
            if (enemies.handle_at(row) != shooter.ignored_enemy &&
                box_overlaps_disc(box, enemies.bodies.position(row), enemies.bodies.radius(row)))
                hit_enemy(enemies.handle_at(row), from, direction);
        });
        swept.push_back(box);
        events.emplace_back(event::BoxStruck{shot.weapon, box.from, box.to, box.radius});
    }
};

/// Puts a new projectile where its motion starts. Returns its lifetime in seconds.
float init_projectile(Projectile& projectile, const Shot& shot, const TickContext& context) {
    const WeaponStats& stats = shot.stats;
    const Vec2 to_end_point = normalize_or(projectile.direction.xy(), Vec2{1, 0}) * shot.shooter.reach;
    projectile.end_point = projectile.origin.xy() + to_end_point;
    const auto place_on_ground = [&](const auto& /*motion*/) {
        constexpr float clearance = 0.3F;
        const bool blocked = !fits(context.terrain, projectile.end_point, clearance);
        projectile.position = with_height(
            blocked ? slide(context.terrain, projectile.origin.xy(), to_end_point, clearance) : projectile.end_point,
            0);
        return stats.duration;
    };
    return match(
        motion_of(context.content, shot.weapon, shot.motion_change), [&](const auto&) { return stats.duration; },
        [&](const motion::Arc&) { return stats.range / stats.speed; },
        [&](const motion::Boomerang&) { return 2 * stats.range / stats.speed + stats.duration; },
        [&](const motion::Wave&) { return stats.area / stats.speed; },
        [&](const motion::Mine& mine) { return place_on_ground(mine); },
        [&](const motion::Pool& pool) { return place_on_ground(pool); },
        [&](const motion::Sentry& sentry) { return place_on_ground(sentry); },
        [&](const motion::Beam&) {
            projectile.angle = shot.yaw;
            projectile.end_point = projectile.origin.xy();
            return stats.duration;
        },
        [&](const motion::Lob& lob) {
            if (lob.falls)
                projectile.position = projectile.origin =
                    with_height(projectile.end_point + Vec2{-0.4F, 0.2F} * lob.height, lob.height);
            return std::max(lob.falls ? lob.height : shot.shooter.reach, 2.0F) / stats.speed;
        },
        [&](const motion::Orbit&) {
            // Each use continues the orbit from where the last one stopped, and ends before the next begins.
            projectile.stats.range = orbit_radius(stats);
            projectile.angle = wrap_angle(
                shot.yaw + wrap_angle(projectile.spawned_at.seconds() * stats.speed / projectile.stats.range));
            projectile.position += with_height(unit_vector(projectile.angle) * projectile.stats.range, 0);
            return orbit_duration(stats);
        });
}

} // namespace

void spawn_projectiles(std::vector<Shot>& shots, Projectiles& projectiles, Tick spawned_at, const TickContext& context,
                       CombatBudget& budget, std::vector<EffectRequest>& effects, std::vector<Capsule>& swept,
                       Events& events, std::vector<RayHit>& ray_hits) {
    if (shots.empty()) return;
    const auto hostile = std::ranges::count_if(projectiles.active, &Projectile::hostile);
    std::array in_flight{std::ssize(projectiles.active) - hostile, hostile};

    for (const Shot& shot : shots) {
        const Shooter& shooter = shot.shooter;
        const InstantShot instant{shot, context, budget, effects, swept, events, ray_hits};
        match(
            motion_of(context.content, shot.weapon, shot.motion_change),
            [&](const motion::Hitscan&) { instant.hitscan(shot.stats.pierce); },
            [&](const motion::Chain& chain) { instant.chain(chain.leap); },
            [&](const motion::Aura& aura) { instant.pulse(aura); }, [&](const motion::Box&) { instant.strike_box(); },
            [&](const auto&) {
                if (in_flight[shooter.source.player ? 0 : 1]++ >= context.content.rules().combat.projectiles) return;
                Projectile projectile{.serial = ++projectiles.launched,
                                      .weapon = shot.weapon,
                                      .source = shooter.source,
                                      .enemy = shooter.enemy,
                                      .stats = shot.stats,
                                      .follows_player = shooter.follows_player,
                                      .ignored_enemy = shooter.ignored_enemy,
                                      .origin = shooter.muzzle,
                                      .position = shooter.muzzle,
                                      .direction = shot_direction(shot),
                                      .spawned_at = spawned_at,
                                      .motion_change = shot.motion_change,
                                      .ally = shooter.ally};
                projectile.expires_at =
                    spawned_at + std::max(ticks(init_projectile(projectile, shot, context)), Tick{1});
                projectiles.active.push_back(projectile);
            });
    }
    shots.clear();
}

} // namespace totality
