/// Applies, updates and expires status effects. Modifiers of different statuses multiply. Reapplying a status follows
/// its stacking rule.
#pragma once

#include "protocol/event.h"
#include "sim/tick_context.h"

namespace totality {

/// A damaging status deals a fraction of `damage` per second. Does nothing to a dead enemy.
void apply_status(Enemies& enemies, EnemyHandle handle, Id<StatusDef> status, float damage, const DamageSource& source,
                  const TickContext& context, std::vector<EnemyDamage>& enemy_damage,
                  std::vector<TriggerEvent>& trigger_events, Events& events);

/// Advances every status by one tick. Damage accumulates each tick, and is dealt once per interval and on expiry.
void update_statuses(Enemies& enemies, const TickContext& context, std::vector<EnemyDamage>& enemy_damage,
                     std::vector<TriggerEvent>& trigger_events, Events& events);

/// Call after status definitions change.
void recompute_status_modifiers(Enemies& enemies, const Catalog<StatusDef>& defs);

/// Drains the queue of statuses that enemies apply to each other.
void apply_enemy_buffs(std::vector<BuffRequest>& buffs, Enemies& enemies, const TickContext& context,
                       std::vector<EnemyDamage>& enemy_damage, std::vector<TriggerEvent>& trigger_events,
                       Events& events);

} // namespace totality
