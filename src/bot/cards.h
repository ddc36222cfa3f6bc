/// How a bot values a level-up.
#pragma once

#include "content/content.h"
#include "protocol/view.h"

namespace totality {

/// The index of the card that most raises a rough measure of the build, worked out through the stat pipeline.
int best_card(const Offer& offer, const PlayerView& self, const Content& content);

} // namespace totality
