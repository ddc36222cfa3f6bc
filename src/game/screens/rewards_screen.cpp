#include "game/screens/rewards_screen.h"

#include "client/ui/gallery.h"
#include "content/text/amount_text.h"
#include "game/screens/collection_screen.h"
#include "game/screens/hud_screen.h"
#include "game/screens/notice_screen.h"
#include "game/screens/replay_screen.h"
#include "game/screens/stage_select_screen.h"
#include "game/screens/title_screen.h"

namespace totality {
namespace {

constexpr std::size_t max_rewards_shown = 6;
constexpr std::size_t max_rows_shown = 8; ///< the rest are the next unlocks

/// What the run earned, with the number of its achievements and the coins for them.
std::string earnings_text(const RunRewards& rewards, std::int64_t achievements, std::int64_t bonus,
                          const Content& content) {
    const Translator& tr = content.tr;
    const bool has_shop = has_entries(CollectionTab::shop, content);
    const bool has_bonus = bonus > 0 && has_shop;
    const std::string extra = tr.whole_number(static_cast<double>(bonus));
    const std::string unpaid = rewards.already_finalized ? tr("This run was counted when it ended before")
                               : rewards.deferred ? tr("This run goes on in another save, and is paid when that ends")
                               : rewards.record.practice ? tr("A practice run earns nothing")
                                                         : "";
    if (!unpaid.empty()) {
        const std::string earned = has_bonus
                                       ? tr.plural("{bonus} for an achievement", "{bonus} for {count} achievements",
                                                   achievements, {{"bonus", extra}})
                                       : tr.plural("An achievement", "{count} achievements", achievements);
        return achievements == 0 ? unpaid : tr.sentences(sentence(tr, unpaid), earned);
    }
    if (!has_shop) {
        const std::string score = tr.whole_number(static_cast<double>(rewards.record.score_parts.total()));
        if (achievements == 0) return tr("A score of {score}", {{"score", score}});
        return tr.plural("A score of {score}, and an achievement", "A score of {score}, and {count} achievements",
                         achievements, {{"score", score}});
    }
    const std::string coins = coins_text(rewards.record.coins, content);
    // TRANSLATORS: The amount has its noun, as in "12 coins".
    if (achievements == 0) return tr("{amount} for the run", {{"amount", coins}});
    if (!has_bonus)
        return tr.plural("{amount} for the run, and an achievement", "{amount} for the run, and {count} achievements",
                         achievements, {{"amount", coins}});
    // TRANSLATORS: As in "12 coins for the run, and 50 for an achievement".
    return tr.plural("{amount} for the run, and {bonus} for an achievement",
                     "{amount} for the run, and {bonus} for {count} achievements", achievements,
                     {{"amount", coins}, {"bonus", extra}});
}

} // namespace

void end_run(AppServices& app) {
    if (!app.run.is_saved()) return show_title(app);
    app.run.finalize();
    if (app.online.is_active()) app.online.leave_run();
    const std::optional<RunRewards> rewards = app.run.rewards();
    if (!rewards) {
        show_title(app);
        return app.screens.open<NoticeScreen>(app.tr("The run could not be recorded"),
                                              app.tr("{error}. The game will go on trying for as long as it is open.",
                                                     {{"error", app.user_data.writer().take_error(app.tr)}}));
    }
    // The menus refer to the game's loaded content, so they cannot be shown over a run with different content.
    if (app.run.render_scene().content != app.library.content()) app.run.start_title_backdrop();
    app.user_data.refresh();
    app.screens.reset<RewardsScreen>(*rewards);
}

RewardsScreen::RewardsScreen(AppServices& app, RunRewards rewards)
    : Screen(app, {.name = "rewards", .pauses_game = true, .input_delay = 0.4F}), rewards_(std::move(rewards)) {
    menu_.on_back = [this] { show_title(app_); };
    lay_out();
}

void RewardsScreen::lay_out() {
    // If an earlier ending finalized this run, the replay in the history is not of what was just played.
    const std::vector<RunRecord>& runs = app_.profile().runs;
    const auto run = std::ranges::find_if(runs, [&](const RunRecord& record) {
        return !rewards_.already_finalized && record.run == rewards_.record.run && record.outcome != RunStatus::running;
    });
    const std::filesystem::path replay =
        run == runs.end() ? std::filesystem::path{} : std::filesystem::path{run->replay};
    std::vector<Control> buttons{{tr("Play again"), [this] { start_run(app_); }},
                                 {app_.content().stages.size() > 1 ? tr("Another stage") : tr("Another character"),
                                  [this] { choose_run(app_); }},
                                 {tr_nouns("<Upgrades>", app_.content()), opens<CollectionScreen>(CollectionTab::shop)},
                                 {.label = tr("Watch replay"),
                                  .on_press = [this, replay] { watch_replay(app_, replay); },
                                  .locked = replay.empty()},
                                 {tr.in("go to the title screen", "Title"), menu_.on_back}};
    if (!has_entries(CollectionTab::shop, app_.content())) buttons.erase(buttons.begin() + 2);
    if (app_.online.is_active()) {
        buttons.front().label = tr("Back to the room");
        buttons.erase(buttons.begin() + 1);
    }
    list_ = compact_area(shape());
    list_.cut_top(touch_row + 44);
    menu_.is_grid = shape().is_portrait();
    menu_.replace_controls(
        shape().is_compact() ? button_grid(list_, shape().is_portrait() ? 2 : static_cast<int>(buttons.size()), buttons)
                             : button_row(294, 196, std::move(buttons)));
    if (!shape().is_compact()) list_ = {{-512, -190}, {512, 260}};
}

void RewardsScreen::draw_contents(const UiContext& ui) const {
    Canvas& canvas = ui.canvas;
    const Content& content = ui.content;
    std::vector<Id<AchievementDef>> shown;
    std::int64_t bonus = 0;
    for (const std::string& id : rewards_.achievements)
        if (const Id<AchievementDef> found = content.achievements.find(id)) // a reload may have removed it
            bonus += content.achievements[shown.emplace_back(found)].coins;
    std::ranges::stable_partition(shown,
                                  [&](Id<AchievementDef> id) { return !content.achievements[id].unlocks.empty(); });

    const Box row = shape().is_compact() ? compact_area(shape()).cut_top(touch_size) : Box{{-506, -322}, {506, -262}};
    if (shape().is_compact()) {
        draw_compact_heading(canvas, ui.words().rewards);
    } else {
        draw_panel_background(canvas, Box::centred_at({}, {1080, 680}));
        draw_heading(canvas, row.centre().y, ui.words().rewards);
    }
    if (has_entries(CollectionTab::shop, content))
        draw_coins(ui, {row.high.x, row.centre().y},
                   tr.whole_number(static_cast<double>(ui.profile.meta_progress.coins)));
    std::string line = earnings_text(rewards_, std::ssize(shown), bonus, content);
    if (shown.size() > max_rewards_shown) line = tr.sentences(sentence(tr, line), tr("The rest are in your records"));
    canvas.fitted_text(Font::heading, {0, row.high.y + (shape().is_compact() ? 20.0F : 40.0F)}, row.size().x, line,
                       canvas.theme().highlight, Align::centre);

    // Upcoming achievements fill the remaining space, starting on a new row.
    const int columns = shape().is_portrait() ? 1 : 2;
    Box area = list_;
    const auto draw_rewards = [&](std::span<const Id<AchievementDef>> ids) {
        constexpr float row_height = 102;
        const Box grid = cut_grid(area, columns, row_height, ids.size());
        for (int i = 0; i < std::ssize(ids); ++i) {
            const Box box = grid_cell(grid, columns, row_height, i);
            const bool is_alone = i % columns == 0 && i + 1 == std::ssize(ids);
            draw_achievement_row(ui, ids[i], is_alone ? box.moved({-box.centre().x, 0}) : box);
        }
    };
    shown.resize(std::min(shown.size(), max_rewards_shown));
    draw_rewards(shown);
    std::vector<Id<AchievementDef>> upcoming = next_unlocks(ui.profile.meta_progress, content);
    upcoming.resize(std::min({upcoming.size(), std::size_t{4}, max_rows_shown - shown.size() - shown.size() % 2}));
    if (!upcoming.empty())
        canvas.text(Font::small, area.cut_top(30).centre(), tr("WITHIN REACH"), canvas.theme().faded, Align::centre);
    draw_rewards(upcoming);
    draw_buttons(canvas, menu_);
}

} // namespace totality
