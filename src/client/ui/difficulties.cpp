#include "client/ui/difficulties.h"

#include "client/palette.h"
#include "content/phrases.h"

#include <fmt/format.h>

namespace totality {
namespace {

void draw_terms(const Page& page, std::string_view name, const std::string& description, const Perk& perk,
                const std::string& last, Color color) {
    Canvas& canvas = page.canvas;
    canvas.fitted_text(Font::banner, {0, 66}, 900, name, palette::parchment, Align::centre);
    draw_rule(canvas, {0, 102}, 700);
    canvas.fitted_text(Font::prose, {0, 130}, 1000, description, palette::parchment, Align::centre);
    std::string terms = perk_text(perk, {}, {}, page.content);
    std::ranges::replace(terms, '\n', ' '); // there is room for only two lines
    canvas.paragraph(Font::figure, {{-480, 154}, {480, 200}}, terms, palette::faded);
    canvas.fitted_text(Font::figure, {0, 212}, 1000, last, color, Align::centre);
}

} // namespace

Panel difficulties_panel(const Content& content, const Career& career, Id<StageDef> stage, Id<DifficultyDef> focused,
                         Earning earning) {
    Panel panel{.screen = Screen::difficulties, .on_back = Intent::close, .is_grid = true, .matter = earning};
    const auto count = static_cast<float>(content.difficulties.size());
    const float pitch = std::min(1098 / count, 220.0F);
    for (const Id<DifficultyDef> id : in_order(content.difficulties)) {
        if (id == focused) panel.focus = static_cast<int>(panel.controls.size());
        const float x = (static_cast<float>(panel.controls.size()) - (count - 1) / 2) * pitch;
        const bool locked = bool{lock_on(id, career, content)};
        panel.controls.push_back({clears_of(stage, id, career, content) > 0 ? "WON HERE" : "", Intent::play_at,
                                  Box::about({x, -130}, {0.95F * pitch, 270}), false, id.index, locked});
    }
    if (content.rules().assist) panel.controls.push_back({"Assist", Intent::assist, Box::about({0, 284}, {300, 44})});
    return panel;
}

void draw_difficulties(const Page& page, const Panel& panel) {
    Canvas& canvas = page.canvas;
    const Content& content = page.content;
    canvas.shadowed_text(Font::banner, {0, -316}, "How dark a night?", palette::parchment, Align::centre);
    const auto count = static_cast<int>(content.difficulties.size());
    for (int i = 0; i < count; ++i) {
        const Control& control = panel.controls[i];
        const bool focused = i == panel.focus;
        const Box box = control.box.moved({0, focused ? -8.0F : 0});
        draw_plate(canvas, box, focused);
        draw_sun(canvas, box.centre() - Vec2{0, 38}, 0.24F * box.size().x,
                 static_cast<float>(i + 1) / static_cast<float>(count), page.frame.clock);
        if (control.locked) canvas.fill(box.grown(-8), {palette::ink, 0.72F});
        canvas.fitted_text(Font::heading, {box.centre().x, box.high.y - 56}, 0.86F * box.size().x,
                           content.difficulties.defs[control.subject].name,
                           focused ? palette::parchment : palette::faded, Align::centre);
        canvas.text(Font::small, {box.centre().x, box.high.y - 26}, control.locked ? "LOCKED" : control.label,
                    control.locked ? palette::warning : palette::gold, Align::centre);
    }

    draw_plate(canvas, {{-545, 26}, {545, 316}});
    const auto if_earning = [&](const std::string& words) {
        return std::get<Earning>(panel.matter) == Earning::earns ? words : "This is practice, and earns nothing";
    };
    if (panel.focus < count) {
        const auto id = Id<DifficultyDef>::at(panel.controls[panel.focus].subject);
        const DifficultyDef& def = content.difficulties[id];
        const std::string lock = panel.controls[panel.focus].locked ? lock_text(id, page.holdings.career, content) : "";
        draw_terms(page, def.name, def.description, def.perk,
                   lock.empty() ? if_earning(fmt::format("Score and coins × {:g}", def.reward)) : lock,
                   lock.empty() ? palette::gold : palette::warning);
    } else {
        const KeepsakeDef& def = content.keepsakes[content.rules().assist];
        draw_terms(page, def.name, def.description, def.perk,
                   if_earning("You still earn every coin, achievement and unlock"), palette::gold);
    }
    if (content.rules().assist)
        draw_button(canvas, panel.controls.back(), panel.focus == count, page.settings.assist ? "On" : "Off");
    canvas.shadowed_text(Font::note, {0, 338}, page.prompts.choosing("begin"), palette::parchment, Align::centre);
}

} // namespace totality
