/// Offers open, and are answered. Play waits while one is open.
#pragma once

#include "sim/progression/dealer.h"

namespace totality {

/// Unless one is open: evolves the starters that are ready, and opens the first offer that a living player is owed.
/// Level-ups come before chests, so that a chest sees the levels that a recipe needs.
void open_offer(Offer& offer, const Dealer& dealer);

/// An answer that the offer does not allow does nothing.
void answer_offer(Offer& offer, Choice choice, const Dealer& dealer);

} // namespace totality
