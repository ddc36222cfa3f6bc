/// Applies, updates and expires status effects. Modifiers of different statuses multiply. Reapplying a status follows
/// its stacking rule.
#pragma once

#include "sim/combat/arena.h"

namespace totality {

/// A damaging status deals a fraction of `damage` per second. Does nothing to a dead enemy.
void afflict(const Arena& arena, EnemyHandle handle, Id<StatusDef> status, float damage, const Credit& credit);

/// Advances every status by one tick. Damage accumulates each tick, and is dealt once per interval and on expiry.
void run_statuses(const Arena& arena);

/// Call after status definitions change.
void refigure_statuses(Enemies& enemies, const Catalog<StatusDef>& defs);

/// Drains the queue of statuses that enemies apply to each other.
void apply_boons(const Arena& arena);

/// Cancels the planned crowd movement of enemies that a status immobilizes.
void pin_the_held(Enemies& enemies);

} // namespace totality
