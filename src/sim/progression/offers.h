/// Opens offers and applies the player's choice. The game is paused while an offer is open.
#pragma once

#include "sim/progression/offer_context.h"

namespace totality {

/// If no offer is open, evolves the starting weapons that are ready and opens the first pending offer of a living
/// player. Level-ups come before chests, so that a chest sees the levels that a recipe needs.
void open_offer(Offer& offer, const OfferContext& context);

/// Ignores an action that the offer does not allow.
void answer_offer(Offer& offer, OfferChoice choice, const OfferContext& context);

} // namespace totality
