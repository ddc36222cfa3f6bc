/// Says which of the engine's features a game uses, so that the others are not shown.
#pragma once

#include "content/content.h"

namespace totality {

/// Whether anything costs mana.
bool uses_mana(const Content& content);
/// Whether coins can buy anything, in a run or between runs.
bool uses_coins(const Content& content);
bool uses_shrines(const StageDef& stage, const Content& content);

} // namespace totality
