/// The subcommands. They only wire options to the layers below and print what comes back.
#pragma once

#include "cli/game_folders.h"
#include "cli/options.h"
#include "lab/sweep/run_metrics.h"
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
RunConfig run_config_from(const Options& options, const Content& content, std::uint64_t default_seed);

/// The same, but the default stage is the one that the rules name for benchmarks.
RunConfig bench_run_config(const Options& options, const Content& content);

constexpr float default_bench_seconds = 540;

/// Loads the game's content with the mods applied. On failure, prints the errors and returns nothing.
std::optional<Content> load_game(const Options& options);

/// The profile folder in which this command saves runs; empty if it saves none.
std::filesystem::path active_profile_folder(const Options& options);
/// If the profile is damaged, throws `FileError` that says how to recover.
Profile open_profile_with_hint(const std::filesystem::path& folder);

std::string man_page();

ExitCode run_authoring(const Options& options);
ExitCode run_history_step(const Options& options);
ExitCode run_edit(const Options& options);
void list_languages(const Options& options);
/// Throws `BadCommand` unless the code is empty, or the packs have that language.
void require_language(const std::string& code, std::span<const std::filesystem::path> packs);
ExitCode run_extract(const Options& options);
ExitCode run_package(const Options& options);
ExitCode run_sim(const Options& options);
ExitCode run_serve(const Options& options);
ExitCode run_bench_relay(const Options& options);
ExitCode run_replay_info(const Options& options);
ExitCode run_replay_verify(const Options& options);
ExitCode run_replay_watch(const Options& options);
ExitCode run_profile(const Options& options);
void run_list(const Options& options, const Content& content);
void run_show(const Options& options, const Content& content);
void run_bench_crowd(const Options& options, const Content& content);
void run_bench_tick(const Options& options, const Content& content);
void run_bench_store(const Options& options, const Content& content);
void run_bench_prediction(const Options& options, const Content& content);
void run_explain(const Options& options, const Content& content);
ExitCode run_test(const Options& options, const Content& content);
void run_lab_dps(const Options& options, const Content& content);

/// Runs a command that needs OpenGL. Throws BadCommand in a build without the client.
void run_windowed(const Options& options, const std::shared_ptr<const Content>& given_content);

/// Shows a fatal error in a dialog, if --alerts was given and this build has the client.
void alert(const Options& options, const char* message);

/// Creates the callbacks that render and time frames for a sweep with --draw. Throws BadCommand without the client.
std::function<FrameCallback(const Arm&)> frame_timing_callback(const Options& options);

ExitCode run_lab_career(const Options& options);
ExitCode run_lab_tune(const Options& options);
ExitCode run_lab_sweep(const Options& options);
ExitCode run_lab_replay(const Options& options);
ExitCode run_lab_compare(const Options& options);
ExitCode run_lab_merge(const Options& options);

ExitCode run_command(const Options& options);

} // namespace totality
