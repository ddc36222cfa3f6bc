/// Verifies a replay by re-running its commands and comparing state hashes. Also reads and validates its whole track.
#pragma once

#include "runner/replay_recorder.h"

namespace totality {

struct VerifyResult {
    std::size_t checkpoints = 0; ///< how many stored state hashes were compared
    Tick ticks;                  ///< the last tick verified
    Hash state_hash;             ///< at that tick
    bool reloaded = false;       ///< content was hot-reloaded at `ticks`; the rest can be watched but not verified
};

/// Throws `FileError` if a state hash differs, or if the replay was recorded with another `simulation_version`.
VerifyResult verify_replay(Archive replay, ExecutionOptions execution = {});

} // namespace totality
