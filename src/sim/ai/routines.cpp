#include "sim/ai/routines.h"

#include "world/collide.h"

namespace totality {
namespace {

void strike_pose(const Attacker& attacker, Pose pose, Tick length, Tick now) {
    attacker.enemy.pose = pose;
    attacker.mind.pose_began = now;
    attacker.mind.pose_ends = now + length;
}

/// Stops the enemy, restores its normal mass and removes its telegraphs.
void halt(const Attacker& attacker) {
    Bodies& bodies = attacker.enemies.bodies;
    bodies.drive(attacker.row, bodies.heading(attacker.row), 0, attacker.def.speed);
    bodies.mass[attacker.row] = attacker.def.mass;
    std::erase_if(attacker.warnings, [&](const Warning& warning) { return warning.owner == attacker.mind.enemy; });
}

void finish(const Attacker& attacker, Tick now) {
    attacker.enemy.pose = Pose::moving;
    attacker.enemy.thought_at = now;
    attacker.mind.ready[attacker.mind.attack] = now + ticks(attacker.attack().cooldown);
}

bool suits_range(const AttackDef& attack, const EnemyDef& def, float apart) {
    const bool near = (apart <= def.near_range) != def.range_flip;
    return apart >= attack.min_range && apart <= attack.range &&
           (attack.used == Used::anywhere || (attack.used == Used::near) == near);
}

/// Attacks are tried round-robin, starting after the last one used, so that none starves the others.
void try_to_start(const Attacker& attacker, const Battlefield& field) {
    Mind& mind = attacker.mind;
    if (mind.bidding.given || (attacker.def.senses && mind.notion.wit != Wit::attack)) return;
    const PlayerId target = nearest_player(field.players, attacker.position());
    const Vec2 quarry = field.players[target.index].position;
    const float apart = distance(attacker.position(), quarry);
    const auto count = static_cast<int>(attacker.def.attacks.size());

    for (int tried = 1; tried <= count; ++tried) {
        const int index = (mind.attack + tried) % count;
        const AttackDef& attack = attacker.def.attacks[index];
        if (field.now < mind.ready[index] || !suits_range(attack, attacker.def, apart)) continue;
        if (attacker.enemy.phase < attack.first_phase || attacker.enemy.phase > attack.last_phase) continue;
        if (!is_called_for(attack.action, attacker, field)) continue;
        if (!in_sight(field.terrain, attacker.muzzle(), lift(quarry, attacker.muzzle().z))) return;

        mind.attack = index;
        mind.target = target;
        strike_pose(attacker, Pose::winding_up, ticks(attack.windup), field.now);
        Bodies& bodies = attacker.enemies.bodies;
        bodies.drive(attacker.row, unit_or(quarry - attacker.position(), bodies.heading(attacker.row)), 0,
                     attacker.def.speed);
        warn(attacker, field);
        field.events.emplace_back(event::Attacked{attacker.enemy.kind, index, attacker.position(), true});
        return;
    }
}

void advance(const Attacker& attacker, const Battlefield& field) {
    const Mind& mind = attacker.mind;
    if (attacker.enemy.pose == Pose::winding_up && field.now >= mind.pose_ends) {
        field.events.emplace_back(event::Attacked{attacker.enemy.kind, mind.attack, attacker.position(), false});
        strike_pose(attacker, Pose::acting, {}, field.now);
    }
    if (attacker.enemy.pose == Pose::acting) {
        const Acting acting = act(attacker, field);
        if (acting == Acting::perished) return despawn(attacker.enemies, mind.enemy);
        if (acting == Acting::goes_on) return;
        halt(attacker);
        strike_pose(attacker, Pose::recovering, ticks(attacker.attack().recovery), field.now);
    }
    if (attacker.enemy.pose == Pose::recovering && field.now >= mind.pose_ends) finish(attacker, field.now);
}

} // namespace

void run_routines(Minds& minds, Enemies& enemies, const Battlefield& field) {
    const int every = field.content.rules().thinking.full_every;
    for (Mind& mind : minds.all) {
        Enemy& enemy = enemies.slots[mind.enemy.slot];
        const bool frozen = enemies.frozen(field.now) || enemies.plight(enemy).held;
        const Attacker attacker{
            mind, enemy, field.content.enemies[enemy.kind], enemies, enemies.rows[mind.enemy.slot], minds.warnings};
        if (enemy.pose == Pose::moving) {
            if (!frozen && static_cast<int>(mind.enemy.slot % every) == field.now.count % every)
                try_to_start(attacker, field);
        } else if (frozen) {
            halt(attacker);
            finish(attacker, field.now);
        } else {
            advance(attacker, field);
        }
    }
}

} // namespace totality
