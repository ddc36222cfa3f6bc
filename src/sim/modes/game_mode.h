/// Lists the game modes, and calls whichever is running. `mode_interface.h` describes each call. Shared systems do not
/// depend on which mode it is.
#pragma once

#include "sim/modes/defense_mode.h"
#include "sim/modes/dungeon_mode.h"
#include "sim/modes/survival_mode.h"

namespace totality {

/// In the order of `GameModeDef`.
using GameMode = std::variant<SurvivalMode, DungeonMode, DefenseMode>;

/// Generates the stage's map and the mode's initial state.
GameMode init_mode(const StageDef& stage, const Content& content, std::uint64_t seed, Terrain& terrain);

Outcome update_mode(GameMode& mode, const ModeTick& tick, std::span<Player> players, ModeEnemies& enemies, ModeMap& map,
                    ModeLoot& loot, Events& events);

/// Continues a won run in endless play. Returns whether the stage allows it.
bool continue_after_victory(GameMode& mode, const StageDef& stage, Tick now);

ModeResult mode_result(const GameMode& mode);

/// Fills the View's `mode` and `eclipse`.
void build_mode_view(const GameMode& mode, const StageDef& stage, const Content& content, const Terrain& terrain,
                     View& view);

// These throw `CorruptData` if the mode is not the stage's, or if its state is unsafe to use.
void validate_mode(const GameMode& mode, const StageDef& stage, const ModeValidation& run);
void validate_mode_view(const View& view, const StageDef& stage);

/// Whether the running mode is the stage's. After a hot reload it may not be.
bool is_mode_of(const GameMode& mode, const StageDef& stage);
/// For a hot reload that keeps the mode and its map.
void apply_new_mode_def(GameMode& mode, const StageDef& stage, Outcome outcome);
/// For a hot reload that restarts the stage. Does nothing if the mode has changed.
void carry_over_mode(GameMode& fresh, const GameMode& old);

void notify_enemies_cleared(GameMode& mode, bool is_boss_queued);

} // namespace totality
