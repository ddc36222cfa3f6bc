/// The shared colour palette. Each colour has the same meaning everywhere.
#pragma once

#include "core/color.h"

#include <array>

namespace totality::palette {

constexpr Color hostile = rgb(0xFF3D9A);
constexpr Color hostile_rim = rgb(0x2A0418);
constexpr Color experience = rgb(0x4FE3F2);
constexpr Color health = rgb(0xE2453C);
constexpr Color magic = rgb(0xFFD27A);
constexpr Color objective = rgb(0xFF9A3C);
constexpr Color growth = rgb(0xB8F08A);
constexpr Color frost = rgb(0xBFE4FF);
constexpr Color white = rgb(0xFFFFFF);

constexpr Color ink = rgb(0x14101F);
constexpr Color parchment = rgb(0xF3E8CC);
constexpr Color faded = rgb(0xB4A990);
constexpr Color warning = rgb(0xF08A6A); ///< also used for text that states a cost
constexpr Color gold = rgb(0xD9B25F);

/// The threat colour for players to whom magenta looks grey. Friendly effects are then tinted toward `frost`.
constexpr Color color_blind_hostile = rgb(0xFFD800);
inline constexpr std::array player_colors{rgb(0xF3E8CC), rgb(0x6FA8FF), rgb(0xFF9A3C), rgb(0x9CE86A)};

} // namespace totality::palette
