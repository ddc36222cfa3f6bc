/// Plays a replay's Commands again, and compares the state with what was recorded. It reads all of the track too.
#pragma once

#include "runner/recorder.h"

namespace totality {

struct Verified {
    std::size_t checkpoints = 0;
    Tick ticks;
    Hash state_hash;
    bool reloaded = false; ///< content was changed there, and what follows can only be watched
};

/// Throws a BadFile that names the first checkpoint that differs, or says that another simulation version is needed.
Verified verify(Archive replay, Execution execution = {});

} // namespace totality
