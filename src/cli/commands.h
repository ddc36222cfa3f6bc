/// The subcommands. They only wire options to the layers below and print what comes back.
#pragma once

#include "cli/options.h"
#include "lab/sweep/stopwatch.h"
#include "schema/value.h"
#include "sim/state.h"
#include "store/profile.h"

#include <stdexcept>

namespace totality {

/// As JSON with --json, and otherwise as TOML.
void print(const Value& table, const Options& options);

/// A kind of content, for which "enemy" is as good as "enemies"; or a BadCommand.
std::string plural_kind(const std::string& typed);

/// The run that the options ask for; with `default_seed` where they name none.
Setup setup_from(const Options& options, const Content& content, std::uint64_t default_seed);

/// The same, on the stage that the rules name for benchmarks, unless the options name another.
Setup flood_setup(const Options& options, const Content& content);

constexpr float default_bench_moment = 540;

/// The game's, and then each mod's.
std::vector<std::filesystem::path> content_folders(const Options& options);

/// The game's content with the mods over it; or nothing, after printing why.
std::optional<Content> load_game(const Options& options);

/// The folder in which this command keeps runs as they are played; empty where it keeps none.
std::filesystem::path profile_in_play(const Options& options);
/// A BadFile for a damaged one says how to go on.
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

/// Runs a command that needs OpenGL, where this build has it.
void run_windowed(const Options& options, const Content& content);

/// Shows a fatal error in a dialog, if the options ask for that and this build can.
void alert(const Options& options, const char* message);

/// For a sweep that is drawn, likewise.
std::function<Onlooker(const Arm&)> frame_timing(const Options& options);

Exit run_lab_sweep(const Options& options);
Exit run_lab_replay(const Options& options);
Exit run_lab_compare(const Options& options);
Exit run_lab_merge(const Options& options);

Exit run_command(const Options& options);

} // namespace totality
