/// The stat pipeline. Figures are always rebuilt from authored values, so the order of picking never matters.
#pragma once

#include "content/content.h"

#include <span>

namespace totality {

/// (base + every add) * every multiply, within the stat's bounds. `stacks` counts each upgrade, by index.
Stats player_stats(const Content& content, const CharacterDef& character, std::span<const int> stacks);

/// The level's row, blended with the player's stats by the weapon's weights, within bounds. Levels count from 1.
WeaponLevel weapon_figures(const WeaponDef& weapon, int level, const Stats& stats);

} // namespace totality
