/// Makes a replay, or a profile with its replays, fit to send to someone.
#pragma once

#include "store/archive.h"
#include "store/profile.h"

namespace totality {

/// The bytes of a replay, with any of its assets that are stored beside it.
std::string self_contained_replay(const Archive& replay);

/// The bytes of a profile, with the replays that are marked as kept, newest first, as far as 256 MiB of them.
std::string self_contained_profile(Profile& profile);

} // namespace totality
