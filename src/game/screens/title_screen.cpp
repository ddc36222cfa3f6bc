#include "game/screens/title_screen.h"

#include "client/ui/run_history.h"
#include "game/screens/collection_screen.h"
#include "game/screens/hud_screen.h"
#include "game/screens/mods_screen.h"
#include "game/screens/notice_screen.h"
#include "game/screens/options_screen.h"
#include "game/screens/stage_select_screen.h"

namespace totality {
namespace {

constexpr float title_column = -290;

void offer_recovery(AppServices& app);

void recover_with(AppServices& app, Recovery recovery) {
    if (const std::filesystem::path aside = app.user_data.recover(recovery); !aside.empty())
        app.toast = {"The damaged file is now " + aside.string(), 8};
    app.screens.pop();
    app.screens.refresh();
    if (app.user_data.profile_error().empty())
        open_requested_run(app);
    else
        offer_recovery(app);
}

void offer_recovery(AppServices& app) {
    std::vector<Control> buttons{{"Start afresh", [&app] { recover_with(app, Recovery::from_scratch); }},
                                 {"Quit", [&app] { app.quit = true; }}};
    const std::optional<std::int64_t> backup = app.user_data.backup_time();
    if (backup)
        buttons.insert(buttons.begin(),
                       Control{"Use the backup", [&app] { recover_with(app, Recovery::from_backup); }});
    app.screens.open<NoticeScreen>(
        "Your profile cannot be read",
        app.user_data.profile_error() + ". " +
            (backup ? "There is a backup from " + date_text(*backup) : "There is no backup") +
            ". Whatever you choose, the damaged file is kept.",
        std::move(buttons));
}

} // namespace

void show_title(AppServices& app) {
    app.run.start_title_backdrop();
    app.user_data.refresh();
    app.screens.reset<TitleScreen>();
    if (app.user_data.profile_error().empty())
        app.setup.stop_skipping_title();
    else
        offer_recovery(app); // a run that the command line asked for starts afterwards
}

TitleScreen::TitleScreen(AppServices& app) : Screen(app, {.name = "title", .party_is_open = true, .dimming = 0}) {
    menu_.on_back = nullptr;
    refresh();
}

void TitleScreen::refresh() {
    std::vector<Control> buttons{{"Begin", opens<StageSelectScreen>()},
                                 {"Keepsakes", opens<CollectionScreen>(CollectionTab::shop)},
                                 {"Records", opens<CollectionScreen>(CollectionTab::achievements)},
                                 {"Codex", opens<CollectionScreen>(CollectionTab::enemies)},
                                 {"Mods", opens<ModsScreen>()},
                                 {"Options", opens<OptionsScreen>()},
                                 {"Quit", [this] { app_.quit = true; }}};
    const std::vector<RunRecord>& runs = app_.profile().runs;
    suspended_.reset();
    if (!runs.empty() && runs.front().outcome == RunStatus::running) {
        suspended_ = runs.front();
        buttons.insert(buttons.begin(), Control{"Continue", [this, run = runs.front()] { continue_run(app_, run); }});
    }
    menu_.replace_controls(button_column({title_column, suspended_ ? -22.0F : -30}, 300, std::move(buttons)));
}

void TitleScreen::draw_contents(const UiContext& ui) const {
    Canvas& canvas = ui.canvas;
    const auto [low, high] = canvas.bounds();
    canvas.horizontal_gradient({low, {title_column, high.y}}, {palette::ink, 0.95F}, {palette::ink, 0.82F});
    canvas.horizontal_gradient({{title_column, low.y}, {160, high.y}}, {palette::ink, 0.82F}, {palette::ink, 0});
    canvas.fitted_text(Font::logo, {title_column, -210}, 2 * (title_column - low.x) - 50, "TOTALITY",
                       palette::parchment, Align::centre);
    draw_divider(canvas, {title_column, -144}, 520);
    canvas.shadowed_text(Font::heading, {title_column, -112}, "Hold out until the moon covers the sun",
                         palette::parchment, Align::centre);
    if (suspended_)
        canvas.fitted_text(Font::number, menu_.controls.front().box.centre() - Vec2{0, 36}, 480,
                           run_text(*suspended_, ui.content) + ", at " + clock_text(suspended_->ticks), palette::gold,
                           Align::centre);
    draw_buttons(canvas, menu_);
}

void TitleScreen::draw_content_errors(Canvas& canvas) const {
    constexpr float above_the_logo = 42;
    if (!draw_outdated_banner(canvas, above_the_logo))
        draw_error_banner(canvas, above_the_logo, "A mod that is switched on could not be loaded. See Mods",
                          app_.library.status().errors);
}

} // namespace totality
