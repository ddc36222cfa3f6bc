/// Moves, expires and collects the pickups on the ground.
#pragma once

#include "sim/effects/effect_world.h"

namespace totality {

/// Advances every pickup by one tick, and raises the `drop` event of each new one.
void collect_pickups(EffectWorld& world);

/// Gives every precious pickup that has no price to the nearest player, at any distance.
void collect_precious_pickups(EffectWorld& world);

/// Evaluates the price for the nearest player.
PickupView pickup_view(const Pickup& pickup, const State& state, const Content& content);

/// Call after the tick's triggers, which can read a pickup that has just been collected.
void erase_gone_pickups(std::vector<Pickup>& pickups);

} // namespace totality
