/// Applies, updates and expires status effects. Modifiers of different statuses multiply. Reapplying a status follows
/// its stacking rule.
#pragma once

#include "protocol/event.h"
#include "sim/tick_context.h"

namespace totality {

/// One application of a status, with its formulas evaluated.
struct StatusApplication {
    Id<StatusDef> status;
    Tick duration;
    float damage_per_second = 0; ///< for each stack
    int stacks = 1;
    int max_stacks = 1;
};

/// Takes a living enemy. Returns whether it did not have the status, and now does.
bool apply_status(Enemies& enemies, EnemyHandle handle, const StatusApplication& application,
                  const DamageSource& source, const TickContext& context, std::vector<EnemyDamage>& enemy_damage,
                  std::vector<TriggerEvent>& trigger_events, Events& events);

/// When a status ends, after it is applied again with an end of `fresh`.
Tick extended_until(Tick until, Tick fresh, const StatusDef& def, Tick now);

/// A null status is every one that is not permanent. Damage that it has built up is still dealt.
void remove_stacks(Enemies& enemies, EnemyHandle handle, Id<StatusDef> status, int stacks,
                   const Catalog<StatusDef>& defs, std::vector<EnemyDamage>& enemy_damage);

/// Advances every status by one tick. Damage accumulates each tick, and is dealt once per interval and on expiry.
void update_statuses(Enemies& enemies, const TickContext& context, std::vector<EnemyDamage>& enemy_damage,
                     std::vector<TriggerEvent>& trigger_events, Events& events);

/// Call after status definitions change.
void recompute_status_modifiers(Enemies& enemies, const Catalog<StatusDef>& defs);

} // namespace totality
