/// Synthesises samples from a sound definition.
#pragma once

#include "content/defs/sound_def.h"

namespace totality {

/// Returns mono samples, normalised so that the peak is the sound's volume. They start and end in silence.
std::vector<float> synthesise(const SoundDef& sound);

} // namespace totality
