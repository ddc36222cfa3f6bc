#include "sim/combat/statuses.h"

#include "sim/combat/trigger_events.h"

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

void queue_status_damage(StatusInstance& instance, EnemyHandle enemy, std::vector<EnemyDamage>& enemy_damage) {
    if (instance.pending_damage > 0)
        enemy_damage.push_back({enemy, std::exchange(instance.pending_damage, 0.0F), instance.source, true});
}

void expire_status(StatusSet& status_set, StatusInstance& instance, const TickContext& context,
                   std::vector<EnemyDamage>& enemy_damage, std::vector<TriggerEvent>& trigger_events, Events& events) {
    const Enemies& enemies = context.enemy_query.enemies;
    queue_status_damage(instance, status_set.enemy, enemy_damage);
    events.emplace_back(event::StatusExpired{status_set.enemy, instance.status, enemies.position(status_set.enemy)});
    queue_trigger_event(trigger_events, context.players,
                        enemy_trigger_event(TriggerEventKind::status_expired, instance.source, enemies,
                                            status_set.enemy, instance.status));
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

void apply_status(Enemies& enemies, EnemyHandle handle, Id<StatusDef> status, float damage, const DamageSource& source,
                  const TickContext& context, std::vector<EnemyDamage>& enemy_damage,
                  std::vector<TriggerEvent>& trigger_events, Events& events) {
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
        status_set.stun_immune_until = context.now + duration + ticks(context.combat_rules().elite_stun_immunity);
    }

    const StatusInstance fresh{
        status, context.now + duration, context.now + ticks(def.interval), damage * def.damage_fraction_per_second, 0,
        source};
    const std::span<StatusInstance> instances = status_set.instances();
    if (const auto same = std::ranges::find(instances, status, &StatusInstance::status); same != instances.end())
        return stack_status(*same, fresh, def, context.now);

    if (status_set.count == max_statuses)
        expire_status(status_set, *std::ranges::min_element(instances, {}, &StatusInstance::until), context,
                      enemy_damage, trigger_events, events);
    status_set.storage[status_set.count++] = fresh;
    status_set.modifiers = combined_modifiers(status_set, context.content.statuses);
    events.emplace_back(event::StatusApplied{handle, status, enemies.position(handle)});
    queue_trigger_event(trigger_events, context.players,
                        enemy_trigger_event(TriggerEventKind::status_applied, source, enemies, handle, status));
}

void update_statuses(Enemies& enemies, const TickContext& context, std::vector<EnemyDamage>& enemy_damage,
                     std::vector<TriggerEvent>& trigger_events, Events& events) {
    remove_empty_status_sets(enemies, context.now);
    for (StatusSet& status_set : enemies.status_sets) {
        for (std::uint32_t i = status_set.count; i-- > 0;) {
            StatusInstance& instance = status_set.storage[i];
            instance.pending_damage += instance.damage_per_second * tick_seconds;
            if (context.now >= instance.until) {
                expire_status(status_set, instance, context, enemy_damage, trigger_events, events);
            } else if (context.now >= instance.next_damage_at) {
                queue_status_damage(instance, status_set.enemy, enemy_damage);
                instance.next_damage_at = context.now + ticks(context.content.statuses[instance.status].interval);
            }
        }
    }
}

void recompute_status_modifiers(Enemies& enemies, const Catalog<StatusDef>& defs) {
    for (StatusSet& status_set : enemies.status_sets) status_set.modifiers = combined_modifiers(status_set, defs);
}

void apply_enemy_buffs(std::vector<BuffRequest>& buffs, Enemies& enemies, const TickContext& context,
                       std::vector<EnemyDamage>& enemy_damage, std::vector<TriggerEvent>& trigger_events,
                       Events& events) {
    for (const BuffRequest& buff : buffs)
        apply_status(enemies, buff.enemy, buff.status, 0, {}, context, enemy_damage, trigger_events, events);
    buffs.clear();
}

} // namespace totality
