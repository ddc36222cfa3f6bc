/// Applies, updates and expires status effects. Modifiers of different statuses multiply. Reapplying a status follows
/// its stacking rule.
#pragma once

#include "sim/combat/combat_context.h"

namespace totality {

/// A damaging status deals a fraction of `damage` per second. Does nothing to a dead enemy.
void apply_status(const CombatContext& context, EnemyHandle handle, Id<StatusDef> status, float damage,
                  const DamageSource& source);

/// Advances every status by one tick. Damage accumulates each tick, and is dealt once per interval and on expiry.
void update_statuses(const CombatContext& context);

/// Call after status definitions change.
void recompute_status_modifiers(Enemies& enemies, const Catalog<StatusDef>& defs);

/// Drains the queue of statuses that enemies apply to each other.
void apply_enemy_buffs(const CombatContext& context);

/// Cancels the planned crowd movement of enemies that a status immobilizes.
void stop_immobilized(Enemies& enemies);

} // namespace totality
