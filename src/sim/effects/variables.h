/// Changes the variables that content declares, and pays prices.
#pragma once

#include "sim/effects/effect_world.h"

namespace totality {

/// `weapon` may be null, for the weapon in question. The value is limited to the variable's range.
void set_variable(EffectRun& run, Id<VariableDef> variable, Id<WeaponDef> weapon, float value);
void add_to_variable(EffectRun& run, Id<VariableDef> variable, Id<WeaponDef> weapon, float amount);

/// Adds one tick's worth of each variable's `per_second`.
void regenerate_variables(EffectWorld& world);

/// A negative price is paid to the player.
void pay(EffectRun& run, const Currency& currency, int price);

} // namespace totality
