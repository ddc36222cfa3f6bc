#include "game/screens/challenges_screen.h"

#include "client/window/clipboard.h"
#include "content/text/amount_text.h"
#include "content/translation/message.h"
#include "game/fixed_runs.h"
#include "game/screens/hud_screen.h"
#include "game/screens/notice_screen.h"
#include "game/screens/text_entry_screen.h"

namespace totality {

void offer_rival_run(AppServices& app, const std::string& code) {
    const Translator& tr = app.tr;
    try {
        const FixedRunSummary run = use_rival_run(app.setup, code, *app.library.content(), app.content());
        std::string text;
        for (const std::string& fact : run.facts) text = tr.sentences(text, sentence(tr, fact));
        app.screens.open<NoticeScreen>(
            run.heading, text, std::vector<Control>{{tr("Not now")}, {tr("Play it"), [&app] { start_run(app); }}});
    } catch (const std::runtime_error& error) {
        app.screens.open<NoticeScreen>(tr("That run cannot be played"), tr("Ask your friend for it again: {error}.",
                                                                           {{"error", error_text(tr, error)}}));
    }
}

void share_run(AppServices& app, const std::string& code) {
    const std::string link = link_to_run(code);
    const bool is_copied = copy_to_clipboard(link);
    const std::string advice =
        link != code
            ? app.tr("Whoever opens this link plays the same run, with your score to beat.")
            : app.tr("Send this code. Under Challenges, it gives a friend the same run, with your score to beat.");
    app.screens.open<NoticeScreen>(is_copied ? app.tr("Copied") : app.tr("It could not be copied"),
                                   advice + "\n" + link);
}

ChallengesScreen::ChallengesScreen(AppServices& app) : TileScreen(app, "challenges", app.tr("Challenges")) {
    lay_out();
}

TileScreen::Tile ChallengesScreen::challenge_tile(Id<ChallengeDef> id) {
    const Content& content = app_.content();
    const MetaProgress& progress = app_.profile().meta_progress;
    const ChallengeDef& def = content.challenges[id];
    GalleryEntry entry{
        .icon = def.model,
        .title = def.name,
        .tag = tr.sentences(sentence(tr, content.characters[def.character].name), content.stages[def.stage].name),
        .description = def.description};
    if (def.difficulty) entry.facts.push_back(content.difficulties[def.difficulty].name);
    for (const Id<HandicapDef> handicap : def.handicaps)
        entry.facts.push_back(tr("Handicap: {name}", {{"name", content.handicaps[handicap].name}}));
    entry.is_marked = counter_total({.count = TrackedStat::challenges, .of = id}, progress.counters, content) > 0;
    entry.status = entry.is_marked ? tr.in("a challenge", "Won") : tr.in("a challenge", "Not yet won");
    show_lock(entry, id, progress, content);
    const auto begin = [&app = app_, id] {
        app.setup.use_challenge(id, *app.library.content());
        start_run(app);
    };
    // A click would otherwise start it before its rule had been read.
    return {entry, opens<NoticeScreen>(def.name, def.description,
                                       std::vector<Control>{{tr("Not now")}, {tr("Play it"), begin}})};
}

std::vector<TileScreen::Tile> ChallengesScreen::tiles() {
    const Content& content = app_.content();
    std::vector<Tile> all;
    if (const std::optional<FixedRunSummary> today = todays_run_summary(content)) {
        const std::int64_t best = best_daily_score(today->day, app_.profile().meta_progress, content);
        all.push_back(
            {{.icon = today->icon,
              .title = tr("The daily run"),
              .tag = today->heading,
              .description = tr("The same for everyone, with nothing locked. It changes at midnight, UTC."),
              .facts = today->facts,
              .status = best > 0 ? tr("Best: {score}", {{"score", tr.whole_number(static_cast<double>(best))}})
                                 : tr("Not yet played"),
              .is_marked = best > 0},
             [&app = app_, day = today->day] {
                 use_daily_run(app.setup, day, *app.library.content());
                 start_run(app);
             }});
    }
    const auto offer = [&app = app_](const std::string& code) { offer_rival_run(app, code); };
    all.push_back(
        {{.icon = content.characters[content.rules().character].model,
          .title = tr("A friend's run"),
          .description =
              tr("Paste the link or the code that a friend made at the end of a run, and try to beat their score."),
          .status = tr("Paste it here")},
         opens<TextEntryScreen>(
             TextRequest{.heading = tr("Your friend's link or code"), .max_bytes = 1000, .on_done = offer})});
    for (const Id<ChallengeDef> id : ids_in_display_order(content.challenges)) all.push_back(challenge_tile(id));
    return all;
}

std::string ChallengesScreen::caption() const {
    const Content& content = app_.content();
    const std::int64_t won = counter_total({.count = TrackedStat::challenges, .different = true},
                                           app_.profile().meta_progress.counters, content);
    return tr_nouns("{won} of {total} won. Your unlocks and <upgrades> stay at home", content,
                    {{"won", won}, {"total", content.challenges.size()}});
}

} // namespace totality
