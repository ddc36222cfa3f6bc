/// A rough score of a build, for a bot's choices. It is computed through the stat pipeline.
#pragma once

#include "content/content.h"
#include "protocol/view.h"

namespace totality {

/// The player's variables and run, in the conditions of an ordinary fight.
PlayerFacts typical_facts(const PlayerView& player);

/// Only the ratio of two scores has a meaning. It includes a bonus for progress toward an evolution.
float build_score(const Content& content, const Build& build, const PlayerFacts& facts);

} // namespace totality
