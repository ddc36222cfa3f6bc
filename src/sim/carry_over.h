/// Takes a run from one content to another, as a designer changes it.
#pragma once

#include "sim/state.h"

namespace totality {

/// Players and enemies take their new figures at once, and keep their share of health. Where the map would be another,
/// or what is on it no longer fits, the stage is set again, and the party keeps its builds and its clock. Throws
/// Unsound if even that will not do, as when its stage is gone.
State carried_over(State state, const Content& old, const Content& content);

} // namespace totality
