/// Checks the chunks of a WAV file and the pages of an OGG file for damage that libsndfile silently ignores.
#pragma once

#include "content/assets/asset.h"

namespace totality {

/// Rejects other formats and codecs by name, and warns if the file is truncated or will only partly be read.
void check_audio_container(std::string_view bytes, const Asset& asset);

bool is_mp3(std::string_view bytes);

} // namespace totality
