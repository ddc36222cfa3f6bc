#include "sim/combat/statuses.h"

#include "sim/combat/trigger_events.h"

namespace totality {
namespace {

StatusModifiers combined_modifiers(const StatusSet& status_set, const Catalog<StatusDef>& defs) {
    StatusModifiers modifiers;
    for (const StatusInstance& instance : status_set.instances()) {
        const StatusDef& def = defs[instance.status];
        const LevelScope scope{instance.stacks};
        const auto factor = [&](const Formula& formula) {
            return instance.stacks == 1 ? formula(scope) : std::min(factor_of(formula, scope.level, scope), 1e6F);
        };
        modifiers = {modifiers.speed * factor(def.speed),
                     modifiers.damage_taken * factor(def.damage_taken),
                     modifiers.damage_dealt * factor(def.damage_dealt),
                     modifiers.armor + scaled(def.armor, scope.level, scope),
                     modifiers.stunned || def.stuns,
                     modifiers.frightened || def.frightens,
                     modifiers.elite || def.elite};
    }
    constexpr float max_factor = 1e6F;
    for (float* factor : {&modifiers.speed, &modifiers.damage_taken, &modifiers.damage_dealt})
        *factor = std::min(*factor, max_factor);
    return modifiers;
}

void stack_status(StatusInstance& instance, const StatusInstance& fresh, const StatusDef& def, Tick now) {
    const Tick remaining = instance.until - now;
    instance.duration = fresh.duration;
    instance.until = extended_until(instance.until, fresh.until, def, now);
    if (def.stacking == Stacking::add && !def.permanent) {
        instance.damage_per_second = (instance.damage_per_second * remaining.seconds() +
                                      fresh.damage_per_second * (fresh.until - now).seconds()) /
                                     (instance.until - now).seconds();
        instance.damage_per_second = std::min(instance.damage_per_second, max_formula_value);
        if (fresh.source.player) instance.source = fresh.source; // a status applied by an enemy deals no damage

    } else if (fresh.damage_per_second >= instance.damage_per_second) {
        instance.damage_per_second = fresh.damage_per_second;
        instance.source = fresh.source;
    }
}

void queue_status_damage(StatusInstance& instance, EnemyHandle enemy, std::vector<EnemyDamage>& enemy_damage) {
    if (instance.pending_damage > 0)
        enemy_damage.push_back({enemy,
                                std::exchange(instance.pending_damage, 0.0F),
                                instance.source,
                                true,
                                0,
                                {instance.source.grantable.as<WeaponDef>()},
                                false,
                                instance.status});
}

void erase_status(StatusSet& status_set, StatusInstance& instance) {
    instance = status_set.storage[--status_set.count];
    status_set.storage[status_set.count] = {};
}

/// Pushes the enemy away from the nearest player at its own speed, in place of its steering.
void flee(Enemies& enemies, const StatusSet& status_set, const TickContext& context) {
    if (status_set.modifiers.stunned || enemies.frozen(context.now)) return;
    const Vec2 position = enemies.position(status_set.enemy);
    const float speed =
        context.content.enemies[enemies.slots[status_set.enemy.slot].kind].speed * status_set.modifiers.speed;
    add_knockback(enemies, status_set.enemy,
                  normalize_or(position - nearest_player_position(context.players, position), Vec2{1, 0}) *
                      (speed * tick_seconds),
                  Tick{1});
}

void expire_status(StatusSet& status_set, StatusInstance& instance, const TickContext& context,
                   std::vector<EnemyDamage>& enemy_damage, std::vector<TriggerEvent>& trigger_events, Events& events) {
    const Enemies& enemies = context.enemy_query.enemies;
    queue_status_damage(instance, status_set.enemy, enemy_damage);
    events.emplace_back(event::StatusExpired{status_set.enemy, instance.status, enemies.position(status_set.enemy)});
    queue_trigger_event(trigger_events, context.players,
                        enemy_trigger_event(TriggerEventKind::status_expired, instance.source, enemies,
                                            status_set.enemy, {static_cast<float>(instance.stacks), instance.status}));
    erase_status(status_set, instance);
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

Tick extended_until(Tick until, Tick fresh, const StatusDef& def, Tick now) {
    return std::max(
        def.stacking == Stacking::extend
            ? std::min(fresh + (until - now), std::max(now + ticks(def.max_duration), until > now ? now : fresh))
            : fresh,
        until);
}

void remove_stacks(Enemies& enemies, EnemyHandle handle, Id<StatusDef> status, int stacks,
                   const Catalog<StatusDef>& defs, std::vector<EnemyDamage>& enemy_damage) {
    const Enemy* enemy = enemies.find(handle);
    if (enemy == nullptr || enemy->status_index == StatusSet::none) return;
    StatusSet& status_set = enemies.status_sets[enemy->status_index];
    for (std::uint32_t i = status_set.count; i-- > 0;) {
        StatusInstance& instance = status_set.storage[i];
        if (status ? instance.status != status : defs[instance.status].permanent) continue;
        instance.stacks -= stacks;
        if (instance.stacks > 0) continue;
        queue_status_damage(instance, handle, enemy_damage);
        erase_status(status_set, instance);
    }
    status_set.modifiers = combined_modifiers(status_set, defs);
}

bool apply_status(Enemies& enemies, EnemyHandle handle, const StatusApplication& application,
                  const DamageSource& source, const TickContext& context, std::vector<EnemyDamage>& enemy_damage,
                  std::vector<TriggerEvent>& trigger_events, Events& events) {
    Enemy* enemy = &enemies.slots[handle.slot];
    const Id<StatusDef> status = application.status;
    const StatusDef& def = context.content.statuses[status];
    const bool elite = enemies.is_elite(*enemy, context.content.enemies[enemy->kind]);
    if (application.duration == Tick{}) return false;
    const Tick until = std::min(context.now + application.duration, max_tick_count);
    if (enemy->status_index == StatusSet::none) {
        enemy->status_index = static_cast<std::uint32_t>(enemies.status_sets.size());
        enemies.status_sets.push_back({handle});
    }
    StatusSet& status_set = enemies.status_sets[enemy->status_index];
    if (def.stuns && elite) {
        if (context.now < status_set.stun_immune_until) return false;
        status_set.stun_immune_until =
            std::min(until + ticks(context.combat_rules().elite_stun_immunity), max_tick_count);
    }

    const auto report = [&](TriggerEventKind type, int stacks) {
        if (source.player && context.players[source.player.index].has_trigger_for(type))
            trigger_events.push_back(
                enemy_trigger_event(type, source, enemies, handle, {static_cast<float>(stacks), status}));
    };
    const StatusInstance fresh{status,
                               until,
                               context.now + ticks(def.interval),
                               application.damage_per_second,
                               0,
                               source,
                               std::min(application.stacks, application.max_stacks),
                               application.duration};
    const std::span<StatusInstance> instances = status_set.instances();
    if (const auto same = std::ranges::find(instances, status, &StatusInstance::status); same != instances.end()) {
        stack_status(*same, fresh, def, context.now);
        if (same->stacks < application.max_stacks) {
            same->stacks = std::min(same->stacks + application.stacks, application.max_stacks);
            status_set.modifiers = combined_modifiers(status_set, context.content.statuses);
        }
        report(TriggerEventKind::stack, same->stacks);
        return false;
    }
    if (status_set.count == max_statuses)
        expire_status(status_set, *std::ranges::min_element(instances, {}, &StatusInstance::until), context,
                      enemy_damage, trigger_events, events);
    status_set.storage[status_set.count++] = fresh;
    status_set.modifiers = combined_modifiers(status_set, context.content.statuses);
    events.emplace_back(event::StatusApplied{handle, status, enemies.position(handle)});
    report(TriggerEventKind::status_applied, fresh.stacks);
    report(TriggerEventKind::stack, fresh.stacks);
    return true;
}

void update_statuses(Enemies& enemies, const TickContext& context, std::vector<EnemyDamage>& enemy_damage,
                     std::vector<TriggerEvent>& trigger_events, Events& events) {
    remove_empty_status_sets(enemies, context.now);
    for (StatusSet& status_set : enemies.status_sets) {
        if (status_set.modifiers.frightened) flee(enemies, status_set, context);
        for (std::uint32_t i = status_set.count; i-- > 0;) {
            StatusInstance& instance = status_set.storage[i];
            instance.pending_damage = std::min(instance.pending_damage + instance.damage_per_second * tick_seconds *
                                                                             static_cast<float>(instance.stacks),
                                               max_formula_value);
            if (context.now >= instance.until && instance.stacks > 1 &&
                context.content.statuses[instance.status].fades) {
                --instance.stacks;
                instance.until = std::min(context.now + instance.duration, max_tick_count);
                status_set.modifiers = combined_modifiers(status_set, context.content.statuses);
            }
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

} // namespace totality
