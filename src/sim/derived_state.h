/// Rebuilds the parts of a State that follow from the rest of it and from the content. These are never stored.
#pragma once

#include "sim/state.h"

namespace totality {

/// Sets every field that is marked as derived, and applies the content to the crowd. The state
/// must be one that `validate_state` accepts.
void rebuild_derived_state(State& state, const Content& content);

} // namespace totality
