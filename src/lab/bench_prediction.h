/// Times one online frame's simulation, beside the same tick of an offline run.
#pragma once

#include "schema/value.h"
#include "sim/state.h"

namespace totality {

/// A bot plays to `from`. Each of the next frames then confirms one tick, and predicts `depth` from it.
Value bench_prediction(const std::shared_ptr<const Content>& content, RunConfig config, Tick from, int depth,
                       ExecutionOptions execution);

} // namespace totality
