/// Game modes. Each generates its map, owns its state, orders spawns and decides when the run ends. Shared systems do
/// not depend on which mode is running.
#pragma once

#include "sim/modes/defense/defense_mode.h"
#include "sim/modes/dungeon/dungeon_mode.h"
#include "sim/modes/survival/survival_mode.h"

namespace totality {

using GameMode = std::variant<SurvivalMode, DungeonMode, DefenseMode>;

/// Generates the stage's map and the mode's initial state.
GameMode init_mode(const StageDef& stage, const Content& content, std::uint64_t seed, Terrain& terrain);

Outcome update_mode(GameMode& mode, const ModeContext& context);

/// Continues a won run in endless play. Returns whether the stage allows it.
bool continue_after_victory(GameMode& mode, const StageDef& stage, Tick now);

/// Fills the View's `mode` and `eclipse`.
void build_mode_view(const GameMode& mode, const StageDef& stage, const Content& content, const Terrain& terrain,
                     View& view);

} // namespace totality
