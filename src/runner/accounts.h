/// A run in the terms that a profile keeps.
#pragma once

#include "content/career.h"
#include "protocol/record.h"
#include "runner/run.h"

namespace totality {

/// A run that is invulnerable or starts with gifts earns nothing.
bool is_practice(const Setup& setup);

/// As of now. Its outcome is `running` unless the run is won or lost.
RunRecord record_of(const Run& run);

/// Each measure's total, and then one count for each subject. Those of 0 are left out.
std::vector<Count> counts_of(const Run& run);

/// Adds a player's keepsakes, and withholds what they have not unlocked.
Setup equipped(Setup setup, const Career& career, const Content& content);

} // namespace totality
