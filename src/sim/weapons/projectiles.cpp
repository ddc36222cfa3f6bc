#include "sim/weapons/projectiles.h"

#include "core/match.h"
#include "world/collide.h"

#include <tuple>

namespace totality {
namespace {

Vec3 way_of(const Shot& shot) {
    const Vec3 aim = shot.shooter.aim;
    if (shot.turn == 0 && shot.tilt == 0) return aim;
    const Vec2 flat = rotate(unit_or(aim.xy(), Vec2{1, 0}), direction(shot.turn));
    const Vec2 pitch = rotate({length(aim.xy()), aim.z}, direction(shot.tilt));
    return lift(flat * pitch.x, pitch.y);
}

void strike(const Airspace& air, Id<WeaponDef> weapon, PlayerId player, float damage, EnemyHandle enemy, Vec2 way) {
    air.impacts.push_back({&air.content.weapons[weapon].effects,
                           {player, weapon},
                           enemy,
                           air.horde.enemies.position(enemy),
                           way,
                           damage});
}

Vec2 outward(const Airspace& air, PlayerId player, std::size_t row) {
    return unit_or(air.horde.enemies.bodies.position(row) - air.players[player.index].position, Vec2{1, 0});
}

/// A shot's radius forgives a graze, but does not reach round a corner to an enemy that the ray cannot see.
bool exposed(const Airspace& air, const Ray& ray, EnemyHandle enemy) {
    const std::size_t row = air.horde.enemies.rows[enemy.slot];
    const Vec2 centre = air.horde.enemies.bodies.position(row);
    const Vec3 beside =
        ray.at(std::clamp(dot(lift(centre, ray.origin.z) - ray.origin, ray.direction), 0.0F, ray.length) * 0.999F);
    const Vec2 offset = beside.xy() - centre;
    const float radius = air.horde.enemies.bodies.radius[row];
    return length(offset) <= radius ||
           in_sight(air.terrain, beside, lift(centre + cap_length(offset, 0.99F * radius), beside.z));
}

void scan(const Shot& shot, const Airspace& air) {
    Ray ray = clipped(air.terrain, {shot.shooter.muzzle, way_of(shot), shot.figures.range});
    air.horde.along(ray, shot.figures.area, air.ray_hits);
    int left = shot.figures.pierce + 1;
    for (const RayHit& hit : air.ray_hits) {
        if (!exposed(air, ray, hit.enemy)) continue;
        strike(air, shot.weapon, shot.shooter.player, shot.figures.damage, hit.enemy,
               unit_or(ray.direction.xy(), Vec2{}));
        if (--left > 0) continue;
        ray.length = hit.distance + shot.figures.area;
        break;
    }
    air.events.emplace_back(event::Traced{shot.weapon, shot.shooter.player, ray.origin, ray.at(ray.length),
                                          ray.length < shot.figures.range});
}

void pulse(const Shot& shot, const Airspace& air) {
    air.horde.within(disc(shot.shooter.muzzle.xy(), shot.figures.area), [&](std::size_t row) {
        strike(air, shot.weapon, shot.shooter.player, shot.figures.damage, air.horde.enemies.handle_at(row),
               outward(air, shot.shooter.player, row));
    });
}

Vec3 on_orbit(const Projectile& projectile, const Airspace& air) {
    return lift(air.players[projectile.player.index].position + direction(projectile.angle) * projectile.figures.range,
                projectile.position.z);
}

/// One tick of every projectile's flight.
struct Flight {
    std::vector<Graze>& grazes;
    std::size_t known; ///< how many of the grazes, from the front, are in order
    const Airspace& air;

    static auto key(const Graze& graze) {
        return std::tuple{graze.projectile, graze.enemy.slot, graze.enemy.generation};
    }

    /// Strikes an enemy unless it is being spared. Returns whether the projectile flies on.
    bool meet(Projectile& projectile, EnemyHandle enemy, Vec2 way, Tick spare_until) {
        const Graze graze{projectile.serial, enemy, spare_until};
        if (std::ranges::binary_search(std::span{grazes}.first(known), key(graze), {}, key)) return true;
        strike(air, projectile.weapon, projectile.player, projectile.figures.damage, enemy, way);
        if (projectile.figures.pierce-- > 0) {
            grazes.push_back(graze);
            return true;
        }
        projectile.dies = air.now;
        return false;
    }

    void meet_players(Projectile& projectile, const Ray& ray) const {
        for (std::size_t i = 0; i < air.players.size(); ++i) {
            const Player& player = air.players[i];
            if (!player.alive() || player.dashing(air.now) ||
                !enter(ray, body_of(player, air.content.characters), projectile.figures.area))
                continue;
            air.harms.push_back({PlayerId::at(i), projectile.figures.damage, projectile.enemy});
            projectile.dies = air.now;
        }
    }

