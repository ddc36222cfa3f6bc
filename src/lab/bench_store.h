/// The storage benchmark: measures the cost of recording, saving and seeking a run.
#pragma once

#include "runner/run.h"

namespace totality {

/// A skilled bot plays until `at` while the run is saved to a profile in a temporary folder, as in the game. Reports
/// the tick time, the recording time on the main and background threads, how long a save blocks the game, the replay's
/// size and the seek time. Then it plays some of the last ticks again, and reports the median time of one, and of
/// copying the state, assigning it to an earlier copy and hashing it.
Value bench_store(const Content& content, const RunConfig& config, Tick at);

} // namespace totality
