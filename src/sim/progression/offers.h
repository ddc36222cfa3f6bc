/// Opens offers and applies the player's choice. The game is paused while an offer is open.
#pragma once

#include "protocol/event.h"
#include "sim/effects/effect_world.h"
#include "sim/progression/card_pool.h"

namespace totality {

/// For each living player who has no offer open, evolves the starting weapons that are ready and opens their first
/// pending offer. Level-ups come before chests, so that a chest sees the levels that a recipe needs. A pact can change
/// which cards anyone may take, so it is offered only while nothing else is. Offers that effects and phases have opened
/// come after chests.
void open_offers(EffectWorld& world);

/// Ignores an action that the offer does not allow.
void answer_offer(PlayerId seat, OfferChoice choice, EffectWorld& world);

} // namespace totality
