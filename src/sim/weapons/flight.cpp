#include "sim/weapons/flight.h"

#include "world/collide.h"

namespace totality {
namespace {

/// Ticks between a homing projectile's searches for a target.
constexpr int retarget_every = 6;

/// A wave does not hit enemies more than this many metres behind its front.
constexpr float wave_depth = 1;

/// One overload for each motion.
struct Flight {
    Projectile& self;
    const Airspace& air;
    std::span<const Graze> grazes;
    std::vector<Graze>& fresh;
    const WeaponDef& weapon = air.content.weapons[self.weapon];
    const Enemies& enemies = air.horde.enemies;
    Tick age = air.now - self.born;
    float travel = self.figures.speed * tick_seconds;
    float progress = self.progress(air.now + Tick{1});

    Vec2 home() const { return self.in_hand ? air.players[self.credit.player.index].position : self.origin.xy(); }
    Vec2 heading() const { return unit_or(self.way.xy(), Vec2{1, 0}); }
    bool over() const { return self.dies <= air.now; }
    bool pulses(float interval) const { return age.count % ticks(interval).count == 0; }

    bool grazed(EnemyHandle enemy) const {
        return std::ranges::binary_search(grazes, Graze{self.serial, enemy}.key(), {}, &Graze::key);
    }

    /// Hits an enemy, and cannot hit it again before `until`.
    void graze(EnemyHandle enemy, Vec2 from, Vec2 way, Tick until) const {
        if (grazes.size() + fresh.size() >= FightQueues::most_reached) return;
        air.strike(self.weapon, self.credit, self.figures.damage, enemy, from, way);
        fresh.push_back({self.serial, enemy, until});
    }

    /// Decrements a pierce or bounce count, or expires the projectile if it is already 0.
    void spend(int& left) const {
        if (left > 0)
            --left;
        else
            self.dies = air.now;
    }

    void pierce(EnemyHandle enemy, Vec2 way) const {
        if (over() || enemy == self.spared || grazed(enemy)) return;
        spend(self.figures.pierce);
        graze(enemy, home(), way, self.dies);
    }

    /// Damages the players that `overlaps` accepts. Returns whether there were any.
    template <class Meets> bool harm_players(Meets meets) const {
        bool met = false;
        for (std::size_t i = 0; i < air.players.size(); ++i) {
            const Player& player = air.players[i];
            if (!player.tangible(air.now) || !meets(player)) continue;
            air.queues.harms.push_back({PlayerId::at(i), self.figures.damage, self.enemy});
            met = true;
        }
        return met;
    }

    /// A hostile projectile damages the players in the shape and returns whether there were any. A player's projectile
    /// visits the enemies in the shape and returns false.
    template <class Visit> bool cover(const Capsule& shape, Visit visit) const {
        if (self.hostile())
            return harm_players([&](const Player& player) { return touches(shape, player.position, player.radius); });
        air.queues.reach(air.horde, shape, [&](std::size_t row) { visit(enemies.handle_at(row)); });
        air.queues.swept.push_back(shape);
        return false;
    }

    bool harm_along(const Ray& ray) const {
        return harm_players([&](const Player& player) {
            return enter(ray, body_of(player, air.content.characters), self.figures.area).has_value();
        });
    }

    void strike_area() const {
        const Vec2 centre = self.position.xy();
        cover(disc(centre, self.figures.area),
              [&](EnemyHandle enemy) { air.strike(self.weapon, self.credit, self.figures.damage, enemy, centre); });
    }

    void go_off() const {
        strike_area();
        self.dies = air.now;
        air.events.emplace_back(event::Landed{self.weapon, self.hostile(), self.position.xy(), self.figures.area});
    }

    /// Moves over obstacles, and pierces the enemies that it passes above.
    void soar(Vec3 to) const {
        if (cover({self.position.xy(), to.xy(), self.figures.area},
                  [&](EnemyHandle enemy) { pierce(enemy, heading()); }))
            self.dies = air.now;
        self.position = to;
    }

