/// The subcommands. They only wire options to the layers below and print what comes back.
#pragma once

#include "cli/options.h"
#include "lab/sweep/stopwatch.h"
#include "schema/value.h"
#include "sim/state.h"
#include "store/profile.h"

#include <stdexcept>

namespace totality {

/// Prints JSON with --json, and otherwise TOML.
void print(const Value& table, const Options& options);

/// Resolves a content kind, accepting "enemy" for "enemies". Throws BadCommand.
std::string plural_kind(const std::string& typed);

/// Builds the run config from the options. Uses `default_seed` if they give no seed.
Setup setup_from(const Options& options, const Content& content, std::uint64_t default_seed);

/// The same, but the default stage is the one that the rules name for benchmarks.
Setup flood_setup(const Options& options, const Content& content);

constexpr float default_bench_moment = 540;

/// The game's content folder, followed by each mod's.
std::vector<std::filesystem::path> content_folders(const Options& options);

/// Loads the game's content with the mods applied. On failure, prints the errors and returns nothing.
std::optional<Content> load_game(const Options& options);

/// The profile folder in which this command saves runs; empty if it saves none.
std::filesystem::path profile_in_play(const Options& options);
/// If the profile is damaged, throws a BadFile that says how to recover.
Profile open_or_advise(const std::filesystem::path& folder);

std::string man_page();

Exit run_authoring(const Options& options);
Exit run_history_step(const Options& options);
Exit run_edit(const Options& options);
Exit run_sim(const Options& options);
Exit run_replay_info(const Options& options);
Exit run_replay_verify(const Options& options);
Exit run_replay_watch(const Options& options);
Exit run_profile(const Options& options);
void run_explain(const Options& options, const Content& content);
void run_lab_dps(const Options& options, const Content& content);

/// Runs a command that needs OpenGL. Throws BadCommand in a build without the client.
void run_windowed(const Options& options, const Content& content);

/// Shows a fatal error in a dialog, if --alerts was given and this build has the client.
void alert(const Options& options, const char* message);

/// Creates the callbacks that render and time frames for a sweep with --draw. Throws BadCommand without the client.
std::function<Onlooker(const Arm&)> frame_timing(const Options& options);

Exit run_lab_sweep(const Options& options);
Exit run_lab_replay(const Options& options);
Exit run_lab_compare(const Options& options);
Exit run_lab_merge(const Options& options);

Exit run_command(const Options& options);

} // namespace totality
