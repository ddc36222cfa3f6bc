/// Measures what keeping a run costs.
#pragma once

#include "runner/run.h"

namespace totality {

/// A skilled bot plays to `at` with a profile in a temporary folder, as the game would keep it. Reports the time that
/// recording takes from a frame and from the other core, beside a tick's; how long a save holds the game up; and the
/// size of the replay and the time to seek in it.
Value bench_store(const Content& content, const Setup& setup, Tick at);

} // namespace totality
