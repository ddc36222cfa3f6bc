/// Makes a replay fit to send to someone.
#pragma once

#include "store/archive.h"

namespace totality {

/// The bytes of a replay, with any of its assets that are stored beside it.
std::string self_contained_replay(const Archive& replay);

} // namespace totality
