/// Runs lists of effects. Damage, shots and drops are queued; everything else happens at once, in the order written.
#pragma once

#include "sim/effects/effect_world.h"

namespace totality {

/// Counts toward the tick's limit on effects.
void run_effects(const Effects& effects, EffectRun& run);

inline void run_effects(const Effects& effects, EffectWorld& world, const EffectContext& context,
                        TriggerEvent* pending = nullptr) {
    EffectRun run{world, context, pending};
    run_effects(effects, run);
}

/// Drains the effect queue.
void apply_effects(EffectWorld& world);

/// Does nothing if too many are waiting.
void schedule_effects(EffectWorld& world, ScheduledEffects scheduled);
void run_scheduled_effects(EffectWorld& world);

} // namespace totality
