/// Whether a stranger's track can be drawn: every index that a client takes from a View or an Event is checked.
#pragma once

#include "store/track.h"

namespace totality {

/// Throws Unsound.
void check_footage(const Footage& footage, const Content& content, const StageDef& stage, std::size_t props,
                   std::size_t seats);

} // namespace totality
