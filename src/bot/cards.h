/// How a bot answers an offer.
#pragma once

#include "content/content.h"
#include "protocol/view.h"

namespace totality {

/// Of any offer but a chest. Takes the card that most raises a rough measure of the build, worked out through the stat
/// pipeline, with credit for each step toward a recipe. It rerolls a poor hand, and refuses only Decrees that are
/// plainly worse than none.
Choice best_choice(const Offer& offer, const PlayerView& self, const Content& content);

} // namespace totality
