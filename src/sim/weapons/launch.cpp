#include "sim/weapons/launch.h"

#include "core/match.h"
#include "world/collide.h"

namespace totality {
namespace {

constexpr int most_leaps = 64;

Vec3 way_of(const Shot& shot) {
    const Vec3 aim = shot.shooter.aim;
    if (shot.turn == 0 && shot.tilt == 0) return aim;
    const Vec2 flat = rotate(unit_or(aim.xy(), Vec2{1, 0}), direction(shot.turn));
    const Vec2 pitch = rotate({length(aim.xy()), aim.z}, direction(shot.tilt));
    return lift(flat * pitch.x, pitch.y);
}

/// The motions that resolve immediately, with no projectile.
struct Instant {
    const Shot& shot;
    const Airspace& air;
    const Shooter& shooter = shot.shooter;
    const Enemies& enemies = air.horde.enemies;

    void strike(EnemyHandle enemy, Vec2 from, Vec2 way = {}) const {
        air.strike(shot.weapon, shooter.credit, shot.figures.damage, enemy, from, way);
    }

    /// Leaves the enemies that it hit in `ray_hits`.
    void scan(int pierce) const {
        Ray ray = clipped(air.terrain, {shooter.muzzle, way_of(shot), shot.figures.range});
        air.trace(ray, shot.figures.area, shooter.spared);
        if (std::ssize(air.ray_hits) > pierce) {
            air.ray_hits.resize(pierce + 1);
            ray.length = air.ray_hits.back().distance + shot.figures.area;
        }
        for (const RayHit& hit : air.ray_hits) strike(hit.enemy, ray.origin.xy(), ray.direction.xy());
        air.queues.swept.push_back({ray.origin.xy(), ray.at(ray.length).xy(), shot.figures.area});
        air.events.emplace_back(event::Traced{shot.weapon, shooter.in_hand ? shooter.credit.player : PlayerId{},
                                              ray.origin, ray.at(ray.length), ray.length < shot.figures.range});
    }

    void chain(float leap) const {
        scan(0);
        std::vector<RayHit>& struck = air.ray_hits;
        while (!struck.empty() && std::ssize(struck) <= std::min(shot.figures.pierce, most_leaps)) {
            const Vec3 from = lift(enemies.position(struck.back().enemy), shooter.muzzle.z);
            const EnemyHandle next = air.horde.nearest_allowed(from.xy(), leap, [&](std::size_t row) {
                const EnemyHandle enemy = enemies.handle_at(row);
                return enemy != shooter.spared && std::ranges::count(struck, enemy, &RayHit::enemy) == 0 &&
                       in_sight(air.terrain, from, lift(enemies.bodies.position(row), from.z));
            });
            if (!next) return;
            ++air.queues.reached;
            strike(next, from.xy());
            struck.push_back({0, next});
            air.events.emplace_back(event::Traced{shot.weapon, {}, from, lift(enemies.position(next), from.z), true});
        }
    }

    /// Walls block a partial arc, but not a full circle.
    void pulse(const motion::Aura& aura) const {
        const Vec2 centre = shooter.muzzle.xy();
        const Vec2 way = unit_or(way_of(shot).xy(), Vec2{1, 0});
        const float radius = shot.figures.area;
        const bool whole = aura.arc >= 360;
        const float widest = cosine(radians(aura.arc) / 2);
        air.queues.reach(air.horde, disc(centre, radius), [&](std::size_t row) {
            const Vec2 at = enemies.bodies.position(row);
            if (distance(centre, at) + enemies.bodies.radius[row] < aura.inner * radius) return;
            if (whole || (dot(unit_or(at - centre, way), way) >= widest &&
                          in_sight(air.terrain, shooter.muzzle, lift(at, shooter.muzzle.z))))
                strike(enemies.handle_at(row), centre);
        });
        air.queues.swept.push_back(whole ? disc(centre, radius) : disc(centre + way * (radius / 2), radius / 2));
        air.events.emplace_back(event::Pulsed{shot.weapon, centre, way, radius});
    }
};

/// Puts a new projectile where its motion starts. Returns its lifetime in seconds.
float set_out(Projectile& made, const Shot& shot, const Airspace& air) {
    const WeaponLevel& figures = shot.figures;
    const Vec2 to_goal = unit_or(made.way.xy(), Vec2{1, 0}) * shot.shooter.reach;
    made.goal = made.origin.xy() + to_goal;
    const auto stand = [&](const auto& /*motion*/) {
        constexpr float footing = 0.3F;
        const bool blocked = !fits(air.terrain, made.goal, footing);
        made.position = lift(blocked ? slide(air.terrain, made.origin.xy(), to_goal, footing) : made.goal, 0);
        return figures.duration;
    };
    return match(
        air.content.weapons[shot.weapon].motion, [&](const auto&) { return figures.duration; },
        [&](const motion::Arc&) { return figures.range / figures.speed; },
        [&](const motion::Boomerang&) { return 2 * figures.range / figures.speed + figures.duration; },
        [&](const motion::Wave&) { return figures.area / figures.speed; },
        [&](const motion::Mine& mine) { return stand(mine); }, [&](const motion::Pool& pool) { return stand(pool); },
        [&](const motion::Sentry& sentry) { return stand(sentry); },
        [&](const motion::Beam&) {
            made.angle = shot.turn;
            made.goal = made.origin.xy();
            return figures.duration;
        },
        [&](const motion::Lob& lob) {
            if (lob.falls) made.position = made.origin = lift(made.goal + Vec2{-0.4F, 0.2F} * lob.height, lob.height);
            return std::max(lob.falls ? lob.height : shot.shooter.reach, 2.0F) / figures.speed;
        },
        [&](const motion::Orbit&) {
            // Each use continues the orbit from where the last one stopped, and ends before the next begins.
            made.figures.range = orbit_radius(figures);
            made.angle = wrap_angle(shot.turn + wrap_angle(made.born.seconds() * figures.speed / made.figures.range));
            made.position += lift(direction(made.angle) * made.figures.range, 0);
            return orbit_duration(figures);
        });
}

} // namespace

void launch(Projectiles& projectiles, const Airspace& air, Tick born) {
    if (air.queues.shots.empty()) return;
    const auto hostile = std::ranges::count_if(projectiles.flying, &Projectile::hostile);
    std::array in_flight{std::ssize(projectiles.flying) - hostile, hostile};

    for (const Shot& shot : air.queues.shots) {
        const Shooter& shooter = shot.shooter;
        const Instant instant{shot, air};
        match(
            air.content.weapons[shot.weapon].motion, [&](const motion::Hitscan&) { instant.scan(shot.figures.pierce); },
            [&](const motion::Chain& chain) { instant.chain(chain.leap); },
            [&](const motion::Aura& aura) { instant.pulse(aura); },
            [&](const auto&) {
                if (in_flight[shooter.credit.player ? 0 : 1]++ >= air.content.rules().combat.projectiles) return;
                Projectile made{.serial = ++projectiles.launched,
                                .weapon = shot.weapon,
                                .credit = shooter.credit,
                                .enemy = shooter.enemy,
                                .figures = shot.figures,
                                .in_hand = shooter.in_hand,
                                .spared = shooter.spared,
                                .origin = shooter.muzzle,
                                .position = shooter.muzzle,
                                .way = way_of(shot),
                                .born = born};
                made.dies = born + std::max(ticks(set_out(made, shot, air)), Tick{1});
                projectiles.flying.push_back(made);
            });
    }
    air.queues.shots.clear();
}

} // namespace totality
