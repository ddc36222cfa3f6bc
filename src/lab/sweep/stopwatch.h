/// Plays one run of a sweep and collects its metrics.
#pragma once

#include "lab/sweep/design.h"
#include "lab/sweep/result.h"
#include "runner/run.h"
#include <stop_token>

namespace totality {

/// Called after each step. Returns the frame time in milliseconds if it rendered a frame.
using Onlooker = std::function<std::optional<float>(const Run&, std::span<const Command>, const Events&)>;

/// `run` must be newly created from `arm`. Returns nothing if a stop was requested.
std::optional<RunResult> measure_run(Run& run, const Arm& arm, Tick until, const Onlooker& onlooker,
                                     const std::stop_token& stop);

} // namespace totality
