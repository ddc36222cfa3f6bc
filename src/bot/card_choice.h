/// Chooses a bot's card from an offer.
#pragma once

#include "content/content.h"
#include "protocol/view.h"

namespace totality {

/// Handles any offer except a chest. Takes the card that most raises a rough score of the build, computed through the
/// stat pipeline, with a bonus for progress toward an evolution. Rerolls a poor offer, and skips only pacts that are
/// clearly worse than none.
OfferChoice best_choice(const Offer& offer, const PlayerView& self, const Content& content);

} // namespace totality
