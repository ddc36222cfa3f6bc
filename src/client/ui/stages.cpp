#include "client/ui/stages.h"

#include "client/palette.h"
#include "core/match.h"

#include <fmt/format.h>

namespace totality {
namespace {

struct Billing {
    const char* kind;
    std::string terms;
};

Billing billing_of(const StageDef& stage) {
    return match(
        stage.goal,
        [](const stage_kind::Eclipse& eclipse) {
            return Billing{"ECLIPSE", fmt::format("Hold out for {}, and defeat what totality brings.",
                                                  clock_text(ticks(eclipse.totality)))};
        },
        [](const stage_kind::Descent& descent) {
            return Billing{"DESCENT", fmt::format("Fight and puzzle your way down, room by room. Floors: {}.",
                                                  descent.floors.size())};
        },
        [](const stage_kind::Vigil& vigil) {
            return Billing{"VIGIL",
                           fmt::format("Keep the Ember from thieves, and brew potions between waves. Levels: {}.",
                                       vigil.levels.size())};
        });
}

/// Draws a mark for each difficulty, lit if the stage has been won at it.
void draw_clear_marks(const Page& page, Id<StageDef> stage, Vec2 centre) {
    Vec2 at = centre - Vec2{9 * (static_cast<float>(page.content.difficulties.size()) - 1), 0};
    for (const Id<DifficultyDef> difficulty : in_order(page.content.difficulties)) {
        page.canvas.disc(at, 6, {palette::ink, 0.7F});
        if (clears_of(stage, difficulty, page.holdings.career, page.content) > 0)
            page.canvas.disc(at, 4.5F, palette::magic);
        at.x += 18;
    }
}

/// Draws the stage's last boss in front of its sky and ground colours.
void draw_vista(const Page& page, const StageDef& stage, Box box, bool locked) {
    const LightKey& light = stage.lights.front();
    const float horizon = mix(box.low.y, box.high.y, 0.62F);
    const Color ground = stage.paving != Paving::none    ? light.path
                         : stage.terrain.water.cover > 0 ? light.water
                                                         : light.grass;
    page.canvas.blend_down({box.low, {box.high.x, horizon}}, light.zenith, light.horizon);
    page.canvas.blend_down({{box.low.x, horizon}, box.high}, mix(ground, light.fog, 0.4F), ground * 0.7F);
    const float side = std::min(box.size().x, box.size().y) * 1.05F;
    page.canvas.icon(page.icons.of(page.content.enemies[last_boss(stage.goal)].model),
                     Box::about(box.centre() + Vec2{0, 12}, {side, side}), locked ? shadow_tint : Color{});
}

} // namespace

Panel stages_panel(const Content& content, const Career& career, Id<StageDef> focused) {
    Panel panel{.screen = Screen::stages, .on_back = Intent::close};
    const auto count = static_cast<float>(content.stages.size());
    const float pitch = std::min(1098 / count, 220.0F);
    for (const Id<StageDef> id : in_order(content.stages)) {
        if (id == focused) panel.focus = static_cast<int>(panel.controls.size());
        const float x = (static_cast<float>(panel.controls.size()) - (count - 1) / 2) * pitch;
        panel.controls.push_back({content.stages[id].name, Intent::play_on, Box::about({x, -90}, {0.95F * pitch, 340}),
                                  false, id.index, bool{lock_on(id, career, content)}});
    }
    return panel;
}

void draw_stages(const Page& page, const Panel& panel) {
    Canvas& canvas = page.canvas;
    const std::vector<Id<StageDef>> stages = in_order(page.content.stages);
    canvas.shadowed_text(Font::banner, {0, -316}, "Where will you stand?", palette::parchment, Align::centre);
    for (int i = 0; i < std::ssize(stages); ++i) {
        const StageDef& stage = page.content.stages[stages[i]];
        const bool focused = i == panel.focus;
        const Box box = panel.controls[i].box.moved({0, focused ? -8.0F : 0});
        const Box vista{box.low + Vec2{10, 10}, box.high - Vec2{10, 78}};
        draw_plate(canvas, box, focused);
        const bool locked = panel.controls[i].locked;
        draw_vista(page, stage, vista, locked);
        if (!focused || locked) canvas.fill(vista, {palette::ink, locked ? 0.6F : 0.35F});
        draw_clear_marks(page, stages[i], {box.centre().x, vista.low.y + 16});
        canvas.fitted_text(Font::heading, {box.centre().x, box.high.y - 52}, 0.86F * box.size().x, stage.name,
                           focused ? palette::parchment : palette::faded, Align::centre);
        canvas.text(Font::small, {box.centre().x, box.high.y - 22}, locked ? "LOCKED" : billing_of(stage).kind,
                    locked ? palette::warning : palette::gold, Align::centre);
    }

    const StageDef& chosen = page.content.stages[stages[panel.focus]];
    draw_plate(canvas, {{-545, 104}, {545, 310}});
    canvas.fitted_text(Font::banner, {0, 144}, 900, chosen.name, palette::parchment, Align::centre);
    draw_rule(canvas, {0, 180}, 700);
    canvas.paragraph(Font::prose, {{-440, 196}, {440, 262}}, chosen.description, palette::parchment);
    const std::string lock =
        panel.controls[panel.focus].locked ? lock_text(stages[panel.focus], page.holdings.career, page.content) : "";
    canvas.fitted_text(Font::figure, {0, 278}, 1000, lock.empty() ? billing_of(chosen).terms : lock,
                       lock.empty() ? palette::gold : palette::warning, Align::centre);
    canvas.shadowed_text(Font::note, {0, 338}, page.prompts.choosing("choose"), palette::parchment, Align::centre);
}

} // namespace totality
