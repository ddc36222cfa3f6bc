#include "sim/ai/actions.h"

#include "core/match.h"
#include "sim/ai/marked_shots.h"
#include "world/collide.h"

namespace totality {
namespace {

/// Queues spawns on the edge of a disc, never on the far side of a wall.
void summon_around(Enemies& enemies, const action::Summon& summon, Spawn spawn, const Capsule& parent,
                   const Catalog<EnemyDef>& defs, const Terrain& terrain) {
    for (int i = 0; i < summon.count && !enemies.is_thronged(); ++i) {
        const Vec2 offset = direction(tau * static_cast<float>(i) / static_cast<float>(summon.count)) * parent.radius;
        spawn.kind = summon.enemy;
        spawn.at = slide(terrain, nearest_footing(terrain, parent.from), offset, defs[summon.enemy].radius);
        order_spawn(enemies, spawn);
    }
}

/// Calls `visit(handle, enemy)` for each other enemy within `radius`.
template <class Visit> void each_ally(const Attacker& self, const Battlefield& field, float radius, Visit visit) {
    field.horde.within(disc(self.position(), radius), [&](std::size_t row) {
        if (const EnemyHandle handle = self.enemies.handle_at(row); row != self.row)
            visit(handle, self.enemies.slots[handle.slot]);
    });
}

bool can_cure(const Enemy& healer, const Enemy& ally, const Battlefield& field) {
    return ally.health < ally.most_health && ally.kind != healer.kind && field.now >= ally.curable_from &&
           field.content.enemies[ally.kind].rank == Rank::common;
}

/// Each action variant has two overloads: `begin_windup` runs once, and `update_action` on every tick of the action.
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

    template <class Test> void harm_players(float figure, bool over_time, Test is_hit) const {
        for (std::size_t i = 0; i < field.players.size(); ++i)
            if (is_hit(field.players[i], i))
                field.queues.harms.push_back(
                    {PlayerId::at(i), self.enemies.damage_of(self.enemy, figure) * (over_time ? tick_seconds : 1),
                     self.enemy.kind, over_time});
    }

    /// Damages the players inside this enemy's telegraphs.
    void strike_marks(float damage) const {
        for (const Warning& warning : self.warnings) {
            if (warning.owner != self.mind.enemy) continue;
            harm_players(damage, false, [&](const Player& player, std::size_t) {
                return touches(warning.shape, player.position, player.radius);
            });
            field.events.emplace_back(event::GroundStruck{warning.shape});
        }
    }

    Vec2 strewn(const action::Blast& blast, int index) const {
        const float share = static_cast<float>(index) / static_cast<float>(blast.count - 1);
        switch (blast.strew) {
            case action::Strew::line: return heading() * (blast.scatter * share);
            case action::Strew::ring: return rotate(heading(), direction(tau * share)) * blast.scatter;
            case action::Strew::random: break;
        }
        return field.random.in_ring(std::min(blast.radius, blast.scatter), blast.scatter);
    }

    void warn(const action::Blast& blast) const {
        const Vec2 centre = (blast.under_player ? target().position : self.position()) + heading() * blast.ahead;
        mark(disc(centre, blast.radius));
        for (int i = 1; i < blast.count; ++i) mark(disc(centre + strewn(blast, i), blast.radius));
    }

    Acting act(const action::Blast& blast) const {
        strike_marks(blast.damage);
        // The stage waits for its boss to be killed, so that enemy cannot self-destruct.
        return blast.fatal && !self.enemy.objective ? Acting::perished : Acting::over;
    }

    void warn(const action::Melee& melee) const {
        const Vec2 tip = self.position() + heading() * std::max(melee.reach - melee.radius, 0.0F);
        const Vec2 aside = left_of(heading()) * (melee.sweep / 2);
        mark(melee.sweep > 0 ? Capsule{tip - aside, tip + aside, melee.radius}
                             : Capsule{self.position(), tip, melee.radius});
    }

    Acting act(const action::Melee& melee) const {
        strike_marks(melee.damage);
        return Acting::over;
    }

    void warn(const action::Blink& blink) const {
        const Vec2 beyond = rotate(heading(), direction(field.random.either_way(1))) * blink.distance;
        const Vec2 to = slide(field.terrain, target().position, beyond, target().radius);
        self.mind.lane =
            disc(fits(field.terrain, to, self.def.radius, self.def.movement.gait) ? to : self.position(), blink.radius);
        mark(self.mind.lane);
    }

    Acting act(const action::Blink& blink) const {
        strike_marks(blink.damage);
        field.events.emplace_back(event::Came{Moment::blinked, self.position(), self.def.radius});
        if (fits(field.terrain, self.mind.lane.from, self.def.radius, self.def.movement.gait))
            field.returns.push_back({self.mind.enemy, self.mind.lane.from});
        return Acting::over;
    }

