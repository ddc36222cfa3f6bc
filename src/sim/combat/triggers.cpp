#include "sim/combat/triggers.h"

#include "sim/players/build_up.h"

namespace totality {
namespace {

bool done_by(WeaponRole role, Gift source, const Player& player) {
    if (role == WeaponRole::any) return true;
    const Id<WeaponDef> weapon = source.as<WeaponDef>();
    return weapon && (weapon == player.weapons.front().kind) == (role == WeaponRole::primary);
}

bool fits_victim(const Trigger& trigger, const Happening& happening, const Arena& arena) {
    if (trigger.champion && arena.content.enemies[happening.kind].rank == Rank::common) return false;
    if (!trigger.status) return true;
    if (happening.status) return happening.status == trigger.status;
    return happening.ailing != Ailing::none && arena.enemies.ailing[happening.ailing].has(trigger.status);
}

/// Returns whether the trigger fires now, and updates its counters and cooldown.
bool spring(Armed& armed, const Trigger& trigger, const Happening& happening, const Player& player,
            const Arena& arena) {
    if (armed.last_used != arena.now) armed.used_in_tick = 0;
    if (armed.used_in_tick >= arena.rules().follow_ups || (trigger.uses > 0 && armed.used >= trigger.uses))
        return false;
    if (armed.source.as<WeaponDef>() && armed.source != happening.credit.source) return false;

    Situation situation = player.situation;
    situation.health = player.health / player.stats.health; // may have changed since the tick began
    if (!done_by(trigger.by, happening.credit.source, player) || !fits_victim(trigger, happening, arena) ||
        !trigger.when.holds(situation))
        return false;

    const Tick rested = arena.now + ticks(trigger.cooldown / armed.potency.frequency);
    if (trigger.on == Occasion::timer) armed.ready = rested; // a timer rolls its chance once per interval
    armed.counted = (armed.counted + 1) % trigger.every;
    if (armed.counted != 0) return false;
    if (trigger.chance < 1 && !arena.random.chance(trigger_chance(trigger, armed.potency, player.stats))) return false;

    armed.ready = rested;
    armed.last_used = arena.now;
    ++armed.used_in_tick;
    if (trigger.uses > 0) ++armed.used;
    return true;
}

float damage_of(const Armed& armed, const Trigger& trigger, const Player& player) {
    const auto held = std::ranges::find(player.weapons, armed.source.as<WeaponDef>(), &HeldWeapon::kind);
    return held != player.weapons.end() ? held->figures.damage
                                        : effect_damage(trigger.damage, armed.potency, player.stats);
}

} // namespace

void run_triggers(const Arena& arena) {
    for (const Happening& happening : arena.queues.happenings) {
        const PlayerId id = happening.credit.player;
        Player& player = arena.players[id.index];
        if (happening.credit.chain >= arena.rules().trigger_chain ||
            player.alive() == (happening.occasion == Occasion::fall))
            continue;

        bool revived = false;
        for (Armed& armed : player.triggers) {
            if (armed.on != happening.occasion || arena.now < armed.ready) continue;
            const Trigger& trigger = trigger_of(armed, arena.content);
            const bool revives = happening.occasion == Occasion::fall && has_effect<effect::Revive>(trigger.effects);
            if (revives && revived) continue; // keep a second revive for the next fall
            if (!spring(armed, trigger, happening, player, arena)) continue;
            revived = revived || revives;
            const Vec2 way = unit_or(happening.at - player.position,
                                     happening.occasion == Occasion::fire ? player.aim : player.travel);
            arena.queues.impacts.push_back({&trigger.effects,
                                            {id, armed.source, happening.credit.chain + 1},
                                            happening.enemy,
                                            happening.at,
                                            way,
                                            damage_of(armed, trigger, player),
                                            armed.potency.strength});
            if (armed.used_in_tick == 1) arena.events.emplace_back(event::Triggered{id, armed.source, happening.at});
        }
    }
    arena.queues.happenings.clear();
}

} // namespace totality
