/// The part of the player's profile that the UI shows.
#pragma once

#include "content/rules/meta_progress.h"
#include "protocol/run_record.h"

namespace totality {

/// A copy of the profile as it was last read.
struct ProfileView {
    MetaProgress meta_progress;
    std::vector<RunRecord> runs; ///< suspended runs, then finished ones; each group is latest first
};

} // namespace totality
