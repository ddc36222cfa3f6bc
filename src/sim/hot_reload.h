/// Hot reload: converts a run's state from old content to edited content.
#pragma once

#include "sim/state.h"

namespace totality {

/// Players and enemies get their new stats immediately and keep their fraction of health. If the map would differ, or
/// what is on it is no longer valid, the stage restarts and the party keeps its builds and the clock. Throws
/// `CorruptData` if that fails too, for example when the stage was deleted.
State remap_state(State state, const Content& old, const Content& content);

} // namespace totality
