#include "game/screens/challenges_screen.h"

#include "client/window/clipboard.h"
#include "game/fixed_runs.h"
#include "game/screens/hud_screen.h"
#include "game/screens/notice_screen.h"
#include "game/screens/text_entry_screen.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace totality {

void offer_rival_run(AppServices& app, const std::string& code) {
    try {
        const FixedRunSummary run = use_rival_run(app.setup, code, app.content());
        app.screens.open<NoticeScreen>(run.heading, fmt::format("{}.", fmt::join(run.facts, ". ")),
                                       std::vector<Control>{{"Not now"}, {"Play it", [&app] { start_run(app); }}});
    } catch (const std::runtime_error& error) {
        app.screens.open<NoticeScreen>("That run cannot be played",
                                       fmt::format("Ask your friend for it again: {}.", error.what()));
    }
}

void share_run(AppServices& app, const std::string& code) {
    const std::string link = link_to_run(code);
    const bool is_copied = copy_to_clipboard(link);
    app.screens.open<NoticeScreen>(
        is_copied ? "Copied" : "It could not be copied",
        (link != code
             ? "Whoever opens this link plays the same run, with your score to beat.\n"
             : "Send this code. Under Challenges, it gives a friend the same run, with your score to beat.\n") +
            link);
}

ChallengesScreen::ChallengesScreen(AppServices& app) : TileScreen(app, "challenges", "Challenges") {
    lay_out();
}

TileScreen::Tile ChallengesScreen::challenge_tile(Id<ChallengeDef> id) {
    const Content& content = app_.content();
    const MetaProgress& progress = app_.profile().meta_progress;
    const ChallengeDef& def = content.challenges[id];
    GalleryEntry entry{.icon = def.model,
                       .title = def.name,
                       .tag = content.characters[def.character].name + ". " + content.stages[def.stage].name,
                       .description = def.description};
    if (def.difficulty) entry.facts.push_back(content.difficulties[def.difficulty].name);
    for (const Id<HandicapDef> handicap : def.handicaps)
        entry.facts.push_back("Handicap: " + content.handicaps[handicap].name);
    entry.is_marked = counter_total({.count = TrackedStat::challenges, .of = id}, progress.counters, content) > 0;
    entry.status = entry.is_marked ? "Won" : "Not yet won";
    show_lock(entry, id, progress, content);
    const auto begin = [&app = app_, id] {
        app.setup.use_challenge(id, app.content());
        start_run(app);
    };
    // A click would otherwise start it before its rule had been read.
    return {entry,
            opens<NoticeScreen>(def.name, def.description, std::vector<Control>{{"Not now"}, {"Play it", begin}})};
}

std::vector<TileScreen::Tile> ChallengesScreen::tiles() {
    const Content& content = app_.content();
    std::vector<Tile> all;
    if (const std::optional<FixedRunSummary> today = todays_run_summary(content)) {
        const std::int64_t best = best_daily_score(today->day, app_.profile().meta_progress, content);
        all.push_back({{.icon = today->icon,
                        .title = "The daily run",
                        .tag = today->heading,
                        .description = "The same for everyone, with nothing locked. It changes at midnight, UTC.",
                        .facts = today->facts,
                        .status = best > 0 ? "Best: " + count_text(static_cast<double>(best)) : "Not yet played",
                        .is_marked = best > 0},
                       [&app = app_, day = today->day] {
                           use_daily_run(app.setup, day, app.content());
                           start_run(app);
                       }});
    }
    const auto offer = [&app = app_](const std::string& code) { offer_rival_run(app, code); };
    all.push_back(
        {{.icon = content.characters[content.rules().character].model,
          .title = "A friend's run",
          .description =
              "Paste the link or the code that a friend made at the end of a run, and try to beat their score.",
          .status = "Paste it here"},
         opens<TextEntryScreen>(
             TextRequest{.heading = "Your friend's link or code", .max_bytes = 1000, .on_done = offer})});
    for (const Id<ChallengeDef> id : ids_in_display_order(content.challenges)) all.push_back(challenge_tile(id));
    return all;
}

std::string ChallengesScreen::caption() const {
    const Content& content = app_.content();
    const std::int64_t won = counter_total({.count = TrackedStat::challenges, .different = true},
                                           app_.profile().meta_progress.counters, content);
    return fmt::format("{} of {} won. {}", won, content.challenges.size(),
                       worded("Your unlocks and <upgrades> stay at home", content));
}

} // namespace totality
