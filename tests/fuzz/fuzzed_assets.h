/// The readers of models, sprites and music, for the fuzzer. Each returns whether the bytes were accepted.
#pragma once

#include <string>
#include <vector>

namespace totality {

std::vector<std::string> gltf_seeds();
bool reads_gltf(const std::string& bytes);

std::vector<std::string> sprite_seeds();
bool reads_sprite(const std::string& bytes);

std::vector<std::string> music_seeds();
bool reads_music(const std::string& bytes);

} // namespace totality
