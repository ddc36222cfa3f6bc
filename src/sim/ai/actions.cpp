#include "sim/ai/actions.h"

#include "world/collide.h"

namespace totality {
namespace {

/// An attack's cooldown starts when its last shot is out, so its bursts are never squeezed.
constexpr float no_hurry = 1e6F;

/// Queues enemies round the rim of a disc, none of them beyond a wall.
void summon_around(Enemies& enemies, const action::Summon& summon, const Overrides& overrides, const Capsule& parent,
                   const Catalog<EnemyDef>& defs, const Terrain& terrain) {
    for (int i = 0; i < summon.count; ++i) {
        const Vec2 offset = direction(tau * static_cast<float>(i) / static_cast<float>(summon.count)) * parent.radius;
        order_spawn(enemies, {summon.enemy, slide(terrain, parent.from, offset, defs[summon.enemy].radius), overrides});
    }
}

/// Two overloads for each verb: `warn` at the start of the wind-up, and `act` on every tick of the action.
struct Verbs {
    const Attacker& self;
    const Battlefield& field;

    const Player& target() const { return field.players[self.mind.target.index]; }
    Vec2 heading() const { return self.enemies.bodies.heading(self.row); }
    Tick acted() const { return field.now - self.mind.pose_began; }
    Vec3 toward_target() const { return lift(unit_or(target().position - self.position(), heading()), 0); }
    void face(Vec2 way, float pace) const { self.enemies.bodies.drive(self.row, way, pace, self.def.speed); }
    void mark(const Capsule& shape) const {
        self.warnings.push_back({self.mind.enemy, shape, field.now, self.mind.pose_ends});
    }

    template <class Test> void harm_players(float damage, bool over_time, Test is_hit) const {
        for (std::size_t i = 0; i < field.players.size(); ++i)
            if (is_hit(field.players[i], i))
                field.harms.push_back(
                    {PlayerId::at(i), damage * self.enemies.might(self.enemy), self.enemy.kind, over_time});
    }

    void warn(const action::Blast& blast) const {
        const Vec2 centre = (blast.under_player ? target().position : self.position()) + heading() * blast.ahead;
        mark(disc(centre, blast.radius));
        for (int i = 1; i < blast.count; ++i)
            mark(disc(centre + field.random.in_ring(std::min(blast.radius, blast.scatter), blast.scatter),
                      blast.radius));
    }

    Acting act(const action::Blast& blast) const {
        for (const Warning& warning : self.warnings) {
            if (warning.owner != self.mind.enemy) continue;
            harm_players(blast.damage, false, [&](const Player& player, std::size_t) {
                return touches(warning.shape, player.position, player.radius);
            });
            field.events.emplace_back(event::GroundStruck{warning.shape});
        }
        // The stage waits for its objective to be killed, so that one cannot burst.
        return blast.fatal && !self.enemy.objective ? Acting::perished : Acting::over;
    }

    void warn(const action::Dash& dash) const {
        constexpr float ankle = 0.05F;
        const Ray way{lift(self.position(), ankle), lift(heading(), 0), dash.distance + self.def.radius};
        const float room = self.def.movement.route == Route::trample ? way.length : clipped(field.terrain, way).length;
        self.mind.lane = {self.position(), way.at(std::max(room - self.def.radius, 0.0F)).xy(), self.def.radius};
        self.mind.struck = {};
        mark(self.mind.lane);
    }

    Acting act(const action::Dash& dash) const {
        const Capsule& lane = self.mind.lane;
        const Capsule run{self.position() - heading() * (acted() > Tick{} ? dash.speed * tick_seconds : 0),
                          self.position(), self.def.radius};
        harm_players(dash.damage, false, [&](const Player& player, std::size_t i) {
            const bool hit = !self.mind.struck[i] && touches(run, player.position, player.radius) &&
                             touches(lane, player.position, player.radius);
            self.mind.struck[i] = self.mind.struck[i] || hit;
            return hit;
        });
        if (acted() >= ticks(distance(lane.from, lane.to) / dash.speed)) return Acting::over;
        face(unit_or(lane.to - self.position(), heading()), dash.speed);
        self.enemies.bodies.mass[self.row] = self.def.mass * dash.weight;
        return Acting::goes_on;
    }