    void warn(const action::Heal& /*heal*/) const {}

    Acting act(const action::Heal& heal) const {
        each_ally(self, field, heal.radius, [&](EnemyHandle, Enemy& ally) {
            if (!can_cure(self.enemy, ally, field)) return;
            ally.health = std::min(ally.health + heal.share * ally.most_health, ally.most_health);
            ally.curable_from = field.now + ticks(heal.respite);
        });
        field.events.emplace_back(event::Came{Moment::healed, self.position(), heal.radius});
        return Acting::over;
    }

    void warn(const action::Shield& /*shield*/) const {}

    Acting act(const action::Shield& shield) const {
        each_ally(self, field, shield.radius, [&](EnemyHandle handle, const Enemy& ally) {
            if (ally.kind != self.enemy.kind) field.queues.boons.push_back({handle, shield.status});
        });
        field.events.emplace_back(event::Came{Moment::healed, self.position(), shield.radius});
        return Acting::over;
    }

    void warn(const action::Dash& dash) const {
        const float ankle = 0.05F + (self.def.movement.gait == Gait::hovers ? hover_height : 0);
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
        self.enemies.bodies.mass[self.row] = self.def.mass * dash.mass;
        return Acting::goes_on;
    }

    Shot shot_of(const action::Shoot& shoot) const {
        const WeaponDef& weapon = field.content.weapons[shoot.weapon];
        const WeaponLevel& figures = weapon.levels.front();
        const float reach = weapon.targeting == Targeting::ahead
                                ? figures.range
                                : std::min(distance(self.position(), target().position), figures.range);
        Shot shot{shoot.weapon, figures, {{}, self.enemy.kind, self.muzzle(), toward_target(), reach}};
        shot.figures.damage = std::min(self.enemies.damage_of(self.enemy, figures.damage), most_damage);
        return shot;
    }

    void warn(const action::Shoot& shoot) const {
        if (is_instant(field.content.weapons[shoot.weapon].motion)) mark_shots(self, field, shot_of(shoot));
    }

    Acting act(const action::Shoot& shoot) const {
        const WeaponDef& weapon = field.content.weapons[shoot.weapon];
        const Shot shot = shot_of(shoot);
        if (is_instant(weapon.motion)) return strike_marked_shots(self, field, shot);
        if (acted() == Tick{}) self.mind.salvo = enemys_salvo(weapon, field.now);
        face(shot.shooter.aim.xy(), 0);
        if (fire_due(self.mind.salvo, weapon, shot, field.now, field.random, field.queues.shots))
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
        harm_players(laser.damage_per_second, true, [&](const Player& player, std::size_t) {
            const Vec3 beside = lift(
                nearest_on({beam.origin.xy(), beam.at(beam.length * 0.999F).xy()}, player.position), beam.origin.z);
            return touches(disc(beside.xy(), laser.radius), player.position, player.radius) &&
                   in_sight(field.terrain, beside, lift(player.position, beside.z));
        });
        return Acting::goes_on;
    }

    void warn(const action::Summon& /*summon*/) const {}

    Acting act(const action::Summon& summon) const {
        summon_around(self.enemies, summon, {.overrides = self.enemy.overrides, .band = self.enemy.band},
                      disc(self.position(), self.def.radius + field.content.enemies[summon.enemy].radius),
                      field.content.enemies, field.terrain);
        return Acting::over;
    }
};

} // namespace

bool is_called_for(const Action& action, const Attacker& attacker, const Battlefield& field) {
    const auto allies = [&](float radius, auto counts) {
        int found = 0;
        each_ally(attacker, field, radius, [&](EnemyHandle, const Enemy& ally) { found += counts(ally) ? 1 : 0; });
        return found;
    };
    return match(
        action, [](const auto&) { return true; },
        [&](const action::Heal& heal) {
            return allies(heal.radius, [&](const Enemy& ally) { return can_cure(attacker.enemy, ally, field); }) > 0;
        },
        [&](const action::Shield& shield) {
            return allies(shield.radius, [&](const Enemy& ally) { return ally.kind != attacker.enemy.kind; }) > 0;
        },
        [&](const action::Summon& summon) {
            return summon.limit == 0 || allies(action::Summon::counted_within, [&](const Enemy& ally) {
                                            return ally.kind == summon.enemy;
                                        }) < summon.limit;
        });
}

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
            summon_around(enemies, *split, {.overrides = death.overrides, .band = death.band},
                          disc(death.at, defs[death.kind].radius), defs, terrain);
}

} // namespace totality
