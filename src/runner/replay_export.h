/// Makes a replay, or a profile with its replays, fit to send to someone.
#pragma once

#include "store/archive.h"
#include "store/profile.h"

namespace totality {

/// The bytes of a replay, with any of its assets that are stored beside it.
std::string self_contained_replay(const Archive& replay);

struct ExportedProfile {
    std::string bytes;
    bool lacks_replays = false; ///< a kept replay could not be read, or did not fit
};

/// A profile with the replays that are marked as kept, newest first, as far as they fit.
ExportedProfile self_contained_profile(Profile& profile);

} // namespace totality
