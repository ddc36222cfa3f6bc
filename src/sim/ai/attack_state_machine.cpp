#include "sim/ai/attack_state_machine.h"

#include "world/collision.h"

namespace totality {
namespace {

void enter_pose(const Attacker& attacker, Pose pose, Tick length, Tick now) {
    attacker.enemy.pose = pose;
    attacker.ai.pose_began = now;
    attacker.ai.pose_ends = now + length;
}

/// Stops the enemy and removes its telegraphs.
void stop_attacker(const Attacker& attacker) {
    Bodies& bodies = attacker.enemies.bodies;
    bodies.set_motion(attacker.ai.enemy, bodies.heading(attacker.row), 0);
    std::erase_if(attacker.telegraphs,
                  [&](const Telegraph& telegraph) { return telegraph.owner == attacker.ai.enemy; });
}

void finish_attack(const Attacker& attacker, Tick now) {
    attacker.enemy.pose = Pose::moving;
    attacker.ai.attack_ready_at[attacker.ai.attack] = now + ticks(attacker.attack().cooldown);
}

bool is_in_attack_range(const AttackDef& attack, const EnemyDef& def, float dist) {
    const bool near = (dist <= def.near_range) != def.range_flip;
    return dist >= attack.min_range && dist <= attack.range &&
           (attack.range_band == RangeBand::anywhere || (attack.range_band == RangeBand::near) == near);
}

/// Attacks are tried round-robin, starting after the last one used, so that none starves the others.
void try_start_attack(const Attacker& attacker, const TickContext& context, Random& random, Events& events) {
    AiState& ai = attacker.ai;
    if (ai.move_order.active || (attacker.def.senses && ai.perception.alert_state != AlertState::attack)) return;
    const PlayerId target = nearest_player(context.players, attacker.position());
    const Vec2 target_position = context.players[target.index].position;
    const float dist = distance(attacker.position(), target_position);
    const auto count = static_cast<int>(attacker.def.attacks.size());

    for (int tried = 1; tried <= count; ++tried) {
        const int index = (ai.attack + tried) % count;
        const AttackDef& attack = attacker.def.attacks[index];
        if (context.now < ai.attack_ready_at[index] || !is_in_attack_range(attack, attacker.def, dist)) continue;
        if (attacker.enemy.phase < attack.first_phase || attacker.enemy.phase > attack.last_phase) continue;
        if (!is_action_useful(attack.action, attacker, context)) continue;
        if (!in_sight(context.terrain, attacker.muzzle(), with_height(target_position, attacker.muzzle().z))) return;

        ai.attack = index;
        ai.target = target;
        enter_pose(attacker, Pose::winding_up, ticks(attack.windup), context.now);
        Bodies& bodies = attacker.enemies.bodies;
        bodies.set_motion(ai.enemy, normalize_or(target_position - attacker.position(), bodies.heading(attacker.row)),
                          0);
        begin_windup(attacker, context, random);
        events.emplace_back(event::EnemyAttacked{attacker.enemy.kind, index, attacker.position(), true});
        return;
    }
}

void advance_attack(const Attacker& attacker, const TickContext& context, Random& random, std::vector<Shot>& shots,
                    std::vector<PlayerDamage>& player_damage, std::vector<StatusRequest>& buffs,
                    std::vector<Teleport>& teleports, Events& events) {
    const AiState& ai = attacker.ai;
    if (attacker.enemy.pose == Pose::winding_up && context.now >= ai.pose_ends) {
        events.emplace_back(event::EnemyAttacked{attacker.enemy.kind, ai.attack, attacker.position(), false});
        enter_pose(attacker, Pose::acting, {}, context.now);
    }
    if (attacker.enemy.pose == Pose::acting) {
        const ActionStatus status =
            update_action(attacker, context, random, shots, player_damage, buffs, teleports, events);
        if (status == ActionStatus::self_destructed) return despawn(attacker.enemies, ai.enemy);
        if (status == ActionStatus::running) return;
        stop_attacker(attacker);
        enter_pose(attacker, Pose::recovering, ticks(attacker.attack().recovery), context.now);
    }
    if (attacker.enemy.pose == Pose::recovering && context.now >= ai.pose_ends) finish_attack(attacker, context.now);
}

} // namespace

void update_attacks(AiStates& ai_states, Enemies& enemies, const TickContext& context, Random& random,
                    std::vector<Shot>& shots, std::vector<PlayerDamage>& player_damage,
                    std::vector<StatusRequest>& buffs, std::vector<Teleport>& teleports, Events& events) {
    const int every = context.content.rules().ai.full_every;
    for (AiState& ai : ai_states.all) {
        if (context.now < ai.lands_at) continue;
        Enemy& enemy = enemies.slots[ai.enemy.slot];
        const bool frozen = enemies.frozen(context.now) || enemies.status_modifiers(enemy).stunned;
        const Attacker attacker{ai,
                                enemy,
                                context.content.enemies[enemy.kind],
                                enemies,
                                enemies.bodies.row_of(ai.enemy),
                                ai_states.telegraphs};
        if (enemy.pose == Pose::moving) {
            if (!frozen && static_cast<int>(ai.enemy.slot % every) == context.now.count % every)
                try_start_attack(attacker, context, random, events);
        } else if (frozen) {
            stop_attacker(attacker);
            finish_attack(attacker, context.now);
        } else {
            advance_attack(attacker, context, random, shots, player_damage, buffs, teleports, events);
        }
    }
}

} // namespace totality