    void warn(const action::Shoot& /*shoot*/) const {}

    Acting act(const action::Shoot& shoot) const {
        const WeaponDef& weapon = field.content.weapons[shoot.weapon];
        const WeaponLevel& figures = weapon.levels.front();
        const float reach = weapon.targeting == Targeting::ahead
                                ? figures.range
                                : std::min(distance(self.position(), target().position), figures.range);
        Shot shot{shoot.weapon, figures, {{}, self.enemy.kind, self.muzzle(), toward_target(), reach}};
        shot.figures.damage *= self.enemies.might(self.enemy);
        if (acted() == Tick{})
            self.mind.salvo =
                begin_salvo(weapon, std::max(static_cast<int>(shot.figures.count), 1), no_hurry, field.now);
        face(shot.shooter.aim.xy(), 0);
        if (fire_due(self.mind.salvo, weapon, shot, field.now, field.random, field.shots))
            field.events.emplace_back(event::Fired{shoot.weapon, {}, self.muzzle()});
        return self.mind.salvo.done() ? Acting::over : Acting::goes_on;
    }

    Ray point_beam(const action::Laser& laser, Vec2 way) const {
        const Ray beam = clipped(field.terrain, {self.muzzle(), lift(way, 0), laser.range});
        face(way, 0);
        self.mind.beam_from = beam.origin;
        self.mind.beam_to = beam.at(beam.length);
        return beam;
    }

    void warn(const action::Laser& laser) const {
        const float side = field.random.chance(0.5F) ? 1 : -1;
        point_beam(laser, rotate(heading(), direction(side * radians(laser.offset))));
    }

    Acting act(const action::Laser& laser) const {
        if (acted() >= ticks(laser.duration)) return Acting::over;
        const float rate = mix(laser.first_turn_rate, laser.last_turn_rate, acted().seconds() / laser.duration);
        const Ray beam = point_beam(laser, turn_toward(heading(), toward_target().xy(), radians(rate) * tick_seconds));
        harm_players(laser.damage_per_second * tick_seconds, true, [&](const Player& player, std::size_t) {
            const Vec3 beside = lift(
                nearest_on({beam.origin.xy(), beam.at(beam.length * 0.999F).xy()}, player.position), beam.origin.z);
            return touches(disc(beside.xy(), laser.radius), player.position, player.radius) &&
                   in_sight(field.terrain, beside, lift(player.position, beside.z));
        });
        return Acting::goes_on;
    }

    void warn(const action::Summon& /*summon*/) const {}

    Acting act(const action::Summon& summon) const {
        summon_around(self.enemies, summon, self.enemy.overrides,
                      disc(self.position(), self.def.radius + field.content.enemies[summon.enemy].radius),
                      field.content.enemies, field.terrain);
        return Acting::over;
    }
};

} // namespace

void warn(const Attacker& attacker, const Battlefield& field) {
    std::visit([&](const auto& action) { Verbs{attacker, field}.warn(action); }, attacker.attack().action);
}

Acting act(const Attacker& attacker, const Battlefield& field) {
    return std::visit([&](const auto& action) { return Verbs{attacker, field}.act(action); }, attacker.attack().action);
}

void split_the_dead(std::span<const Death> deaths, Enemies& enemies, const Catalog<EnemyDef>& defs,
                    const Terrain& terrain) {
    for (const Death& death : deaths)
        if (const auto& split = defs[death.kind].split)
            summon_around(enemies, *split, death.overrides, disc(death.at, defs[death.kind].radius), defs, terrain);
}

} // namespace totality
