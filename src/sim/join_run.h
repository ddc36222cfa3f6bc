/// Adds a player to a run that has begun. This happens between ticks.
#pragma once

#include "protocol/player_setup.h"
#include "sim/state.h"

namespace totality {

/// For a setup from another machine. Throws `CorruptData`.
void validate_player_setup(const PlayerSetup& setup, const Content& content);

/// `seat` is the next unused one, or one whose player is to be replaced. The newcomer appears beside the party, with
/// its pacts and buffs. They get a random card for each level that they missed, so that nobody waits while they choose.
void join_run(State& state, PlayerId seat, const PlayerSetup& setup, CameraId camera, const Content& content);

} // namespace totality