    /// Like `move_airborne`, but hits never expire the projectile.
    void mow(Vec2 to, Tick spare_until) const {
        cover({self.position.xy(), to, self.figures.area}, [&](EnemyHandle enemy) {
            if (enemy != self.spared && !grazed(enemy)) graze(enemy, home(), {}, spare_until);
        });
        self.position = lift(to, self.position.z);
    }

    void operator()(const motion::Straight& /*motion*/) const {
        Ray ray{self.position, self.way, travel};
        const std::optional<Surface> wall = cast(air.terrain, ray);
        if (wall) ray.length = wall->distance;
        self.position = ray.at(ray.length);

        if (self.hostile()) {
            if (harm_along(ray)) self.dies = air.now;
        } else {
            air.trace(ray, self.figures.area, self.spared);
            for (const RayHit& hit : air.ray_hits) pierce(hit.enemy, heading());
            air.queues.swept.push_back({ray.origin.xy(), self.position.xy(), self.figures.area});
        }

        if (!wall) return;
        spend(self.figures.bounce);
        self.way = self.way - wall->normal * (2 * dot(self.way, wall->normal));
        self.position += wall->normal * 0.01F;
    }

    std::optional<Vec2> quarry() const {
        const Vec2 at = self.position.xy();
        if (self.hostile()) return nearest_of_party(air.players, at);
        if (enemies.lives(self.quarry) && grazed(self.quarry)) self.quarry = {};
        if (!enemies.lives(self.quarry) && age.count % retarget_every == 0) {
            const auto unstruck = [&](std::size_t row) {
                return enemies.handle_at(row) != self.spared && !grazed(enemies.handle_at(row));
            };
            self.quarry = air.horde.nearest_allowed(at, self.figures.range / 4, unstruck);
            if (!self.quarry) self.quarry = air.horde.nearest_allowed(at, self.figures.range, unstruck);
        }
        return enemies.lives(self.quarry) ? std::optional{enemies.position(self.quarry)} : std::nullopt;
    }

    void operator()(const motion::Homing& homing) const {
        const Vec2 wish = unit_or(quarry().value_or(self.position.xy()) - self.position.xy(), heading());
        self.way = lift(turn_toward(heading(), wish, radians(homing.turn_rate) * tick_seconds), 0);
        homing.soars ? soar(self.position + self.way * travel) : (*this)(motion::Straight{});
    }

    float height_of_throw(float top) const {
        return self.origin.z * (1 - progress) + 4 * top * progress * (1 - progress);
    }

    void operator()(const motion::Arc& arc) const {
        soar(lift(self.position.xy() + heading() * travel, height_of_throw(arc.height)));
    }

    void operator()(const motion::Lob& lob) const {
        self.position = lift(mix(self.origin.xy(), self.goal, progress), height_of_throw(lob.falls ? 0 : lob.height));
        if (air.now + Tick{1} >= self.dies) go_off();
    }

    void operator()(const motion::Boomerang& /*motion*/) const {
        const Tick turns = self.born + ticks(self.figures.range / self.figures.speed);
        if (air.now < turns) return mow(self.position.xy() + heading() * travel, turns);
        const Vec2 way_home = home() - self.position.xy();
        mow(self.position.xy() + cap_length(way_home, travel), self.dies);
        if (length(way_home) <= travel) self.dies = air.now;
    }

    void operator()(const motion::Orbit& orbit) const {
        self.angle = wrap_angle(self.angle + travel / self.figures.range);
        mow(home() + direction(self.angle) * self.figures.range, air.now + ticks(orbit.rehit));
    }

