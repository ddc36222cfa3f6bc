/// The chunks of a WAV file and the pages of an OGG file, checked for what libsndfile reads past in silence.
#pragma once

#include "content/assets/asset.h"

namespace totality {

/// Refuses another format or codec by name, and warns of a file that is cut short or only partly read.
void check_recording_container(std::string_view bytes, const Asset& asset);

} // namespace totality
