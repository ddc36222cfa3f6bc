/// Everything that the command line and the settings file decide about how the game starts.
#pragma once

#include "bot/skill.h"
#include "client/local_players.h"
#include "game/localisation.h"
#include "game/run_setup.h"
#include "game/user_data.h"
#include "net/room_address.h"
#include "runner/replay_playback.h"
#include "runner/snapshot.h"

namespace totality {

struct LaunchOptions {
    RunConfig run_config;
    CommandLineChoices cli_choices;
    bool skip_title = false; ///< also ignores locks
    bool same_seed = false;  ///< use the seed for every run, not only the first
    std::optional<Skill> bot;
    std::optional<LocalPlayers> local_players; ///< the seats of a new run that are played here; if empty, all of them
    ExecutionOptions execution;
    Settings settings;
    std::string settings_error; ///< why the settings file could not be read
    LanguageOptions language;
    UserPaths user_paths;
    std::filesystem::path resume;                ///< a suspended run to resume at start
    std::string rival;                           ///< or the code of a friend's run
    std::shared_ptr<SuspendedRun> benchmark_run; ///< or a run prepared for a benchmark
    std::shared_ptr<Playback> replay;            ///< a replay to watch before quitting
    std::vector<std::filesystem::path>
        folders; ///< the game's content, then the given mods; if empty, content is never reloaded
    std::vector<std::filesystem::path> mod_dirs; ///< folders searched for other mods

    std::optional<RoomAddress> room; ///< to open or join at start
    bool hosts = false;
    std::size_t awaited_guests = 0;           ///< a bot that hosts starts the run once this many are ready
    std::shared_ptr<Network> network;         ///< if null, the system's is opened when it is first needed
    std::string local_relay_bind = "0.0.0.0"; ///< where a relay in this program listens
};

} // namespace totality
