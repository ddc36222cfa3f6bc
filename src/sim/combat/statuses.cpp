#include "sim/combat/statuses.h"

namespace totality {
namespace {

StatusModifiers combined_modifiers(const StatusSet& status_set, const Catalog<StatusDef>& defs) {
    StatusModifiers modifiers;
    for (const StatusInstance& instance : status_set.instances()) {
        const StatusDef& def = defs[instance.status];
        modifiers = {modifiers.speed * def.speed, modifiers.damage_taken * def.damage_taken,
                     modifiers.damage_dealt * def.damage_dealt, modifiers.stunned || def.stuns};
    }
    return modifiers;
}

void stack_status(StatusInstance& instance, const StatusInstance& fresh, const StatusDef& def, Tick now) {
    const Tick remaining = instance.until - now;
    instance.until = def.stacking == Stacking::extend
                         ? std::max(std::min(fresh.until + remaining, now + ticks(def.max_duration)), instance.until)
                         : std::max(fresh.until, instance.until);
    if (def.stacking == Stacking::add) {
        instance.damage_per_second = (instance.damage_per_second * remaining.seconds() +
                                      fresh.damage_per_second * (fresh.until - now).seconds()) /
                                     (instance.until - now).seconds();
        if (fresh.source.player) instance.source = fresh.source; // a status applied by an enemy deals no damage

    } else if (fresh.damage_per_second >= instance.damage_per_second) {
        instance.damage_per_second = fresh.damage_per_second;
        instance.source = fresh.source;
    }
}

void queue_status_damage(StatusInstance& instance, EnemyHandle enemy, const CombatContext& context) {
    if (instance.pending_damage > 0)
        context.queues.enemy_damage.push_back(
            {enemy, std::exchange(instance.pending_damage, 0.0F), instance.source, true});
}

void expire_status(StatusSet& status_set, StatusInstance& instance, const CombatContext& context) {
    queue_status_damage(instance, status_set.enemy, context);
    context.events.emplace_back(
        event::StatusExpired{status_set.enemy, instance.status, context.enemies.position(status_set.enemy)});
    context.queue_enemy_trigger_event(status_set.enemy, TriggerEventKind::status_expired, instance.source,
                                      instance.status);
    instance = status_set.storage[--status_set.count];
    status_set.storage[status_set.count] = {};
    status_set.modifiers = combined_modifiers(status_set, context.content.statuses);
}

void remove_empty_status_sets(Enemies& enemies, Tick now) {
    std::uint32_t kept = 0;
    for (StatusSet& status_set : enemies.status_sets) {
        Enemy* enemy = enemies.find(status_set.enemy);
        if (enemy == nullptr) continue;
        enemy->status_index = status_set.count > 0 || now < status_set.stun_immune_until ? kept++ : StatusSet::none;
        if (enemy->status_index != StatusSet::none && &enemies.status_sets[enemy->status_index] != &status_set)
            enemies.status_sets[enemy->status_index] = status_set;
    }
    enemies.status_sets.resize(kept);
}

} // namespace

void apply_status(const CombatContext& context, EnemyHandle handle, Id<StatusDef> status, float damage,
                  const DamageSource& source) {
    Enemies& enemies = context.enemies;
    Enemy* enemy = enemies.find(handle);
    if (enemy == nullptr) return;
    const StatusDef& def = context.content.statuses[status];
    const bool elite = context.content.enemies[enemy->kind].rank != EnemyRank::common;
    const Tick duration = ticks(def.duration * (elite ? def.elite_duration_fraction : 1));
    if (duration == Tick{}) return;

    if (enemy->status_index == StatusSet::none) {
        enemy->status_index = static_cast<std::uint32_t>(enemies.status_sets.size());
        enemies.status_sets.push_back({handle});
    }
    StatusSet& status_set = enemies.status_sets[enemy->status_index];
    if (def.stuns && elite) {
        if (context.now < status_set.stun_immune_until) return;
        status_set.stun_immune_until = context.now + duration + ticks(context.rules().elite_stun_immunity);
    }

    const StatusInstance fresh{
        status, context.now + duration, context.now + ticks(def.interval), damage * def.damage_fraction_per_second, 0,
        source};
    const std::span<StatusInstance> instances = status_set.instances();
    if (const auto same = std::ranges::find(instances, status, &StatusInstance::status); same != instances.end())
        return stack_status(*same, fresh, def, context.now);

    if (status_set.count == max_statuses)
        expire_status(status_set, *std::ranges::min_element(instances, {}, &StatusInstance::until), context);
    status_set.storage[status_set.count++] = fresh;
    status_set.modifiers = combined_modifiers(status_set, context.content.statuses);
    context.events.emplace_back(event::StatusApplied{handle, status, enemies.position(handle)});
    context.queue_enemy_trigger_event(handle, TriggerEventKind::status_applied, source, status);
}

void update_statuses(const CombatContext& context) {
    remove_empty_status_sets(context.enemies, context.now);
    for (StatusSet& status_set : context.enemies.status_sets) {
        for (std::uint32_t i = status_set.count; i-- > 0;) {
            StatusInstance& instance = status_set.storage[i];
            instance.pending_damage += instance.damage_per_second * tick_seconds;
            if (context.now >= instance.until) {
                expire_status(status_set, instance, context);
            } else if (context.now >= instance.next_damage_at) {
                queue_status_damage(instance, status_set.enemy, context);
                instance.next_damage_at = context.now + ticks(context.content.statuses[instance.status].interval);
            }
        }
    }
}

void recompute_status_modifiers(Enemies& enemies, const Catalog<StatusDef>& defs) {
    for (StatusSet& status_set : enemies.status_sets) status_set.modifiers = combined_modifiers(status_set, defs);
}

void apply_enemy_buffs(const CombatContext& context) {
    for (const BuffRequest& buff : context.queues.buffs) apply_status(context, buff.enemy, buff.status, 0, {});
    context.queues.buffs.clear();
}

void stop_immobilized(Enemies& enemies) {
    for (const StatusSet& status_set : enemies.status_sets)
        if (status_set.modifiers.stunned && enemies.is_alive(status_set.enemy))
            enemies.bodies.set_delta(enemies.rows[status_set.enemy.slot], {});
}

} // namespace totality
