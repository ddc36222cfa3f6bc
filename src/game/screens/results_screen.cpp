#include "game/screens/results_screen.h"

#include "client/modes/mode_presenter.h"
#include "client/ui/loadout.h"
#include "client/ui/objective_hud.h"
#include "content/rules/build.h"
#include "content/text/amount_text.h"
#include "core/utf8.h"
#include "game/screens/challenges_screen.h"
#include "game/screens/hud_screen.h"
#include "game/screens/online_flow.h"
#include "game/screens/rewards_screen.h"
#include "game/screens/title_screen.h"

#include "client/ui/cutscene_overlay.h"
#include "client/ui/gallery_entries.h"
#include "content/rules/coin_payout.h"

namespace totality {
namespace {

/// "Found 60"
std::string term_text(const Translator& tr, std::string_view name, std::int64_t amount) {
    return tr.in("a part of a sum", "{name} {amount}",
                 {{"name", name}, {"amount", tr.whole_number(static_cast<double>(amount))}});
}

/// "Coins:  Found 60  +  Time 22  +  Victory 20". It is empty if there is nothing to add up.
std::string payout_text(const UiContext& ui, const CoinPayout& payout) {
    const Translator& tr = ui.tr;
    std::string sum;
    const auto add = [&](const std::string& name, std::int64_t coins) {
        if (coins == 0) return;
        if (!sum.empty()) sum += coins < 0 ? "  –  " : "  +  ";
        sum += term_text(tr, name, std::abs(coins));
    };
    add(tr.in("a source of money", "Found"), payout.found);
    add(tr.in("a source of money", "Time"), payout.time);
    add(tr.in("a source of money", "Victory"), payout.victory);
    add(tr.in("a source of money", "Difficulty"), payout.difficulty);
    return sum.empty() ? "" : tr_nouns("<Coins>:  {sum}", ui.content, {{"sum", sum}});
}

std::string score_text(const UiContext& ui) {
    std::string sum;
    for (const auto& [part, points] : score_lines(ui.view().score, ui.content))
        sum += (sum.empty() ? "" : "  +  ") + term_text(ui.tr, part, points);
    return sum.empty() ? "" : ui.tr("Score:  {sum}", {{"sum", sum}});
}

void draw_run_totals(const UiContext& ui, std::int64_t coins, Box& area) {
    const Translator& tr = ui.tr;
    const View& view = ui.view();
    std::vector<std::pair<std::string, std::string>> totals{{tr.in("a run's total", "Time"), clock_text(view.now)}};
    const auto add = [&](bool is_used, const std::string& name, std::int64_t count) {
        if (is_used) totals.emplace_back(capitalize_first(name), tr.whole_number(static_cast<double>(count)));
    };
    add(ui.content.rules().hud.level, tr.in("a run's total", "Level"), view.level);
    add(true, ui.words().kills, view.kills);
    add(uses_shrines(ui.stage, ui.content), tr_nouns("<Shrines>", ui.content), view.captures);
    add(uses_coins(ui.content), tr_nouns("<Coins>", ui.content), coins);
    add(true, tr("Score"), view.score.total());
    constexpr float row_height = 64;
    const int columns = ui.canvas.shape().is_portrait() ? 3 : static_cast<int>(totals.size());
    const Box grid = cut_grid(area, columns, row_height, totals.size());
    for (int i = 0; i < std::ssize(totals); ++i) {
        const Box cell = grid_cell(grid, columns, row_height, i);
        const Vec2 at = cell.centre();
        ui.canvas.text(Font::large_number, at - Vec2{0, 13}, totals[i].second, ui.theme().text, Align::centre);
        ui.canvas.fitted_text(Font::body, at + Vec2{0, 13}, cell.size().x, totals[i].first, ui.theme().faded,
                              Align::centre);
    }
}

/// Online, the party meets in the lobby first.
void go_to_next_stage(AppServices& app) {
    if (app.online.is_active()) {
        app.online.plan_next_stage();
        return app.run.is_saved() ? end_run(app) : show_lobby(app);
    }
    app.run.finalize();
    const std::optional<RunRewards> rewards = app.run.rewards();
    if (app.run.is_saved() && !rewards) return end_run(app); // which explains the failure
    if (rewards && rewards->record.coins > 0 && has_entries(CollectionTab::shop, app.content()))
        app.toast = {
            tr_nouns_plural("{count} <coin> to keep", "{count} <coins> to keep", rewards->record.coins, app.content()),
            4};
    app.user_data.refresh();
    app.run.start_next_stage();
    app.screens.reset<HudScreen>();
}

} // namespace

void open_results(AppServices& app) {
    const auto follows_at_once = [&](const NextStage& next) {
        return next.at_once && next.stage == app.run.view().next_stage;
    };
    if (!app.online.is_active() && std::ranges::any_of(app.run.render_scene().stage.next, follows_at_once))
        return go_to_next_stage(app);
    app.screens.open<ResultsScreen>(app.run.view().mode.can_continue);
    app.guard.interrupt();
}

ResultsScreen::ResultsScreen(AppServices& app, bool can_continue)
    : Screen(app, {.name = "results", .pauses_game = true, .input_delay = 0.4F, .cycles_players = true}) {
    std::vector<Control> buttons{{tr("Play again"), [&app] { start_run(app); }},
                                 {tr.in("go to the title screen", "Title"), [&app] { show_title(app); }}};
    if (app.run.is_saved())
        buttons = {Control{can_continue ? tr("End the run") : tr("Continue"), [&app] { end_run(app); }}};
    // Ending a run that could continue cannot be undone, so a late press of Pause must not do it.
    menu_.on_back = can_continue ? MenuAction{} : buttons.back().on_press;
    const auto play_on = [&app] {
        app.run.continue_after_victory();
        app.screens.reset<HudScreen>();
    };
    if (can_continue) buttons.insert(buttons.begin() + 1, Control{tr("Go on, endlessly"), play_on});
    if (const std::string code = app.run.share_code(); !code.empty() && app.run.has_human_player())
        buttons.push_back({tr("Challenge a friend"), [&app, code] { share_run(app, code); }});
    const Id<StageDef> next = app.run.view().next_stage;
    if (next && (!app.online.is_active() || app.online.room().is_host()))
        buttons.insert(buttons.begin(), Control{tr("On to {stage}", {{"stage", app.run_content().stages[next].name}}),
                                                [&app] { go_to_next_stage(app); }});
    menu_.controls = std::move(buttons);
    lay_out();
}

void ResultsScreen::update(const Input& /*input*/, float /*seconds*/) {
    if (app_.online.is_in_run() && app_.run.is_running()) app_.screens.reset<HudScreen>();
}

void ResultsScreen::lay_out() {
    details_ = compact_area(shape());
    details_.cut_top(touch_row + 8);
    menu_.controls = shape().is_compact()
                         ? button_grid(details_, shape().is_portrait() ? 1 : menu_.size(), menu_.controls)
                         : button_row(294,
                                      menu_.size() > 4   ? 196
                                      : menu_.size() > 3 ? 240
                                                         : 280,
                                      menu_.controls);
}

void ResultsScreen::draw_contents(const UiContext& ui) const {
    Canvas& canvas = ui.canvas;
    const PlayerView& self = ui.self();
    const bool won = ui.view().outcome == Outcome::victory;
    const bool killed = self.health <= 0;
    const std::string heading =
        !won ? mode_presenter(ui.stage).defeat_heading(ui.view(), ui.content).value_or(ui.words().defeat)
        : ui.stage.victory.empty() ? ui.words().victory
                                   : ui.stage.victory;
    const std::string killer{killer_name(self, ui.content)};
    const bool pays = !app_.run.is_practice() && has_entries(CollectionTab::shop, ui.content);
    const CoinPayout payout =
        pays ? coin_payout(ui.view().coins, ui.view().now, app_.run.has_won(), app_.run.reward_factor(), ui.content)
             : CoinPayout{ui.view().coins};
    const std::string coin_sum = pays ? payout_text(ui, payout) : "";
    const auto append = [this](std::string& text, const std::string& more) {
        if (!more.empty()) text = tr.sentences(sentence(tr, text), more);
    };
    std::string cause = ui.content.characters[self.character].name;
    append(cause, ui.stage.name);
    append(cause, progress_text(ui));
    // TRANSLATORS: The first is the game's own phrase, such as "Defeated by".
    if (killed && !killer.empty())
        append(cause, tr("{phrase}: {killer}", {{"phrase", ui.words().killed_by}, {"killer", killer}}));
    std::string run_line = app_.run.description(ui.content);
    if (const std::int64_t rival = app_.run.rival_score(); rival > 0) {
        const std::string score = tr.whole_number(static_cast<double>(rival));
        append(run_line, ui.view().score.total() > rival
                             ? tr("You beat your friend's {score}", {{"score", score}})
                             : tr("You did not beat your friend's {score}", {{"score", score}}));
    }
    const std::string sum = score_text(ui);
    if (shape().is_compact()) {
        const Box row = compact_area(shape()).cut_top(touch_size);
        canvas.fitted_text(Font::banner, row.centre(), row.size().x, heading, canvas.theme().text, Align::centre);
        TextColumn column{canvas, details_.moved({0, 6})};
        column.add(Font::body, cause, canvas.theme().accent);
        draw_run_totals(ui, payout.total(), column.area);
        column.add(Font::number, run_line, canvas.theme().text);
        column.add(Font::small, coin_sum, canvas.theme().highlight);
        column.add(Font::small, sum, canvas.theme().accent);
        column.add(Font::small, tr("DAMAGE DEALT"), canvas.theme().faded);
        draw_damage_breakdown(ui, column.area.cut_top(640), 1);
    } else {
        draw_panel_background(canvas, Box::centred_at({}, {1080, 680}));
        draw_heading(canvas, -292, heading);
        canvas.fitted_text(Font::body, {0, -234}, 900, cause, canvas.theme().accent, Align::centre);
        Box totals{{-478, -209}, {478, -145}};
        draw_run_totals(ui, payout.total(), totals);
        canvas.fitted_text(Font::number, {0, -136}, 1000, coin_sum, canvas.theme().highlight, Align::centre);
        canvas.fitted_text(Font::small, {0, -114}, 1000, sum, canvas.theme().accent, Align::centre);
        canvas.fitted_text(Font::number, {0, -90}, 1000, run_line, canvas.theme().text, Align::centre);
        canvas.text(Font::small, {0, -58}, tr("DAMAGE DEALT"), canvas.theme().faded, Align::centre);
        draw_damage_breakdown(ui, {{-500, -44}, {500, 256}}, 2);
    }
    draw_buttons(canvas, menu_);
}

} // namespace totality
