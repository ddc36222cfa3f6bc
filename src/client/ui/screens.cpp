#include "client/ui/screens.h"

#include "client/palette.h"
#include "client/ui/character_select_screen.h"
#include "client/ui/loadout_screen.h"
#include "client/ui/offer_screens.h"
#include "content/rules/build.h"

#include "client/modes/mode_presenter.h"
#include "client/ui/bindings_screen.h"
#include "client/ui/collection_screen.h"
#include "client/ui/difficulty_select_screen.h"
#include "client/ui/history_screen.h"
#include "client/ui/mods_screen.h"
#include "client/ui/objective_hud.h"
#include "client/ui/options_screen.h"
#include "client/ui/party_hud.h"
#include "client/ui/replay_bar.h"
#include "client/ui/rewards_screen.h"
#include "client/ui/stage_select_screen.h"
#include <fmt/core.h>

namespace totality {
namespace {

constexpr float title_column = -290;

std::vector<Control> button_column(Vec2 first, float width, std::vector<Control> controls) {
    constexpr float pitch = 47;
    for (Control& control : controls) {
        control.box = Box::centred_at(first, {width, pitch - 6});

        first.y += pitch;
    }
    return controls;
}

void draw_title(const UiContext& ui, const Panel& panel) {
    Canvas& canvas = ui.canvas;
    const auto [low, high] = canvas.bounds();
    canvas.horizontal_gradient({low, {title_column, high.y}}, {palette::ink, 0.95F}, {palette::ink, 0.82F});
    canvas.horizontal_gradient({{title_column, low.y}, {160, high.y}}, {palette::ink, 0.82F}, {palette::ink, 0});
    canvas.fitted_text(Font::logo, {title_column, -210}, 2 * (title_column - low.x) - 50, "TOTALITY",
                       palette::parchment, Align::centre);
    draw_divider(canvas, {title_column, -144}, 520);
    canvas.shadowed_text(Font::heading, {title_column, -112}, "Hold out until the moon covers the sun",
                         palette::parchment, Align::centre);
    if (const Control& first = panel.controls.front(); first.action == UiAction::resume) {
        const RunRecord& run = ui.profile.runs.front();
        canvas.fitted_text(Font::number, first.box.centre() - Vec2{0, 36}, 480,
                           run_text(run, ui.content) + ", at " + clock_text(run.ticks), palette::gold, Align::centre);
    }
}

void draw_pause(const UiContext& ui) {
    Canvas& canvas = ui.canvas;
    draw_panel_background(canvas, Box::centred_at({}, {1080, 620}));
    draw_heading(canvas, -258, "Paused");
    draw_stats(ui, {{-130, -196}, {514, 284}});
    canvas.line({-164, -190}, {-164, 280}, {palette::gold, 0.3F});
    const Prompts& prompts = ui.prompts;
    const std::array<std::pair<std::string, std::string>, 6> controls{
        {{"Walk", prompts.move_label()},
         {"Aim", prompts.aim_label()},
         {"Attack", prompts.device == Device::touch ? "By aiming" : prompts(InputAction::fire)},
         {ui.content.characters[ui.self().character].ability.name, prompts(InputAction::ability)},
         {"Throw a potion", prompts(InputAction::potion)},
         {"Camera", prompts(InputAction::camera)}}};
    float y = 122;
    for (const auto& [action, keys] : controls) {
        canvas.fitted_text(Font::body, {-506, y}, 140, action, palette::parchment, Align::left);
        canvas.text(Font::number, {-196, y}, keys, palette::gold, Align::right);
        y += 29;
    }
}

void draw_run_totals(const UiContext& ui, float y) {
    const View& view = ui.view();
    const std::array<std::pair<const char*, std::string>, 6> totals{
        {{"Time", clock_text(view.now)},
         {"Level", count_text(view.level)},
         {"Slain", count_text(static_cast<double>(view.kills))},
         {"Shrines", count_text(view.captures)},
         {"Coins", count_text(static_cast<double>(view.coins))},
         {"Score", count_text(static_cast<double>(view.score.total()))}}};
    float x = -400;
    for (const auto& [label, value] : totals) {
        ui.canvas.text(Font::large_number, {x, y}, value, palette::parchment, Align::centre);
        ui.canvas.text(Font::body, {x, y + 26}, label, palette::faded, Align::centre);
        x += 160;
    }
}

void draw_results(const UiContext& ui) {
    Canvas& canvas = ui.canvas;
    const PlayerView& self = ui.self();
    const bool won = ui.view().outcome == Outcome::victory;
    const bool killed = self.health <= 0;
    const std::string_view defeat = mode_presenter(ui.stage).defeat_heading(ui.view()).value_or("The light goes out");
    draw_panel_background(canvas, Box::centred_at({}, {1080, 680}));
    draw_heading(canvas, -292, won ? std::string_view{ui.stage.victory} : defeat);
    const std::string_view killer = self.last_attacker ? std::string_view{ui.content.enemies[self.last_attacker].name}
                                                       : label_of(ui.content, self.last_cause).name;
    std::string cause = fmt::format("{}. {}", ui.content.characters[self.character].name, ui.stage.name);
    if (const std::string progress = progress_text(ui); !progress.empty()) cause += ". " + progress;
    if (killed && !killer.empty()) cause += fmt::format(". Slain by: {}", killer);
    canvas.fitted_text(Font::body, {0, -234}, 900, cause, palette::gold, Align::centre);
    draw_run_totals(ui, -192);
    std::string sum;
    for (const auto& [part, points] : score_lines(ui.view().score))
        sum +=
            fmt::format("{}{} {}", sum.empty() ? "Score:  " : "  +  ", part, count_text(static_cast<double>(points)));
    canvas.fitted_text(Font::small, {0, -134}, 1000, sum, palette::gold, Align::centre);
    canvas.text(Font::small, {0, -90}, "DAMAGE DEALT", palette::faded, Align::centre);
    draw_damage_breakdown(ui, {{-500, -74}, {500, 256}});
}

} // namespace

Panel title_panel(const ProfileView& profile) {
    std::vector<Control> controls{{"Begin", UiAction::open_stages},
                                  tab_control("Keepsakes", CollectionTab::shop),
                                  tab_control("Records", CollectionTab::achievements),
                                  tab_control("Codex", CollectionTab::enemies),
                                  {"Mods", UiAction::open_mods},
                                  {"Options", UiAction::open_options},
                                  {"Quit", UiAction::quit}};
    const bool suspended = !profile.runs.empty() && profile.runs.front().outcome == RunStatus::running;
    if (suspended) controls.insert(controls.begin(), {"Continue", UiAction::resume});
    return {Screen::title, false, button_column({title_column, suspended ? -22.0F : -30}, 300, controls)};
}

Panel hud_panel() {
    return {.screen = Screen::hud, .on_back = UiAction::pause};
}

Panel pause_panel(RunSaving saving) {
    std::vector<Control> controls{{"Resume", UiAction::close},
                                  {"Your build", UiAction::open_loadout},
                                  {"Options", UiAction::open_options},
                                  {"Abandon the run", UiAction::ask_to_abandon}};
    if (saving == RunSaving::saved) controls.push_back({"Save, and go to the title", UiAction::leave});
    controls.push_back({saving == RunSaving::saved ? "Save, and quit the game" : "Quit", UiAction::save_and_quit});
    return {Screen::pause, true, button_column({-352, -174}, 300, controls), UiAction::close};
}

bool has_back_button(Screen screen) {
    return is_one_of(screen, {Screen::stages, Screen::characters, Screen::difficulties});
}

Panel results_panel(bool can_continue, RunSaving saving) {
    std::vector<Control> controls{{"Play again", UiAction::start}, {"Title", UiAction::to_title}};
    if (saving == RunSaving::saved) controls = {{can_continue ? "End the run" : "Continue", UiAction::open_rewards}};
    if (can_continue) controls.insert(controls.begin() + 1, {"Go on, endlessly", UiAction::continue_endless});
    // Ending a run that could continue cannot be undone, so a late press of Pause must not do it.
    std::optional<UiAction> on_back;
    if (!can_continue) on_back = saving == RunSaving::saved ? UiAction::open_rewards : UiAction::to_title;
    return {.screen = Screen::results,
            .pauses_game = true,
            .controls = button_row(294, 280, controls),
            .on_back = on_back,
            .input_delay = 0.4F};
}

Panel notice_panel(Notice notice, std::vector<Control> controls, std::optional<UiAction> on_back) {
    return {.screen = Screen::notice,
            .pauses_game = true,
            .controls = button_row(118, 250, std::move(controls)),
            .on_back = on_back,
            .input_delay = 0.25F,
            .data = std::move(notice)};
}

void draw_toast(Canvas& canvas, const Toast& toast) {
    if (toast.seconds_left <= 0) return;
    canvas.set_opacity(saturate(2 * toast.seconds_left));
    const float height = canvas.height_of(Font::number, 700, toast.text);
    const Box box = Box::centred_at({0, canvas.bounds().high.y - 96 - height / 2},
                                    {std::min(canvas.width_of(Font::number, toast.text), 700.0F) + 2, height + 1});
    canvas.fill(box.grown(10), {palette::ink, 0.92F}, 6);
    canvas.paragraph(Font::number, box, toast.text, toast.is_error ? palette::warning : palette::parchment);
    canvas.set_opacity(1);
}

void draw_panel(const UiContext& ui, const Panel& panel) {
    if (panel.screen == Screen::hud) return;
    Canvas& canvas = ui.canvas;
    if (panel.screen != Screen::title && panel.screen != Screen::replay)
        canvas.fill(canvas.bounds(), {palette::ink, has_back_button(panel.screen) ? 0.72F : 0.5F});
    canvas.set_opacity(smoothstep(-0.05F, 0.15F, panel.age));
    canvas.set_offset({0, 26 * power(1 - saturate(panel.age / 0.22F), 3)});
    if (has_back_button(panel.screen))
        canvas.shadowed_text(Font::body, back_button_box.centre(), "‹ Back", palette::gold, Align::centre);
    switch (panel.screen) {
        case Screen::hud: break;
        case Screen::cards: return draw_cards(ui, panel);
        case Screen::chest: return draw_chest(ui, panel);
        case Screen::stages: return draw_stages(ui, panel);
        case Screen::characters: return draw_characters(ui, panel);
        case Screen::difficulties: return draw_difficulties(ui, panel);
        case Screen::shop:
        case Screen::achievements:
        case Screen::unlocks:
        case Screen::codex:
        case Screen::clears:
        case Screen::history: return draw_collection(ui, panel);
        case Screen::mods: return draw_mods(ui, panel);
        case Screen::replay: return draw_replay_bar(ui, panel);
        case Screen::rewards: draw_rewards(ui, std::get<RunRewards>(panel.data)); break;
        case Screen::notice:
            draw_panel_background(canvas, Box::centred_at({}, {860, 340}));
            draw_heading(canvas, -114, std::get<Notice>(panel.data).heading);
            canvas.paragraph(Font::body, {{-380, -54}, {380, 90}}, std::get<Notice>(panel.data).text,
                             palette::parchment);
            break;
        case Screen::build: return draw_loadout(ui, panel);
        case Screen::title: draw_title(ui, panel); break;
        case Screen::pause: draw_pause(ui); break;
        case Screen::results: draw_results(ui); break;
        case Screen::options: return draw_options(ui, panel);
        case Screen::bindings: return draw_bindings(ui, panel);
    }
    for (int i = 0; i < std::ssize(panel.controls); ++i) draw_button(canvas, panel.controls[i], i == panel.focus);
}

} // namespace totality
