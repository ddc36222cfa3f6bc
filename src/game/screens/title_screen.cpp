#include "game/screens/title_screen.h"

#include "client/ui/run_history.h"
#include "core/utf8.h"
#include "game/screens/challenges_screen.h"
#include "game/screens/collection_screen.h"
#include "game/screens/connect_screens.h"
#include "game/screens/credits_screen.h"
#include "game/screens/files_screen.h"
#include "game/screens/hud_screen.h"
#include "game/screens/mods_screen.h"
#include "game/screens/notice_screen.h"
#include "game/screens/options_screen.h"
#include "game/screens/stage_select_screen.h"
#include "platform/host.h"

namespace totality {
namespace {

constexpr float title_column = -290;

void offer_recovery(AppServices& app);

void recover_with(AppServices& app, Recovery recovery) {
    if (const std::filesystem::path aside = app.user_data.recover(recovery); !aside.empty())
        app.toast = {app.tr("The damaged file is now {file}", {{"file", aside.string()}}), 8};
    app.screens.pop();
    app.screens.refresh();
    if (app.user_data.profile_error().empty())
        open_requested_run(app);
    else
        offer_recovery(app);
}

void offer_recovery(AppServices& app) {
    const Translator& tr = app.tr;
    std::vector<Control> buttons{{tr("Start afresh"), [&app] { recover_with(app, Recovery::from_scratch); }},
                                 {tr("Quit"), [&app] { app.quit = true; }}};
    const std::optional<std::int64_t> backup = app.user_data.backup_time();
    if (backup)
        buttons.insert(buttons.begin(),
                       Control{tr("Use the backup"), [&app] { recover_with(app, Recovery::from_backup); }});
    const std::string& error = app.user_data.profile_error();
    const std::string text =
        backup ? tr("{error}. There is a backup from {date}.", {{"error", error}, {"date", tr.date_and_time(*backup)}})
               : tr("{error}. There is no backup.", {{"error", error}});
    app.screens.open<NoticeScreen>(tr("Your profile cannot be read"),
                                   tr.sentences(text, tr("Whatever you choose, the damaged file is kept.")),
                                   std::move(buttons));
}

} // namespace

void show_title(AppServices& app) {
    app.online.leave();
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
    lay_out();
}

void TitleScreen::lay_out() {
    std::vector<Control> first{{tr("Begin"), [this] { choose_run(app_); }}};
    const std::vector<RunRecord>& runs = app_.profile().runs;
    suspended_.reset();
    if (!runs.empty() && runs.front().outcome == RunStatus::running) {
        suspended_ = runs.front();
        first.insert(first.begin(), Control{tr("Continue"), [this, run = runs.front()] { continue_run(app_, run); }});
    }
    const Content& content = app_.content();
    const TitleDef& title = content.rules().title;
    std::vector<Control> rest;
    if (title.online) rest = {{tr.in("verb", "Host"), opens<HostScreen>()}, {tr("Join"), opens<JoinScreen>()}};
    if (content.challenges.size() > 0 || !content.rules().daily.stages.empty())
        rest.push_back({tr("Challenges"), opens<ChallengesScreen>()});
    next_unlocks_ =
        runs.empty() ? std::vector<Id<AchievementDef>>{} : next_unlocks(app_.profile().meta_progress, content);
    next_unlocks_.resize(std::min<std::size_t>(next_unlocks_.size(), shape().is_compact() ? 0 : 3));
    if (has_entries(CollectionTab::shop, content))
        rest.push_back({tr_nouns("<Upgrades>", content), opens<CollectionScreen>(CollectionTab::shop)});
    rest.insert(rest.end(), {{tr("Records"), opens<CollectionScreen>(has_entries(CollectionTab::achievements, content)
                                                                         ? CollectionTab::achievements
                                                                         : CollectionTab::history)},
                             {content.rules().words.codex, opens<CollectionScreen>(CollectionTab::enemies)}});
    if (title.mods) rest.push_back({tr("Mods"), opens<ModsScreen>()});
    if (title.files) rest.push_back({tr("Files"), opens<FilesScreen>()});
    rest.insert(rest.end(), {{tr("Options"), opens<OptionsScreen>()}, {tr("Credits"), opens<CreditsScreen>()}});
    if (host().page == nullptr)
        rest.push_back({tr("Quit"), [this] { app_.quit = true; }});
    else if (host().page->supports_full_screen())
        rest.push_back({tr("Full screen"), [this] { app_.user_data.toggle_full_screen(); }});

    menu_.is_grid = true;
    if (shape().is_compact()) {
        const int columns = shape().is_portrait() ? 2 : 3;
        const std::size_t rows = first.size() + (rest.size() + columns - 1) / columns;
        Box area = compact_area(shape()).cut_bottom(touch_row * static_cast<float>(rows));
        if (!shape().is_portrait()) area = area.cut_left(std::min(area.size().x / 2, 440.0F));
        first = button_grid(area, 1, std::move(first));
        rest = button_grid(area, columns, std::move(rest));
    } else {
        first = button_column({title_column, suspended_ ? -42.0F : -30}, 300, std::move(first));
        const float top = first.back().box.high.y + 22;
        for (int i = 0; i < std::ssize(rest); ++i)
            rest[i].box =
                grid_cell({{title_column - 170, top}, {title_column + 170, top}}, 2, rest.size() > 10 ? 46 : 48, i);
    }
    menu_.replace_controls(joined_controls({first, rest}));
}

void TitleScreen::draw_contents(const UiContext& ui) const {
    Canvas& canvas = ui.canvas;
    const auto [low, high] = canvas.bounds();
    const Box first_button = menu_.controls.front().box;
    Vec2 logo{title_column, -226};
    float width = 2 * (title_column - low.x) - 50;
    if (shape().is_portrait()) {
        canvas.vertical_gradient({low, {high.x, low.y + 340}}, {canvas.theme().background, 0.9F},
                                 {canvas.theme().background, 0});
        logo = {0, low.y + 80};
        width = 2 * high.x - 40;
    } else if (shape().is_compact()) {
        canvas.vertical_gradient({{low.x, high.y - 300}, {high.x, high.y - 170}}, {canvas.theme().background, 0},
                                 {canvas.theme().background, 0.8F});
        canvas.fill({{low.x, high.y - 170}, high}, {canvas.theme().background, 0.8F});
        logo = {(first_button.high.x + high.x) / 2, high.y - 130};
        width = high.x - first_button.high.x - 40;
    } else {
        canvas.horizontal_gradient({low, {title_column + 110, high.y}}, {canvas.theme().background, 0.95F},
                                   {canvas.theme().background, 0.82F});
        canvas.horizontal_gradient({{title_column + 110, low.y}, {160, high.y}}, {canvas.theme().background, 0.82F},
                                   {canvas.theme().background, 0});
    }
    const TitleDef& title = ui.content.rules().title;
    if (!canvas.picture(title.logo_image, Box::centred_at(logo - Vec2{0, 6}, {std::min(width, 560.0F), 128})))
        canvas.fitted_text(Font::logo, logo, width, to_upper_utf8(title.name), canvas.theme().text, Align::centre);
    draw_divider(canvas, logo + Vec2{0, 66}, std::min(width, 520.0F));
    canvas.fitted_text(Font::heading, logo + Vec2{0, 98}, width, title.tagline, canvas.theme().text, Align::centre);
    if (suspended_) {
        const Vec2 at{first_button.centre().x, first_button.low.y - 16};
        const float room = shape().is_compact() ? first_button.size().x : 480;
        if (shape().is_compact()) canvas.fill(Box::centred_at(at, {room, 26}), {canvas.theme().background, 0.76F}, 6);
        canvas.fitted_text(Font::number, at, room - 10,
                           tr("{run}, at {time}",
                              {{"run", run_text(*suspended_, ui.content)}, {"time", clock_text(suspended_->ticks)}}),
                           canvas.theme().accent, Align::centre);
    }
    Box goals{{high.x - 470, low.y}, {high.x - 20, high.y - 20}};
    // The backdrop may be a room's content, in which these ids mean something else.
    for (std::size_t i = &ui.content == &app_.content() ? next_unlocks_.size() : 0; i-- > 0;) {
        draw_achievement_row(ui, next_unlocks_[i], goals.cut_bottom(96).cut_bottom(92));
        if (i == 0)
            canvas.shadowed_text(Font::small, goals.cut_bottom(24).centre(), tr("WITHIN REACH"), canvas.theme().text,
                                 Align::centre);
    }
    draw_buttons(canvas, menu_);
}

void TitleScreen::draw_content_errors(Canvas& canvas) const {
    constexpr float above_the_logo = 42;
    if (!draw_outdated_banner(canvas, above_the_logo))
        draw_error_banner(canvas, above_the_logo, tr("A mod that is switched on could not be loaded. See Mods"),
                          app_.library.status().errors, tr);
}

} // namespace totality
