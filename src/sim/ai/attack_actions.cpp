#include "sim/ai/attack_actions.h"

#include "core/match.h"
#include "sim/ai/telegraphed_shots.h"
#include "world/collision.h"

namespace totality {
namespace {

/// Queues spawns on the edge of a disc, never on the far side of a wall.
void summon_around(Enemies& enemies, const action::Summon& summon, Spawn spawn, const Capsule& parent,
                   const Catalog<EnemyDef>& defs, const Terrain& terrain) {
    for (int i = 0; i < summon.count && !enemies.spawn_queue_full(); ++i) {
        const Vec2 offset = unit_vector(tau * static_cast<float>(i) / static_cast<float>(summon.count)) * parent.radius;
        spawn.kind = summon.enemy;
        spawn.at = slide(terrain, nearest_reachable_point(terrain, parent.from), offset, defs[summon.enemy].radius);
        queue_spawn(enemies, spawn);
    }
}

/// Calls `visit(handle, enemy)` for each other enemy within `radius`.
template <class Visit> void for_each_ally(const Attacker& self, const TickContext& context, float radius, Visit visit) {
    context.enemy_query.within(disc(self.position(), radius), [&](std::size_t row) {
        if (const EnemyHandle handle = self.enemies.handle_at(row); row != self.row)
            visit(handle, self.enemies.slots[handle.slot]);
    });
}

bool can_heal(const Enemy& healer, const Enemy& ally, const TickContext& context) {
    return ally.health < ally.max_health && ally.kind != healer.kind && context.now >= ally.healable_from &&
           context.content.enemies[ally.kind].rank == EnemyRank::common;
}

/// What the wind-up and the action share.
struct AttackInProgress {
    const Attacker& self;
    const TickContext& context;

    const Player& target() const { return context.players[self.ai.target.index]; }
    Vec2 heading() const { return self.enemies.bodies.heading(self.row); }
    Vec3 toward_target() const { return with_height(normalize_or(target().position - self.position(), heading()), 0); }
    void face(Vec2 dir, float speed) const { self.enemies.bodies.set_motion(self.ai.enemy, dir, speed); }

    Shot shot_of(const action::Shoot& shoot) const {
        const WeaponDef& weapon = context.content.weapons[shoot.weapon];
        const WeaponStats level_stats = weapon.levels.front().typical();
        const float reach = weapon.targeting == Targeting::ahead
                                ? level_stats.range
                                : std::min(distance(self.position(), target().position), level_stats.range);
        Shot shot{shoot.weapon,
                  level_stats,
                  {{}, self.enemy.kind, self.muzzle(), toward_target(), reach, false, self.ai.enemy}};
        shot.stats.damage = std::min(self.enemies.damage_of(self.enemy, level_stats.damage), max_weapon_damage);
        return shot;
    }

    Ray aim_beam(const action::Laser& laser, Vec2 dir) const {
        const Ray beam = clip_ray(context.terrain, {self.muzzle(), with_height(dir, 0), laser.range});
        face(dir, 0);
        self.ai.beam_from = beam.origin;
        self.ai.beam_to = beam.at(beam.length);
        return beam;
    }
};

/// One overload for each action. It runs once, as the wind-up begins.
struct WindupVisitor : AttackInProgress {
    Random& random;

    void add_telegraph(const Capsule& shape) const {
        self.telegraphs.push_back({self.ai.enemy, shape, context.now, self.ai.pose_ends});
    }

    Vec2 scatter_offset(const action::Blast& blast, int index) const {
        const float fraction = static_cast<float>(index) / static_cast<float>(blast.count - 1);
        switch (blast.scatter_pattern) {
            case action::ScatterPattern::line: return heading() * (blast.scatter * fraction);
            case action::ScatterPattern::ring: return rotate(heading(), unit_vector(tau * fraction)) * blast.scatter;
            case action::ScatterPattern::random: break;
        }
        return random.in_ring(std::min(blast.radius, blast.scatter), blast.scatter);
    }

    void operator()(const action::Blast& blast) const {
        const Vec2 centre = (blast.under_player ? target().position : self.position()) + heading() * blast.ahead;
        add_telegraph(disc(centre, blast.radius));
        for (int i = 1; i < blast.count; ++i) add_telegraph(disc(centre + scatter_offset(blast, i), blast.radius));
    }

    void operator()(const action::Melee& melee) const {
        const Vec2 tip = self.position() + heading() * std::max(melee.reach - melee.radius, 0.0F);
        const Vec2 lateral = left_of(heading()) * (melee.sweep / 2);
        add_telegraph(melee.sweep > 0 ? Capsule{tip - lateral, tip + lateral, melee.radius}
                                      : Capsule{self.position(), tip, melee.radius});
    }

