/// `sim` with --host or --join: a bot plays in real time, in a room of a relay.
#pragma once

#include "bot/party.h"
#include "cli/options.h"
#include "runner/snapshot.h"
#include "store/profile.h"

namespace totality {

/// A run that is about to be played, new or resumed. A guest uses only its content and its character.
struct SimStart {
    SuspendedRun run;
    BotPartyState bot_state;
    EncodedChunks saved_chunks;
};

/// Prints the report. If the connection fails, it stores what was played and then throws.
void run_sim_online(const Options& options, SimStart start, Tick until, std::optional<Profile> profile);

} // namespace totality
