/// Turns a sound's definition into samples.
#pragma once

#include "content/sound_def.h"

namespace totality {

/// One channel, whose loudest sample is the sound's volume. It starts and ends in silence.
std::vector<float> synthesise(const SoundDef& sound);

} // namespace totality
