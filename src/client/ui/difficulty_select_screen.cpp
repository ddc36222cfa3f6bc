#include "client/ui/difficulty_select_screen.h"

#include "client/palette.h"
#include "content/text/effect_text.h"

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

Panel difficulties_panel(const Content& content, const MetaProgress& meta_progress, Id<StageDef> stage,
                         Id<DifficultyDef> focused, RewardMode reward_mode) {
    Panel panel{.screen = Screen::difficulties, .on_back = UiAction::close, .is_grid = true, .data = reward_mode};
    const auto count = static_cast<float>(content.difficulties.size());
    const float pitch = std::min(1098 / count, 220.0F);
    for (const Id<DifficultyDef> id : ids_in_display_order(content.difficulties)) {
        if (id == focused) panel.focus = static_cast<int>(panel.controls.size());
        const float x = (static_cast<float>(panel.controls.size()) - (count - 1) / 2) * pitch;
        const bool locked = bool{locking_achievement(id, meta_progress, content)};
        panel.controls.push_back({clears_of(stage, id, meta_progress, content) > 0 ? "WON HERE" : "",
                                  UiAction::select_difficulty, Box::centred_at({x, -130}, {0.95F * pitch, 270}), false,
                                  id.index, locked});
    }
    if (content.rules().assist)
        panel.controls.push_back({"Assist", UiAction::assist, Box::centred_at({0, 284}, {300, 44})});
    return panel;
}

void draw_difficulties(const UiContext& ui, const Panel& panel) {
    Canvas& canvas = ui.canvas;
    const Content& content = ui.content;
    canvas.shadowed_text(Font::banner, {0, -316}, "How dark a night?", palette::parchment, Align::centre);
    const auto count = static_cast<int>(content.difficulties.size());
    for (int i = 0; i < count; ++i) {
        const Control& control = panel.controls[i];
        const bool focused = i == panel.focus;
        const Box box = control.box.moved({0, focused ? -8.0F : 0});
        draw_panel_background(canvas, box, focused);
        draw_sun(canvas, box.centre() - Vec2{0, 38}, 0.24F * box.size().x,
                 static_cast<float>(i + 1) / static_cast<float>(count), ui.frame.clock);
        if (control.locked) canvas.fill(box.grown(-8), {palette::ink, 0.72F});
        canvas.fitted_text(Font::heading, {box.centre().x, box.high.y - 56}, 0.86F * box.size().x,
                           content.difficulties.defs[control.subject].name,
                           focused ? palette::parchment : palette::faded, Align::centre);
        canvas.text(Font::small, {box.centre().x, box.high.y - 26}, control.locked ? "LOCKED" : control.label,
                    control.locked ? palette::warning : palette::gold, Align::centre);
    }

    draw_panel_background(canvas, {{-545, 26}, {545, 316}});
    const auto if_earning = [&](const std::string& text) {
        return std::get<RewardMode>(panel.data) == RewardMode::earning ? text : "This is practice, and earns nothing";
    };
    if (panel.focus < count) {
        const auto id = Id<DifficultyDef>::at(panel.controls[panel.focus].subject);
        const DifficultyDef& def = content.difficulties[id];
        const std::string lock =
            panel.controls[panel.focus].locked ? lock_text(id, ui.profile.meta_progress, content) : "";
        draw_difficulty_details(ui, def.name, def.description, def.perk,
                                lock.empty() ? if_earning(fmt::format("Score and coins × {:g}", def.reward)) : lock,
                                lock.empty() ? palette::gold : palette::warning);
    } else {
        const MetaUpgradeDef& def = content.meta_upgrades[content.rules().assist];
        draw_difficulty_details(ui, def.name, def.description, def.perk,
                                if_earning("You still earn every coin, achievement and unlock"), palette::gold);
    }
    if (content.rules().assist)
        draw_button(canvas, panel.controls.back(), panel.focus == count, ui.settings.assist ? "On" : "Off");
    canvas.shadowed_text(Font::note, {0, 338}, ui.prompts.confirm_hint("begin"), palette::parchment, Align::centre);
}

} // namespace totality
