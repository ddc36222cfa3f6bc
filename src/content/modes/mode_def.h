/// Lists the game modes that a stage can have. Code outside a mode asks `ModeContent` about it.
#pragma once

#include "content/modes/defense_def.h"
#include "content/modes/dungeon_def.h"
#include "content/modes/survival_def.h"

#include <variant>

namespace totality {

/// Add new modes at the end, here and in `ModeStatus` and `GameMode`, which must have the same order.
using GameModeDef = std::variant<SurvivalDef, DungeonDef, DefenseDef>;

} // namespace totality
