/// Plays one run of a sweep, and measures it.
#pragma once

#include "lab/sweep/design.h"
#include "lab/sweep/result.h"
#include "runner/run.h"
#include <stop_token>

namespace totality {

/// Is shown each step. Returns how many milliseconds a frame took, if it drew one.
using Onlooker = std::function<std::optional<float>(const Run&, std::span<const Command>, const Events&)>;

/// `run` is new, and of the arm. Nothing if it was told to stop.
std::optional<RunResult> measure_run(Run& run, const Arm& arm, Tick until, const Onlooker& onlooker,
                                     const std::stop_token& stop);

} // namespace totality
