/// The simulation's interface to a game mode. A mode is a stored struct that generates the map, orders spawns and
/// decides when the run ends. It changes the rest of the run only through the arguments of `step`.
#pragma once

#include "sim/modes/mode_enemies.h"
#include "sim/modes/mode_loot.h"
#include "sim/modes/mode_map.h"
#include "sim/modes/mode_tick.h"

#include <concepts>

namespace totality {

/// What a mode adds to a run's result.
struct ModeResult {
    int laps = 0; ///< of play after a victory; above 0, the run stays won
    bool objective_lost = false;
};

/// The parts of a loaded run that a mode's state is checked against. They are already validated.
struct ModeValidation {
    const Content& content;
    const Terrain& terrain;
    std::size_t player_count;
    Outcome outcome;
};

template <class Mode>
concept IsGameMode = requires(Mode& mode, const Mode& fixed, const typename Mode::Def& def, const StageDef& stage,
                              const Content& content, std::uint64_t seed, Terrain& new_terrain, const Terrain& terrain,
                              const ModeTick& tick, std::span<Player> players, ModeEnemies& enemies, ModeMap& map,
                              ModeLoot& loot, Events& events, Tick now, View& view, const View& stored_view,
                              const ModeValidation& run, Outcome outcome, bool is_boss_queued) {
    // Generates the map and the initial state.
    { Mode::create(def, stage, content, seed, new_terrain) } -> std::same_as<Mode>;
    // Runs once a tick, after combat and drops and before the director spawns.
    { mode.step(def, tick, players, enemies, map, loot, events) } -> std::same_as<Outcome>;
    // Continues a won run. Returns whether it can.
    { mode.continue_after_victory(def, now) } -> std::same_as<bool>;
    { fixed.result() } -> std::same_as<ModeResult>;
    // Sets the View's `eclipse` and `mode`, whose lists arrive empty.
    fixed.fill_view(def, content, terrain, view);

    // These throw `CorruptData` for anything in a stored run or a replay's view that is unsafe to use.
    fixed.validate(def, run);
    Mode::validate_view(def, stored_view);

    // Hot reload: the definition may have changed, and the map is kept.
    mode.apply_new_def(def, outcome);
    // Hot reload: the map has changed, and this new state replaces `fixed`.
    mode.carry_over(fixed);
    // The sandbox has removed every enemy without killing it.
    mode.on_enemies_cleared(is_boss_queued);
};

} // namespace totality
