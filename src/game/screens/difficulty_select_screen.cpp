#include "game/screens/difficulty_select_screen.h"

#include "content/text/effect_text.h"
#include "game/screens/hud_screen.h"

#include <fmt/format.h>

namespace totality {
namespace {

void draw_difficulty_details(const UiContext& ui, std::string_view name, const std::string& description,
                             const Perk& perk, const std::string& last, Color color) {
    Canvas& canvas = ui.canvas;
    canvas.fitted_text(Font::banner, {0, 66}, 900, name, palette::parchment, Align::centre);
    draw_divider(canvas, {0, 102}, 700);
    canvas.fitted_text(Font::body, {0, 130}, 1000, description, palette::parchment, Align::centre);
    std::string terms = perk_text(perk, {}, {}, ui.content);
    std::ranges::replace(terms, '\n', ' '); // there is room for only two lines
    canvas.paragraph(Font::number, {{-480, 154}, {480, 200}}, terms, palette::faded);
    canvas.fitted_text(Font::number, {0, 212}, 1000, last, color, Align::centre);
}

} // namespace

DifficultySelectScreen::DifficultySelectScreen(AppServices& app)
    : ChoiceScreen(app, {.name = "difficulties"}, {.y = -130, .height = 270, .max_pitch = 220, .fill = 0.95F},
                   app.setup.difficulty(), app.setup.cli_choices().difficulty) {
    menu_.is_grid = true;
    const auto toggle_assist = [&app] {
        app.user_data.change_settings([](Settings& settings) { settings.assist = !settings.assist; });
    };
    if (app.content().rules().assist)
        menu_.controls.push_back({"Assist", toggle_assist, Box::centred_at({0, 284}, {300, 44})});
}

void DifficultySelectScreen::choose(Id<DifficultyDef> id) {
    app_.setup.difficulty() = id;
    start_run(app_);
}

void DifficultySelectScreen::draw_contents(const UiContext& ui) const {
    Canvas& canvas = ui.canvas;
    const Content& content = ui.content;
    canvas.shadowed_text(Font::banner, {0, -316}, "How dark a night?", palette::parchment, Align::centre);
    const auto count = static_cast<int>(content.difficulties.size());
    for (int i = 0; i < count; ++i) {
        const Control& control = menu_.controls[i];
        const bool focused = i == menu_.focus;
        const Box box = control.box.moved({0, focused ? -8.0F : 0});
        draw_panel_background(canvas, box, focused);
        draw_sun(canvas, box.centre() - Vec2{0, 38}, 0.24F * box.size().x,
                 static_cast<float>(i + 1) / static_cast<float>(count), ui.frame.clock);
        if (control.locked) canvas.fill(box.grown(-8), {palette::ink, 0.72F});
        canvas.fitted_text(Font::heading, {box.centre().x, box.high.y - 56}, 0.86F * box.size().x,
                           content.difficulties[ids_[i]].name, focused ? palette::parchment : palette::faded,
                           Align::centre);
        const bool is_won = clears_of(app_.setup.stage(), ids_[i], ui.profile.meta_progress, content) > 0;
        canvas.text(Font::small, {box.centre().x, box.high.y - 26},
                    control.locked ? "LOCKED"
                    : is_won       ? "WON HERE"
                                   : "",
                    control.locked ? palette::warning : palette::gold, Align::centre);
    }

    draw_panel_background(canvas, {{-545, 26}, {545, 316}});
    const auto if_earning = [&](const std::string& text) {
        return earns_rewards() ? text : "This is practice, and earns nothing";
    };
    if (menu_.focus < count) {
        const DifficultyDef& def = content.difficulties[ids_[menu_.focus]];
        const std::string lock = focused_lock_text(ui);
        draw_difficulty_details(ui, def.name, def.description, def.perk,
                                lock.empty() ? if_earning(fmt::format("Score and coins × {:g}", def.reward)) : lock,
                                lock.empty() ? palette::gold : palette::warning);
    } else {
        const MetaUpgradeDef& def = content.meta_upgrades[content.rules().assist];
        draw_difficulty_details(ui, def.name, def.description, def.perk,
                                if_earning("You still earn every coin, achievement and unlock"), palette::gold);
    }
    if (content.rules().assist)
        draw_button(canvas, menu_.controls.back(), menu_.focus == count, ui.settings.assist ? "On" : "Off");
    canvas.shadowed_text(Font::note, {0, 338}, ui.prompts.confirm_hint("begin"), palette::parchment, Align::centre);
}

} // namespace totality
