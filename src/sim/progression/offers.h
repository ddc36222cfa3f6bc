/// Opens offers and applies the player's choice. The game is paused while an offer is open.
#pragma once

#include "protocol/event.h"
#include "sim/progression/card_pool.h"

namespace totality {

/// If no offer is open, evolves the starting weapons that are ready and opens the first pending offer of a living
/// player. Level-ups come before chests, so that a chest sees the levels that a recipe needs. `level` is the party's.
void open_offer(Offer& offer, std::span<Player> players, int level, const Content& content, Random& random,
                Events& events, OfferScratch& scratch);

/// Ignores an action that the offer does not allow.
void answer_offer(Offer& offer, OfferChoice choice, std::span<Player> players, int level, const Content& content,
                  Random& random, Events& events, OfferScratch& scratch);

} // namespace totality
