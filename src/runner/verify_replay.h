/// Verifies a replay by re-running its commands and comparing state hashes. Also reads and validates its whole track.
#pragma once

#include "runner/replay_recorder.h"

namespace totality {

struct VerifyResult {
    std::size_t checkpoints = 0;
    Tick ticks;
    Hash state_hash;
    bool reloaded = false; ///< content was reloaded at `ticks`; the rest can be watched but not verified
};

/// Throws a BadFile that names the first checkpoint that differs, or says that another simulation version is needed.
VerifyResult verify_replay(Archive replay, ExecutionOptions execution = {});

} // namespace totality
