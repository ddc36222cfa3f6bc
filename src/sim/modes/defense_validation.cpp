/// Validates the defense state of a stored run, and the defense view of a replay.
#include "schema/validate.h"
#include "sim/modes/defense_mode.h"

namespace totality {

void DefenseMode::validate(const Def& def, const ModeValidation& run) const {
    const Terrain& terrain = run.terrain;
    std::size_t lanes = 0;
    for (const DefenseLevel& each : def.levels) lanes += each.lanes.size();
    require_valid(
        is_valid_index(level, def.levels) && terrain.starts.size() == def.levels.size() &&
            terrain.routes.size() == lanes,
        "the run is at level {} on a map with {} bases and {} lanes, but the stage has {} levels and {} lanes", level,
        terrain.starts.size(), terrain.routes.size(), def.levels.size(), lanes);
    for (std::size_t i = 0; i < lanes; ++i)
        require_valid(terrain.routes[i].points.size() > 1, "lane {} has {} waypoints; the minimum is 2", i,
                      terrain.routes[i].points.size());
    const DefenseLevel& level_def = def.levels[level];
    const bool more_to_come = in_intermission && level + 1 < std::ssize(def.levels);
    require_valid(round >= 0 && round < level_def.rounds() + (more_to_come || run.outcome != Outcome::running ? 1 : 0),
                  "level {} is at round {}, but its round count is {}", level, round, level_def.rounds());
    require_valid(!started || interactables.size() == def.potions.size() + level_def.lanes.size() + 2,
                  "level {} has {} interactables; expected {}", level, interactables.size(),
                  def.potions.size() + level_def.lanes.size() + 2);
    validate_wave(wave);
    require_valid(in_intermission || round == level_def.rounds() ||
                      wave.total <= begin_wave(wave_schedule_of(level_def.wave_in(round)), 0, {}).total,
                  "round {} has {} enemies, more than its definition allows", round, wave.total);

    require_valid(!objective.carrier || objective.carrier.index < run.player_count,
                  "the objective of level {} refers to player {}, but the player count is {}", level,
                  objective.carrier.index, run.player_count);
    require_valid(objective.state != ObjectiveState::carried || objective.carrier,
                  "the objective of level {} is being carried but has no carrier", level);
    require_valid(objective.state != ObjectiveState::stolen ||
                      (is_valid_index(objective.escape_route.index, terrain.routes) &&
                       is_valid_index(objective.waypoint, terrain.routes[objective.escape_route.index].points)),
                  "the objective's thief heads for waypoint {} of route {}, which does not exist", objective.waypoint,
                  objective.escape_route.index);
}

void DefenseMode::validate_view(const Def& def, const View& view) {
    const auto& status = std::get<DefenseView>(view.mode.status);
    require_valid(is_valid_index(status.level, def.levels) && status.round >= 0 &&
                      status.round <= def.levels[status.level].rounds(),
                  "round {} of level {} does not exist", status.round, status.level);
    require_valid(!status.carrier || status.carrier.index < view.players.size(),
                  "player {} carries the objective, but the player count is {}", status.carrier.index,
                  view.players.size());
}

} // namespace totality