    void operator()(const motion::Wave& /*motion*/) const {
        const Vec2 centre = self.position.xy();
        const float radius = self.figures.area * progress;
        const float passed = self.figures.area * self.progress(air.now);
        if (self.hostile()) {
            harm_players([&](const Player& player) {
                const float apart = distance(centre, player.position);
                return apart - player.radius <= radius && apart + player.radius >= passed;
            });
            return;
        }
        cover(disc(centre, radius), [&](EnemyHandle enemy) {
            if (distance(centre, enemies.position(enemy)) >= passed - wave_depth && !grazed(enemy))
                graze(enemy, centre, {}, self.dies);
        });
    }

    void operator()(const motion::Beam& beam) const {
        const bool led = beam.sweep == 0 && self.in_hand && weapon.targeting == Targeting::aimed;
        if (led) self.way = lift(rotate(air.players[self.credit.player.index].aim, direction(self.angle)), 0);
        self.position = lift(home(), self.origin.z);
        const Vec2 way = rotate(heading(), direction(wrap_angle(radians(beam.sweep) * age.seconds())));
        const Ray ray = clipped(air.terrain, {self.position, lift(way, 0), self.figures.range});
        self.goal = ray.at(ray.length).xy();
        if (!pulses(beam.interval)) return;
        if (self.hostile()) {
            harm_along(ray);
            return;
        }
        air.trace(ray, self.figures.area, self.spared);
        for (const RayHit& hit : air.ray_hits)
            air.strike(self.weapon, self.credit, self.figures.damage, hit.enemy, home(), way);
        air.queues.swept.push_back({home(), self.goal, self.figures.area});
    }

    void operator()(const motion::Mine& mine) const {
        const Capsule plate = disc(self.position.xy(), mine.reach);
        const auto treads = [&](const Player& player) {
            return player.alive() && touches(plate, player.position, player.radius);
        };
        const bool sprung = age >= ticks(mine.arming) &&
                            (self.hostile() ? std::ranges::any_of(air.players, treads) : air.horde.any_within(plate));
        if (sprung || air.now + Tick{1} >= self.dies) go_off();
    }

    void operator()(const motion::Pool& pool) const {
        if (pulses(pool.interval)) strike_area();
    }

    void happen_here(const Effects& effects) const {
        air.queues.impacts.push_back({&effects, self.credit, {}, self.position.xy(), heading(), self.figures.damage});
    }

    void operator()(const motion::Sentry& sentry) const {
        if (pulses(sentry.interval)) happen_here(weapon.effects);
    }

    // These motions resolve when fired and never become projectiles.
    void operator()(const motion::Hitscan& /*motion*/) const {}
    void operator()(const motion::Chain& /*motion*/) const {}
    void operator()(const motion::Aura& /*motion*/) const {}
};

/// Merges from the back, so that no temporary buffer is needed.
void merge_into(std::vector<Graze>& grazes, std::vector<Graze>& fresh) {
    std::ranges::sort(fresh, {}, &Graze::key);
    std::size_t old = grazes.size();
    grazes.resize(old + fresh.size());
    while (!fresh.empty()) {
        Graze& last = grazes[old + fresh.size() - 1];
        if (old > 0 && grazes[old - 1].key() > fresh.back().key()) {
            last = grazes[--old];
        } else {
            last = fresh.back();
            fresh.pop_back();
        }
    }
}

} // namespace

void fly(Projectiles& projectiles, const Airspace& air, std::vector<Graze>& fresh) {
    std::erase_if(projectiles.flying, [&](const Projectile& projectile) { return projectile.dies <= air.now; });
    std::erase_if(projectiles.grazes,
                  [&](const Graze& graze) { return graze.until <= air.now || !air.horde.enemies.lives(graze.enemy); });

    for (Projectile& projectile : projectiles.flying) {
        const Vec3 from = projectile.position;
        const Flight flight{projectile, air, projectiles.grazes, fresh};
        std::visit(flight, flight.weapon.motion);
        projectile.step = projectile.position - from;
        if (projectile.dies <= air.now + Tick{1} && !projectile.hostile() && !flight.weapon.ending.empty())
            flight.happen_here(flight.weapon.ending);
    }
    merge_into(projectiles.grazes, fresh);
}

} // namespace totality
