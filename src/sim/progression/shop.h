/// Shops: offers whose cards have prices, and that can be rerolled, locked and sold to.
#pragma once

#include "sim/effects/effect_world.h"

namespace totality {

/// Stocks the seat's offer, whose definition is set. With nothing to sell, it has a null card.
void open_shop(PlayerId seat, EffectWorld& world);

/// Every answer changes the offer's serial, even one that is refused.
void answer_shop(PlayerId seat, OfferChoice choice, EffectWorld& world);

/// Sets the reroll price of any offer that has a definition, whether or not it is a shop.
void update_reroll_price(PlayerId seat, EffectWorld& world);
/// Returns false if no reroll is for sale, or the player cannot afford it.
bool pay_for_reroll(PlayerId seat, EffectWorld& world);

} // namespace totality
