/// Chooses a bot's card from an offer.
#pragma once

#include "content/content.h"
#include "protocol/view.h"

namespace totality {

/// For any offer except a chest or a shop. Takes the card that most raises the build's score. Rerolls a poor level-up,
/// and skips only a card that is clearly worse than none.
OfferChoice best_choice(const Offer& offer, const PlayerView& self, const Content& content);

/// Buys what gives most for its price, merges copies when the slots are full, rerolls while it could still buy
/// afterwards, and then leaves. It never sells.
OfferChoice shop_choice(const Offer& offer, int answers_so_far, const PlayerView& self, const Content& content);

} // namespace totality
