/// The `sim` subcommand: plays one run with no window, and handles resuming, recording and saving it.
#include "cli/commands.h"
#include "cli/flag_checks.h"
#include "lab/trial.h"
#include "platform/stop_request.h"
#include "runner/accounts.h"
#include "runner/chronicle.h"
#include "runner/snapshot.h"

#include <fmt/format.h>

namespace totality {
namespace {

constexpr float default_time_limit = 3600;

/// A run that is about to be played, new or resumed.
struct Outset {
    Suspended run;
    Crew crew;
    Reels reels_held;
};

Outset taken_up(const Archive& archive, const Options& options, Reels reels_held) {
    Suspended run = read_suspended(archive);
    require_same_run(options, run);
    Crew crew =
        archive.naming_faults([&] { return unpack_crew(run.snapshot.controller, run.snapshot.state.players.size()); });
    if (options.bot) crew.skill = options.bot;
    return {std::move(run), std::move(crew), std::move(reels_held)};
}

std::optional<Outset> outset_of(const Options& options, std::optional<Profile>& profile) {
    if (!options.resume.empty()) return taken_up(Archive{suspended_format, options.resume}, options, {});
    if (options.continues) {
        const std::vector<RunRecord> suspended = profile->suspended();
        if (suspended.empty()) throw BadFile{profile->name(), "holds no suspended run"};
        const HeldRun held = profile->held(suspended.front());
        return taken_up(Archive{suspended_format, profile->name() + "'s suspended run", held.snapshot}, options,
                        held.reels);
    }
    std::optional<Content> loaded = load_game(options);
    if (!loaded) return std::nullopt;
    const auto content = std::make_shared<const Content>(std::move(*loaded));
    const Setup asked = setup_from(options, *content, 1);
    const Run run{*content, profile ? equipped(asked, profile->career(*content), *content) : asked};
    return Outset{{content, snapshot_of(run, {})},
                  new_crew(options.bot.value_or(Skill::skilled), asked.characters.size(), asked.seed)};
}

/// Writes the run's outputs: replay, suspended run and profile. A file that cannot be created fails before the run
/// starts.
class Keepers {
public:
    Keepers(const Options& options, const Outset& outset, const Run& run, const BotParty& bots,
            std::optional<Profile> profile)
        : content_(outset.run.content), run_(run), bots_(bots) {
        if (!options.suspend.empty()) suspended_.emplace(options.suspend);
        if (!options.record.empty()) replay_.emplace(run, options.record);
        if (profile)
            chronicle_.emplace(
                run, content_, steward_.emplace(std::move(*profile)), [&bots] { return pack_crew(bots.crew()); },
                outset.reels_held);
    }

    void note(std::span<const Command> commands, const Events& events) {
        if (replay_) replay_->note(commands, events);
        if (chronicle_) chronicle_->note(commands, events);
    }

    void finish() {
        if (suspended_) {
            suspended_->append(suspended_bytes(snapshot_of(run_, pack_crew(bots_.crew())), sealed_content(*content_)));
            suspended_->commit();
        }
        if (replay_) replay_->finish();
        if (!chronicle_) return;
        if (!bots_.play_on(run_)) chronicle_->settle(content_);
        const bool kept = chronicle_->is_settled() ? chronicle_->settlement().has_value() : chronicle_->suspend();
        const std::string trouble = steward_->take_trouble();
        if (!kept) throw Unwritable{"the run was not saved", trouble};
        if (chronicle_->is_settled() && chronicle_->settlement()->repeated)
            fmt::print(stderr,
                       "totality: note: the profile had already counted this run, and has not counted it again\n");
        if (!trouble.empty()) fmt::print(stderr, "totality: warning: {}\n", trouble);
    }

private:
    std::shared_ptr<const Content> content_;
    const Run& run_;
    const BotParty& bots_;
    std::optional<NewFile> suspended_;
    std::optional<ReplayWriter> replay_;
    std::optional<Steward> steward_;
    std::optional<Chronicle> chronicle_;
};

} // namespace

Exit run_sim(const Options& options) {
    const bool keeps = !options.profile.empty() || !options.suspend.empty() || !options.record.empty();
    if (keeps) catch_stop_signals();

    std::optional<Profile> profile;
    if (!options.profile.empty()) profile = open_or_advise(options.profile);
    std::optional<Outset> outset = outset_of(options, profile);
    if (!outset) return Exit::bad_file;
    outset->crew.endless = outset->crew.endless || options.endless;

    Run run = resumed(*outset->run.content, std::move(outset->run.snapshot), options.execution);
    if (options.endless && !std::holds_alternative<stage_kind::Eclipse>(run.stage().goal))
        warn_no_effect("--endless", "only an Eclipse continues after it is won");
    if (options.until && ticks(*options.until) < run.now())
        warn_no_effect("--until",
                       fmt::format("it counts from the run's start, and the run is at {:g} s", run.now().seconds()));
    BotParty bots{outset->crew, run.content()};
    Keepers keepers{options, *outset, run, bots, std::move(profile)};
    play_out(run, bots, ticks(options.until.value_or(default_time_limit)),
             [&](std::span<const Command> commands, const Events& events) {
                 keepers.note(commands, events);
                 return !take_stop_request();
             });
    keepers.finish();
    print(report(run.summary(), run.content()), options);
    return Exit::success;
}

} // namespace totality
