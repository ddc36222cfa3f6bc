/// Names the fonts that come with the game, and which of them to try for a character that a game's own font lacks.
#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

namespace totality {

constexpr std::string_view serif_font = "EBGaramond12-Regular.otf";
constexpr std::string_view sans_font = "Inter-SemiBold.otf";
constexpr std::string_view workshop_font = "Inter-Regular.otf";

/// A package carries its fonts, and otherwise the system supplies them. The file may not exist.
std::filesystem::path built_in_font_file(std::string_view name);

/// The fonts that may have the character, best first. They are chosen by its block, so that a browser need download
/// only those.
std::vector<std::string_view> fallback_fonts_for(char32_t character);

} // namespace totality
