/// The `sim` subcommand: plays one run with no window, and handles resuming, recording and saving it.
#include "cli/commands.h"
#include "cli/flag_checks.h"
#include "cli/sim_online.h"
#include "cli/sim_outputs.h"
#include "content/modes/mode_content.h"
#include "lab/headless_run.h"
#include "platform/stop_signals.h"
#include "runner/run_stats.h"
#include "runner/shared_runs.h"
#include "runner/snapshot.h"

#include <fmt/format.h>

namespace totality {
namespace {

constexpr float default_time_limit = 3600;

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
    Options own = options;
    if (options.room) own.players = 1; // the other players join over the network
    if (options.room && !options.hosts && !content->characters.find(options.character))
        own.character.clear(); // the host's mods may have it
    const RunConfig requested = run_config_from(own, *content, 1);
    const Run run{*content,
                  profile ? apply_meta_progress(requested, profile->meta_progress(*content), *content) : requested};
    return SimStart{
        {content, snapshot_of(run, {})},
        new_bot_party_state(options.bot.value_or(Skill::skilled), requested.characters.size(), requested.seed)};
}

Value trigger_report(TriggerLog log, const Run& run) {
    const Content& content = run.content();
    for (const TriggerState& held : run.owner().triggers)
        log.tally_of(held.source, held.slot, held.on); // so that unfired ones are listed
    Value::List rows;
    for (const TriggerTally& tally : log.tallies) {
        Value::Table stopped;
        for (std::size_t result = 1; result < tally.counts.size(); ++result)
            if (tally.counts[result] > 0)
                stopped.push_back({std::string{names_of(TriggerResult{})[result]}, {tally.counts[result]}});
        rows.push_back({Value::Table{{"source", {id_path_of(content, tally.source)}},
                                     {"on", {std::string{name_of(tally.on)}}},
                                     {"fired", {tally.counts.front()}},
                                     {"stopped_by", {stopped}}}});
    }
    return {rows};
}

} // namespace

ExitCode run_sim(const Options& options) {
    const bool has_outputs = !options.profile.empty() || !options.suspend.empty() || !options.record.empty();
    if (has_outputs || options.room) catch_stop_signals();

    std::optional<Profile> profile;
    if (!options.profile.empty()) profile = open_profile_with_hint(options.profile);
    std::optional<SimStart> start = load_sim_start(options, profile);
    if (!start) return ExitCode::bad_file;
    start->bot_state.endless = start->bot_state.endless || options.endless;
    const Tick until = ticks(options.until.value_or(default_time_limit));
    if (options.room) {
        run_sim_online(options, std::move(*start), until, std::move(profile));
        return ExitCode::success;
    }

    Run run = resume_run(*start->run.content, std::move(start->run.snapshot), options.execution);
    if (options.endless && !mode_content(run.stage()).can_continue())
        warn_no_effect("--endless", "only an Eclipse continues after it is won");
    if (options.until && ticks(*options.until) < run.now())
        warn_no_effect("--until",
                       fmt::format("it counts from the run's start, and the run is at {:g} s", run.now().seconds()));
    TriggerLog trigger_log;
    if (options.triggers) run.attach(&trigger_log);
    BotParty bots{start->bot_state, run.content()};
    const auto pack_bots = [&bots] { return pack_bot_party(bots.state()); };
    SimOutputs outputs{options, run, start->run.content, pack_bots, std::move(profile), start->saved_chunks};
    run_headless(run, bots, until, [&](std::span<const Command> commands, const Events& events) {
        outputs.record_step(commands, events);
        return !take_stop_request();
    });
    outputs.finish(!bots.wants_to_continue(run));
    Value result = report(run.summary(), run.content());
    if (const RunConfig& config = run.state().config; can_be_shared(config) && options.json)
        std::get<Value::Table>(result.data)
            .push_back({"code", {encode_run_code(config, run.summary().score, run.content())}});
    if (options.triggers) std::get<Value::Table>(result.data).push_back({"triggers", trigger_report(trigger_log, run)});
    print(result, options);
    return ExitCode::success;
}

} // namespace totality
