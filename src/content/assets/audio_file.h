/// Reads WAV, OGG, FLAC and MP3 files.
#pragma once

#include "content/assets/asset.h"
#include "schema/asset_data.h"

#include <span>
#include <vector>

namespace totality {

/// Returns mono samples at the game's sample rate.
std::vector<int> read_audio_file(const Asset& asset);

AssetData encode_samples(std::span<const int> samples);
std::vector<std::int16_t> decode_samples(const AssetData& data);

/// Checks a file of any length, and returns its bytes, for an `AudioStream` to decode as it plays.
std::string read_music_file(const Asset& asset);

} // namespace totality