    void straight(Projectile& projectile) {
        Ray ray{projectile.position, projectile.way, projectile.figures.speed * tick_seconds};
        const std::optional<Surface> wall = cast(air.terrain, ray);
        if (wall) ray.length = wall->distance;
        projectile.position = ray.at(ray.length);

        if (projectile.player) {
            air.horde.along(ray, projectile.figures.area, air.ray_hits);
            for (const RayHit& hit : air.ray_hits)
                if (exposed(air, ray, hit.enemy) &&
                    !meet(projectile, hit.enemy, unit_or(ray.direction.xy(), Vec2{}), projectile.dies))
                    break;
        } else {
            meet_players(projectile, ray);
        }

        if (!wall) return;
        if (projectile.figures.bounce-- <= 0) projectile.dies = air.now;
        projectile.way = projectile.way - wall->normal * (2 * dot(projectile.way, wall->normal));
        projectile.position += wall->normal * 0.01F;
    }

    /// Moves over the ground, whatever stands there, and meets all that it passes above.
    void sweep(Projectile& projectile, Vec3 to, Tick spare_until) {
        bool flying = true;
        air.horde.within({projectile.position.xy(), to.xy(), projectile.figures.area}, [&](std::size_t row) {
            flying = flying && meet(projectile, air.horde.enemies.handle_at(row), outward(air, projectile.player, row),
                                    spare_until);
        });
        projectile.position = to;
    }

    void advance(Projectile& projectile) {
        const Vec3 from = projectile.position;
        const float travel = projectile.figures.speed * tick_seconds;
        match(
            air.content.weapons[projectile.weapon].motion, [&](const auto&) { straight(projectile); },
            [&](const motion::Arc& arc) {
                const float share = ((air.now - projectile.born).seconds() + tick_seconds) /
                                    (projectile.dies - projectile.born).seconds();
                const float start =
                    air.content.characters[air.players[projectile.player.index].character].muzzle_height;
                const float height = start * (1 - share) + 4 * arc.height * share * (1 - share);
                sweep(projectile, lift(from.xy() + unit_or(projectile.way.xy(), Vec2{1, 0}) * travel, height),
                      projectile.dies);
            },
            [&](const motion::Orbit& orbit) {
                projectile.angle = wrap_angle(projectile.angle + travel / projectile.figures.range);
                sweep(projectile, on_orbit(projectile, air), air.now + ticks(orbit.rehit));
            });
        projectile.step = projectile.position - from;
    }
};

} // namespace

void launch(std::span<const Shot> shots, Projectiles& projectiles, const Airspace& air) {
    for (const Shot& shot : shots) {
        const WeaponLevel& figures = shot.figures;
        Projectile made{++projectiles.launched,
                        shot.weapon,
                        shot.shooter.player,
                        shot.shooter.enemy,
                        figures,
                        shot.shooter.muzzle,
                        {},
                        way_of(shot),
                        0,
                        air.now};
        const auto let_fly = [&](float life) {
            made.dies = air.now + std::max(ticks(life), Tick{1});
            if (std::ssize(projectiles.flying) < air.content.rules().combat.projectiles)
                projectiles.flying.push_back(made);
        };
        match(
            air.content.weapons[shot.weapon].motion, [&](const motion::Hitscan&) { scan(shot, air); },
            [&](const motion::Aura&) { pulse(shot, air); }, [&](const motion::Straight&) { let_fly(figures.duration); },
            [&](const motion::Arc&) { let_fly(figures.range / figures.speed); },
            [&](const motion::Orbit&) {
                // Each use takes up the circle where the last left off, and ends before the next begins.
                made.angle = wrap_angle(shot.turn + wrap_angle(air.now.seconds() * figures.speed / figures.range));
                made.position = on_orbit(made, air);
                let_fly(std::min(figures.duration, figures.cooldown));
            });
    }
}

void fly(Projectiles& projectiles, const Airspace& air) {
    std::erase_if(projectiles.flying, [&](const Projectile& projectile) { return projectile.dies <= air.now; });
    std::erase_if(projectiles.grazes,
                  [&](const Graze& graze) { return graze.until <= air.now || !air.horde.enemies.lives(graze.enemy); });
    std::ranges::sort(projectiles.grazes, {}, Flight::key);

    Flight flight{projectiles.grazes, projectiles.grazes.size(), air};
    for (Projectile& projectile : projectiles.flying) flight.advance(projectile);
}

} // namespace totality
