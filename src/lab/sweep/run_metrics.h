/// Plays one run of a sweep and collects its metrics.
#pragma once

#include "lab/sweep/result.h"
#include "lab/sweep/sweep_plan.h"
#include "runner/run.h"
#include <stop_token>

namespace totality {

/// Called after each step. Returns the frame time in milliseconds if it rendered a frame.
using FrameCallback = std::function<std::optional<float>(const Run&, std::span<const Command>, const Events&)>;

/// `run` must be newly created from `arm`. Returns nothing if a stop was requested.
std::optional<RunResult> measure_run(Run& run, const Arm& arm, Tick until, const FrameCallback& on_frame,
                                     const std::stop_token& stop);

} // namespace totality
