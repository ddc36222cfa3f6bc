/// Validates the track of an untrusted replay: every index that the client takes from a `View` or an `Event`.
#pragma once

#include "store/track.h"

namespace totality {

/// Throws Unsound.
void check_footage(const Footage& footage, const Content& content, const StageDef& stage, std::size_t props,
                   std::size_t seats);

} // namespace totality
