#include "sim/combat/triggers.h"

#include "sim/players/player_stats.h"

namespace totality {
namespace {

bool matches_weapon_role(WeaponRole role, GrantableId source, const Player& player) {
    if (role == WeaponRole::any) return true;
    const Id<WeaponDef> weapon = source.as<WeaponDef>();
    return weapon && (weapon == player.weapons.front().kind) == (role == WeaponRole::primary);
}

bool matches_enemy(const Trigger& trigger, const TriggerEvent& trigger_event, const TickContext& context) {
    if (trigger.elite_only && context.content.enemies[trigger_event.kind].rank == EnemyRank::common) return false;
    if (!trigger.status) return true;
    if (trigger_event.status) return trigger_event.status == trigger.status;
    return trigger_event.status_set != StatusSet::none &&
           context.enemy_query.enemies.status_sets[trigger_event.status_set].has(trigger.status);
}

/// Returns whether the trigger fires now, and updates its counters and cooldown.
bool try_fire_trigger(TriggerState& trigger_state, const Trigger& trigger, const TriggerEvent& trigger_event,
                      const Player& player, const TickContext& context, Random& random) {
    if (trigger_state.last_used != context.now) trigger_state.used_in_tick = 0;
    if (trigger_state.used_in_tick >= context.combat_rules().follow_ups ||
        (trigger.uses > 0 && trigger_state.used >= trigger.uses))
        return false;
    if (trigger_state.source.as<WeaponDef>() && trigger_state.source != trigger_event.source.grantable) return false;

    PlayerConditionState conditions = player.conditions;
    conditions.health = player.health / player.stats.health; // may have changed since the tick began
    if (!matches_weapon_role(trigger.by, trigger_event.source.grantable, player) ||
        !matches_enemy(trigger, trigger_event, context) || !trigger.when.holds(conditions))
        return false;

    const Tick ready_at = context.now + ticks(trigger.cooldown / trigger_state.scale.frequency);
    if (trigger.on == TriggerEventKind::timer)
        trigger_state.ready_at = ready_at; // a timer rolls its chance once per interval
    trigger_state.event_count = (trigger_state.event_count + 1) % trigger.every;
    if (trigger_state.event_count != 0) return false;
    if (trigger.chance < 1 && !random.chance(trigger_chance(trigger, trigger_state.scale, player.stats))) return false;

    trigger_state.ready_at = ready_at;
    trigger_state.last_used = context.now;
    ++trigger_state.used_in_tick;
    if (trigger.uses > 0) ++trigger_state.used;
    return true;
}

float trigger_damage(const TriggerState& trigger_state, const Trigger& trigger, const Player& player) {
    const auto held = std::ranges::find(player.weapons, trigger_state.source.as<WeaponDef>(), &HeldWeapon::kind);
    return held != player.weapons.end() ? held->stats.damage
                                        : effect_damage(trigger.damage, trigger_state.scale, player.stats);
}

} // namespace

void run_triggers(std::vector<TriggerEvent>& trigger_events, std::span<Player> players, const TickContext& context,
                  Random& random, std::vector<EffectRequest>& effects, Events& events) {
    for (const TriggerEvent& trigger_event : trigger_events) {
        const PlayerId id = trigger_event.source.player;
        Player& player = players[id.index];
        if (trigger_event.source.chain_depth >= context.combat_rules().trigger_chain ||
            player.alive() == (trigger_event.type == TriggerEventKind::death))
            continue;

        bool revived = false;
        for (TriggerState& trigger_state : player.triggers) {
            if (trigger_state.on != trigger_event.type || context.now < trigger_state.ready_at) continue;
            const Trigger& trigger = trigger_of(trigger_state, context.content);
            const bool revives =
                trigger_event.type == TriggerEventKind::death && has_effect<effect::Revive>(trigger.effects);
            if (revives && revived) continue; // keep a second revive for the next fall
            if (!try_fire_trigger(trigger_state, trigger, trigger_event, player, context, random)) continue;
            revived = revived || revives;
            const Vec2 direction =
                normalize_or(trigger_event.position - player.position,
                             trigger_event.type == TriggerEventKind::fire ? player.aim : player.move_direction);
            effects.push_back({&trigger.effects,
                               {id, trigger_state.source, trigger_event.source.chain_depth + 1},
                               trigger_event.enemy,
                               trigger_event.position,
                               direction,
                               trigger_damage(trigger_state, trigger, player),
                               trigger_state.scale.strength});
            if (trigger_state.used_in_tick == 1)
                events.emplace_back(event::TriggerFired{id, trigger_state.source, trigger_event.position});
        }
    }
    trigger_events.clear();
}

} // namespace totality
