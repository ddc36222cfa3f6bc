#include "game/screens/pause_screen.h"

#include "client/ui/loadout.h"
#include "content/text/amount_text.h"
#include "game/screens/hud_screen.h"
#include "game/screens/loadout_screen.h"
#include "game/screens/lobby_screen.h"
#include "game/screens/notice_screen.h"
#include "game/screens/options_screen.h"
#include "game/screens/photo_screen.h"
#include "game/screens/results_screen.h"
#include "game/screens/rewards_screen.h"
#include "game/screens/title_screen.h"
#include "platform/host.h"

namespace totality {
namespace {

std::string abandon_warning(AppServices& app) {
    const Translator& tr = app.tr;
    const CurrentRun& run = app.run;
    if (app.online.is_in_run()) return tr("It ends here for you. The others play on, with a bot in your place.");
    if (!run.is_saved() || run.is_practice()) return tr("It ends here, and cannot be continued.");
    app.user_data.refresh();
    const auto is_final_payment = [&](const RunRecord& record) {
        return record.outcome == RunStatus::abandoned ? record.ticks >= run.view().now
                                                      : record.outcome != RunStatus::running;
    };
    const auto any_record = [&](auto test) {
        return std::ranges::any_of(app.profile().runs,
                                   [&](const RunRecord& record) { return record.run == run.id() && test(record); });
    };
    if (any_record(is_final_payment))
        return tr("It ends here, and cannot be continued. This run was paid when it ended before, so it earns nothing "
                  "more.");
    if (!run.has_won() && any_record([&](const RunRecord& record) { return record.ticks > run.view().now; }))
        return tr("This save ends here. Another save of the run has got further: that one stays, and is paid when it "
                  "ends.");
    return tr("It ends here, and cannot be continued. You keep what it has earned so far.");
}

} // namespace

void pause_run(AppServices& app) {
    if (!app.run.is_running()) return open_results(app);
    if (app.party.has_human_guest()) app.guard.interrupt(); // one player's pause takes the others by surprise
    app.screens.open<PauseScreen>();
}

PauseScreen::PauseScreen(AppServices& app)
    : Screen(app, {.name = "pause", .pauses_game = true, .cycles_players = true}) {
    lay_out();
}

void PauseScreen::lay_out() {
    AppServices& app = app_;
    const MenuAction to_title = [&app] { show_title(app); };
    const MenuAction quit = [&app] { app.quit = true; };
    const MenuAction quit_saved = [&app] { app.quit = app.saved_for_quit = true; };
    std::vector<Control> buttons{{tr("Resume"), closes()},
                                 {tr("Your build"), [this] { app_.screens.open<LoadoutScreen>(player_); }},
                                 {tr("Options"), opens<OptionsScreen>()},
                                 {tr("Photo mode"), opens<PhotoScreen>()},
                                 {tr("Abandon the run"), [this] { ask_to_abandon(); }}};
    if (app.run.can_restart()) buttons.insert(buttons.end() - 1, Control{tr("Restart"), [this] { ask_to_restart(); }});
    const Control page_button{shows_damage_ ? tr("Stats") : tr("Damage dealt"), [this] {
                                  shows_damage_ = !shows_damage_;
                                  lay_out();
                              }};
    if (app.online.is_in_run()) buttons.insert(buttons.begin() + 2, Control{tr("The room"), opens<LobbyScreen>(true)});
    if (app.run.is_saved())
        buttons.push_back({tr("Save, and go to the title"), [this, to_title] { save_then(to_title, to_title); }});
    if (host().page == nullptr)
        buttons.push_back({app.run.is_saved() ? tr("Save, and quit the game") : tr("Quit"),
                           [this, quit_saved, quit] { save_then(quit_saved, quit); }});
    if (!shape().is_compact()) {
        prompts_ = {{-506, app.online.is_in_run() ? 118.0F : 107.0F}, {-196, 281}};
        stats_ = {{-130, -196}, {514, 236}};
        Box column{{-502, -198}, {-202, prompts_.low.y - 4}};
        const float pitch = std::min(column.size().y / static_cast<float>(buttons.size()), 47.0F);
        for (Control& button : buttons) button.box = column.cut_top(pitch).grown(-1);
        buttons.emplace_back(page_button).box = {{314, 246}, {514, 286}};
        return menu_.replace_controls(std::move(buttons));
    }
    buttons.insert(buttons.begin() + 2, page_button);
    Box area = compact_area(shape());
    area.cut_top(touch_row);
    Box left = shape().is_portrait() ? area : area.cut_left(std::min(0.36F * area.size().x, 340.0F));
    menu_.replace_controls(button_grid(left, 1, std::move(buttons)));
    prompts_ = left.cut_top(194).grown(-10);
    stats_ =
        (shape().is_portrait() ? left : area).cut_top(shape().is_portrait() ? 480 : std::max(area.size().y, 420.0F));
    stats_.low.x += shape().is_portrait() ? 10.0F : 24.0F;
}

void PauseScreen::save_then(const MenuAction& leave, const MenuAction& leave_unsaved) {
    if (app_.run.suspend()) return leave();
    app_.toast = {};
    app_.screens.open<NoticeScreen>(
        tr("The run could not be saved"),
        tr("{error}. If you leave now, what has happened here since it was last saved is lost.",
           {{"error", app_.user_data.writer().take_error(tr)}}),
        std::vector<Control>{{tr("Stay")}, {tr("Leave anyway"), leave_unsaved}});
}

void PauseScreen::ask_to_abandon() {
    app_.screens.open<NoticeScreen>(
        tr("Abandon the run?"), abandon_warning(app_),
        std::vector<Control>{{tr("Play on")}, {tr("Abandon it"), [this] { end_run(app_); }}});
}

void PauseScreen::ask_to_restart() {
    const auto restart = [&app = app_] {
        app.run.finalize();
        const std::optional<RunRewards> rewards = app.run.rewards();
        // What it earned is shown first, and so is a failure to record it.
        if (app.run.is_saved() && (!rewards || !rewards->achievements.empty())) return end_run(app);
        start_run(app);
    };
    app_.screens.open<NoticeScreen>(tr("Start again?"), abandon_warning(app_),
                                    std::vector<Control>{{tr("Play on")}, {tr("Start again"), restart}});
}

void PauseScreen::draw_contents(const UiContext& ui) const {
    Canvas& canvas = ui.canvas;
    const std::string heading = app_.online.is_run_paused()    ? tr("Paused")
                                : !app_.run.choosers().empty() ? tr("The others are waiting for you to choose a card")
                                                               : tr("A bot plays for you until everyone pauses");
    if (shape().is_compact()) {
        draw_compact_heading(canvas, heading);
    } else {
        draw_panel_background(canvas, Box::centred_at({}, {1080, 620}));
        draw_heading(canvas, -258, heading);
        canvas.line({-164, -190}, {-164, 280}, {canvas.theme().accent, 0.3F});
    }
    shows_damage_ ? draw_damage_breakdown(ui, stats_, 1) : draw_stats(ui, stats_);
    std::string line = app_.run.description(ui.content);
    if (const std::int64_t rival = app_.run.rival_score(); rival > 0)
        line = tr.sentences(sentence(tr, line),
                            tr("To beat: {score}", {{"score", tr.whole_number(static_cast<double>(rival))}}));
    canvas.fitted_text(Font::number, {stats_.low.x, stats_.high.y + 30},
                       stats_.size().x - (shape().is_compact() ? 20.0F : 216.0F), line, canvas.theme().faded,
                       Align::left);
    const Prompts& prompts = ui.prompts;
    const std::array<std::pair<std::string, std::string>, 7> controls{
        {{tr.in("action", "Walk"), prompts.move_label()},
         {tr.in("action", "Aim"), prompts.aim_label()},
         {tr.in("action", "Attack"),
          prompts.device == Device::touch ? tr.in("how to attack", "By aiming") : prompts(InputAction::fire)},
         {ability_in(ui.content, ui.self().build).name,
          ability_in(ui.content, ui.self().build).exists() ? prompts(InputAction::ability) : ""},
         {ui.self().actives.empty() ? tr_nouns("Throw <a potion>", ui.content) : tr.in("action", "Use an item"),
          !ui.self().has_something_to_use() ? "" : prompts(InputAction::potion)},
         {tr.in("action", "Camera"), ui.theme().is_flat() ? "" : prompts(InputAction::camera)},
         {tr.in("action", "Mark a spot"), app_.online.is_in_run() ? prompts(InputAction::mark) : ""}}};
    float y = prompts_.low.y + 15;
    for (const auto& [action, keys] : controls) {
        if (keys.empty()) continue;
        canvas.fitted_text(Font::body, {prompts_.low.x, y}, 140, action, canvas.theme().text, Align::left);
        const float taken = std::clamp(canvas.width_of(Font::body, action), 92.0F, 140.0F) + 8;
        canvas.fitted_text(Font::number, {prompts_.high.x, y}, prompts_.size().x - taken, keys, canvas.theme().accent,
                           Align::right);
        y += app_.online.is_in_run() ? 24.0F : 29.0F;
    }
    draw_buttons(canvas, menu_);
}

} // namespace totality