    void operator()(const action::Blink& blink) const {
        const Vec2 offset = rotate(heading(), unit_vector(random.symmetric(1))) * blink.distance;
        const Vec2 to = slide(context.terrain, target().position, offset, target().radius);
        self.ai.lane =
            disc(fits(context.terrain, to, self.def.radius, self.def.movement.locomotion) ? to : self.position(),
                 blink.radius);
        add_telegraph(self.ai.lane);
    }

    void operator()(const action::Dash& dash) const {
        const float ray_height = 0.05F + (self.def.movement.locomotion == Locomotion::hovers ? hover_height : 0);
        const Ray dir{with_height(self.position(), ray_height), with_height(heading(), 0),
                      dash.distance + self.def.radius};
        const float clear_length =
            self.def.movement.nav_mode == NavMode::trample ? dir.length : clip_ray(context.terrain, dir).length;
        self.ai.lane = {self.position(), dir.at(std::max(clear_length - self.def.radius, 0.0F)).xy(), self.def.radius};
        self.ai.already_hit = {};
        add_telegraph(self.ai.lane);
    }

    void operator()(const action::Shoot& shoot) const {
        if (is_instant(context.content.weapons[shoot.weapon].motion))
            telegraph_shots(self, shot_of(shoot), context, random);
    }

    void operator()(const action::Laser& laser) const {
        const float side = random.chance(0.5F) ? 1 : -1;
        aim_beam(laser, rotate(heading(), unit_vector(side * radians(laser.offset))));
    }

    // These actions have no telegraph.
    void operator()(const action::Heal& /*heal*/) const {}
    void operator()(const action::Shield& /*shield*/) const {}
    void operator()(const action::Summon& /*summon*/) const {}
};

/// One overload for each action. It runs on every tick of the action.
struct ActionVisitor : AttackInProgress {
    Random& random;
    std::vector<Shot>& shots;
    std::vector<PlayerDamage>& player_damage;
    std::vector<StatusRequest>& buffs;
    std::vector<Teleport>& teleports;
    Events& events;

    Tick elapsed() const { return context.now - self.ai.pose_began; }

    template <class Test> void damage_players(float value, bool over_time, Test is_hit) const {
        for (std::size_t i = 0; i < context.players.size(); ++i)
            if (is_hit(context.players[i], i))
                player_damage.push_back({PlayerId::at(i),
                                         self.enemies.damage_of(self.enemy, value) * (over_time ? tick_seconds : 1),
                                         self.enemy.kind,
                                         over_time,
                                         {},
                                         self.ai.enemy});
    }

    /// Damages the players inside this enemy's telegraphs.
    void hit_telegraphs(float damage) const {
        for (const Telegraph& telegraph : self.telegraphs) {
            if (telegraph.owner != self.ai.enemy) continue;
            damage_players(damage, false, [&](const Player& player, std::size_t) {
                return overlaps_disc(telegraph.shape, player.position, player.radius);
            });
            events.emplace_back(event::GroundHit{telegraph.shape});
        }
    }

    ActionStatus operator()(const action::Blast& blast) const {
        hit_telegraphs(blast.damage);
        // The stage waits for its boss to be killed, so that enemy cannot self-destruct.
        return blast.fatal && !self.enemy.stage_boss ? ActionStatus::self_destructed : ActionStatus::finished;
    }

    ActionStatus operator()(const action::Melee& melee) const {
        hit_telegraphs(melee.damage);
        return ActionStatus::finished;
    }

    ActionStatus operator()(const action::Blink& blink) const {
        hit_telegraphs(blink.damage);
        events.emplace_back(event::World{WorldEventKind::blinked, self.position(), self.def.radius});
        if (fits(context.terrain, self.ai.lane.from, self.def.radius, self.def.movement.locomotion))
            teleports.push_back({self.ai.enemy, self.ai.lane.from});
        return ActionStatus::finished;
    }

    ActionStatus operator()(const action::Heal& heal) const {
        for_each_ally(self, context, heal.radius, [&](EnemyHandle, Enemy& ally) {
            if (!can_heal(self.enemy, ally, context)) return;
            ally.health = std::min(ally.health + heal.fraction * ally.max_health, ally.max_health);
            ally.healable_from = context.now + ticks(heal.target_cooldown);
        });
        events.emplace_back(event::World{WorldEventKind::healed, self.position(), heal.radius});
        return ActionStatus::finished;
    }

    ActionStatus operator()(const action::Shield& shield) const {
        for_each_ally(self, context, shield.radius, [&](EnemyHandle handle, const Enemy& ally) {
            if (ally.kind != self.enemy.kind) buffs.push_back({handle, shield.status});
        });
        events.emplace_back(event::World{WorldEventKind::healed, self.position(), shield.radius});
        return ActionStatus::finished;
    }

