/// The `sim` subcommand: plays one run with no window, and handles resuming, recording and saving it.
#include "cli/commands.h"
#include "cli/flag_checks.h"
#include "cli/messages.h"
#include "content/modes/mode_content.h"
#include "lab/headless_run.h"
#include "platform/stop_signals.h"
#include "runner/autosave.h"
#include "runner/run_stats.h"
#include "runner/snapshot.h"

#include <fmt/format.h>

namespace totality {
namespace {

constexpr float default_time_limit = 3600;

/// A run that is about to be played, new or resumed.
struct SimStart {
    SuspendedRun run;
    BotPartyState bot_state;
    EncodedChunks saved_chunks;
};

SimStart resume_from_archive(const Archive& archive, const Options& options, EncodedChunks saved_chunks) {
    SuspendedRun run = read_suspended(archive);
    require_same_run(options, run);
    BotPartyState bot_state = archive.with_file_errors(
        [&] { return unpack_bot_party(run.snapshot.controller, run.snapshot.state.players.size()); });
    if (options.bot) bot_state.skill = options.bot;
    return {std::move(run), std::move(bot_state), std::move(saved_chunks)};
}

std::optional<SimStart> load_sim_start(const Options& options, std::optional<Profile>& profile) {
    if (!options.resume.empty()) return resume_from_archive(Archive{suspended_format, options.resume}, options, {});
    if (options.continue_latest) {
        const std::vector<RunRecord> suspended = profile->suspended_runs();
        if (suspended.empty()) throw FileError{profile->name(), "holds no suspended run"};
        const SavedRun saved_run = profile->load_save(suspended.front());
        return resume_from_archive(Archive{suspended_format, profile->name() + "'s suspended run", saved_run.snapshot},
                                   options, saved_run.chunks);
    }
    std::optional<Content> loaded = load_game(options);
    if (!loaded) return std::nullopt;
    const auto content = std::make_shared<const Content>(std::move(*loaded));
    const RunConfig requested = run_config_from(options, *content, 1);
    const Run run{*content,
                  profile ? apply_meta_progress(requested, profile->meta_progress(*content), *content) : requested};
    return SimStart{
        {content, snapshot_of(run, {})},
        new_bot_party_state(options.bot.value_or(Skill::skilled), requested.characters.size(), requested.seed)};
}

/// Writes the run's outputs: replay, suspended run and profile. A file that cannot be created fails before the run
/// starts.
class SimOutputs {
public:
    SimOutputs(const Options& options, const SimStart& start, const Run& run, const BotParty& bots,
               std::optional<Profile> profile)
        : content_(start.run.content), run_(run), bots_(bots) {
        if (!options.suspend.empty()) suspended_.emplace(options.suspend);
        if (!options.record.empty()) replay_.emplace(run, options.record);
        if (profile)
            saver_.emplace(
                run, content_, profile_writer_.emplace(std::move(*profile)),
                [&bots] { return pack_bot_party(bots.state()); }, start.saved_chunks);
    }

    void record_step(std::span<const Command> commands, const Events& events) {
        if (replay_) replay_->record_step(commands, events);
        if (saver_) saver_->record_step(commands, events);
    }

    void finish() {
        if (suspended_) {
            suspended_->append(
                serialize_snapshot(snapshot_of(run_, pack_bot_party(bots_.state())), serialize_content(*content_)));
            suspended_->commit();
        }
        if (replay_) replay_->finish();
        if (!saver_) return;
        if (!bots_.wants_to_continue(run_)) saver_->finalize(content_);
        const bool saved = saver_->is_finalized() ? saver_->rewards().has_value() : saver_->suspend();
        const std::string error = profile_writer_->take_error();
        if (!saved) throw WriteError{"the run was not saved", error};
        if (saver_->is_finalized() && saver_->rewards()->already_finalized)
            fmt::print(stderr,
                       "totality: note: the profile had already counted this run, and has not counted it again\n");
        if (!error.empty()) print_warning(error);
    }

private:
    std::shared_ptr<const Content> content_;
    const Run& run_;
    const BotParty& bots_;
    std::optional<AtomicFile> suspended_;
    std::optional<ReplayWriter> replay_;
    std::optional<ProfileWriter> profile_writer_;
    std::optional<RunSaver> saver_;
};

} // namespace

ExitCode run_sim(const Options& options) {
    const bool has_outputs = !options.profile.empty() || !options.suspend.empty() || !options.record.empty();
    if (has_outputs) catch_stop_signals();

    std::optional<Profile> profile;
    if (!options.profile.empty()) profile = open_profile_with_hint(options.profile);
    std::optional<SimStart> start = load_sim_start(options, profile);
    if (!start) return ExitCode::bad_file;
    start->bot_state.endless = start->bot_state.endless || options.endless;

    Run run = resume_run(*start->run.content, std::move(start->run.snapshot), options.execution);
    if (options.endless && !mode_content(run.stage()).can_continue())
        warn_no_effect("--endless", "only an Eclipse continues after it is won");
    if (options.until && ticks(*options.until) < run.now())
        warn_no_effect("--until",
                       fmt::format("it counts from the run's start, and the run is at {:g} s", run.now().seconds()));
    BotParty bots{start->bot_state, run.content()};
    SimOutputs outputs{options, *start, run, bots, std::move(profile)};
    run_headless(run, bots, ticks(options.until.value_or(default_time_limit)),
                 [&](std::span<const Command> commands, const Events& events) {
                     outputs.record_step(commands, events);
                     return !take_stop_request();
                 });
    outputs.finish();
    print(report(run.summary(), run.content()), options);
    return ExitCode::success;
}

} // namespace totality
