/// Validates a loaded state before it is simulated, including every index that a tick would use. It reads no derived
/// field: `rebuild_derived_state` sets those afterwards.
#pragma once

#include "sim/state.h"

namespace totality {

/// Both expect a value that has passed its field table's validation, and throw `CorruptData`.
void validate_run_config(const RunConfig& config, const Content& content);
void validate_state(const State& state, const Content& content);

} // namespace totality