    ActionStatus operator()(const action::Dash& dash) const {
        const Capsule& lane = self.ai.lane;
        const Capsule swept{self.position() - heading() * (elapsed() > Tick{} ? dash.speed * tick_seconds : 0),
                            self.position(), self.def.radius};
        damage_players(dash.damage, false, [&](const Player& player, std::size_t i) {
            const bool hit = !self.ai.already_hit[i] && overlaps_disc(swept, player.position, player.radius) &&
                             overlaps_disc(lane, player.position, player.radius);
            self.ai.already_hit[i] = self.ai.already_hit[i] || hit;
            return hit;
        });
        if (elapsed() >= ticks(distance(lane.from, lane.to) / dash.speed)) return ActionStatus::finished;
        face(normalize_or(lane.to - self.position(), heading()), dash.speed);
        return ActionStatus::running;
    }

    ActionStatus operator()(const action::Shoot& shoot) const {
        const WeaponDef& weapon = context.content.weapons[shoot.weapon];
        const Shot shot = shot_of(shoot);
        if (is_instant(weapon.motion)) return fire_telegraphed_shots(self, shot, context, player_damage, events);
        if (elapsed() == Tick{}) self.ai.salvo = begin_enemy_fire_pattern(weapon, context.now);
        face(shot.shooter.aim.xy(), 0);
        if (queue_ready_shots(self.ai.salvo, firing_style(context.content, shoot.weapon), shot, context.now, random,
                              shots))
            events.emplace_back(event::WeaponFired{shoot.weapon, {}, self.muzzle()});
        return self.ai.salvo.done() ? ActionStatus::finished : ActionStatus::running;
    }

    ActionStatus operator()(const action::Laser& laser) const {
        if (elapsed() >= ticks(laser.duration)) return ActionStatus::finished;
        const float rate = mix(laser.first_turn_rate, laser.last_turn_rate, elapsed().seconds() / laser.duration);
        const Ray beam = aim_beam(laser, turn_toward(heading(), toward_target().xy(), radians(rate) * tick_seconds));
        damage_players(laser.damage_per_second, true, [&](const Player& player, std::size_t) {
            const Vec3 beside = with_height(
                closest_point_on_axis({beam.origin.xy(), beam.at(beam.length * 0.999F).xy()}, player.position),
                beam.origin.z);
            return overlaps_disc(disc(beside.xy(), laser.radius), player.position, player.radius) &&
                   in_sight(context.terrain, beside, with_height(player.position, beside.z));
        });
        return ActionStatus::running;
    }

    ActionStatus operator()(const action::Summon& summon) const {
        summon_around(self.enemies, summon, {.scaling = self.enemy.scaling, .group = self.enemy.group},
                      disc(self.position(), self.def.radius + context.content.enemies[summon.enemy].radius),
                      context.content.enemies, context.terrain);
        return ActionStatus::finished;
    }
};

} // namespace

bool is_action_useful(const Action& action, const Attacker& attacker, const TickContext& context) {
    const auto allies = [&](float radius, auto counts) {
        int found = 0;
        for_each_ally(attacker, context, radius,
                      [&](EnemyHandle, const Enemy& ally) { found += counts(ally) ? 1 : 0; });
        return found;
    };
    return match(
        action, [](const auto&) { return true; },
        [&](const action::Heal& heal) {
            return allies(heal.radius, [&](const Enemy& ally) { return can_heal(attacker.enemy, ally, context); }) > 0;
        },
        [&](const action::Shield& shield) {
            return allies(shield.radius, [&](const Enemy& ally) { return ally.kind != attacker.enemy.kind; }) > 0;
        },
        [&](const action::Summon& summon) {
            return summon.limit == 0 || allies(action::Summon::limit_radius, [&](const Enemy& ally) {
                                            return ally.kind == summon.enemy;
                                        }) < summon.limit;
        });
}

void begin_windup(const Attacker& attacker, const TickContext& context, Random& random) {
    std::visit(WindupVisitor{{attacker, context}, random}, attacker.attack().action);
}

ActionStatus update_action(const Attacker& attacker, const TickContext& context, Random& random,
                           std::vector<Shot>& shots, std::vector<PlayerDamage>& player_damage,
                           std::vector<StatusRequest>& buffs, std::vector<Teleport>& teleports, Events& events) {
    return std::visit(ActionVisitor{{attacker, context}, random, shots, player_damage, buffs, teleports, events},
                      attacker.attack().action);
}

void split_dead_enemies(std::span<const Death> deaths, Enemies& enemies, const Catalog<EnemyDef>& defs,
                        const Terrain& terrain) {
    for (const Death& death : deaths)
        if (const auto& split = defs[death.kind].split)
            summon_around(enemies, *split, {.scaling = death.scaling, .group = death.group},
                          disc(death.position, defs[death.kind].radius), defs, terrain);
}

} // namespace totality
