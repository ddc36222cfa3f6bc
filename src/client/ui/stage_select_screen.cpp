#include "client/ui/stage_select_screen.h"

#include "client/modes/mode_presenter.h"
#include "client/palette.h"
#include "content/modes/mode_content.h"

namespace totality {
namespace {

/// Draws a mark for each difficulty, lit if the stage has been won at it.
void draw_clear_marks(const UiContext& ui, Id<StageDef> stage, Vec2 centre) {
    Vec2 at = centre - Vec2{9 * (static_cast<float>(ui.content.difficulties.size()) - 1), 0};
    for (const Id<DifficultyDef> difficulty : ids_in_display_order(ui.content.difficulties)) {
        ui.canvas.disc(at, 6, {palette::ink, 0.7F});
        if (clears_of(stage, difficulty, ui.profile.meta_progress, ui.content) > 0)
            ui.canvas.disc(at, 4.5F, palette::magic);
        at.x += 18;
    }
}

/// Draws the stage's last boss in front of its sky and ground colours.
void draw_stage_preview(const UiContext& ui, const StageDef& stage, Box box, bool locked) {
    const LightKey& light = stage.lights.front();
    const float horizon = mix(box.low.y, box.high.y, 0.62F);
    const Color ground = stage.paving != Paving::none    ? light.path
                         : stage.terrain.water.cover > 0 ? light.water
                                                         : light.grass;
    ui.canvas.vertical_gradient({box.low, {box.high.x, horizon}}, light.zenith, light.horizon);
    ui.canvas.vertical_gradient({{box.low.x, horizon}, box.high}, mix(ground, light.fog, 0.4F), ground * 0.7F);
    const float side = std::min(box.size().x, box.size().y) * 1.05F;
    ui.canvas.icon(ui.icons.of(ui.content.enemies[last_boss(stage)].model),
                   Box::centred_at(box.centre() + Vec2{0, 12}, {side, side}), locked ? silhouette_tint : Color{});
}

} // namespace

Panel stages_panel(const Content& content, const MetaProgress& meta_progress, Id<StageDef> focused) {
    Panel panel{.screen = Screen::stages, .on_back = UiAction::close};
    const auto count = static_cast<float>(content.stages.size());
    const float pitch = std::min(1098 / count, 220.0F);
    for (const Id<StageDef> id : ids_in_display_order(content.stages)) {
        if (id == focused) panel.focus = static_cast<int>(panel.controls.size());
        const float x = (static_cast<float>(panel.controls.size()) - (count - 1) / 2) * pitch;
        panel.controls.push_back({content.stages[id].name, UiAction::select_stage,
                                  Box::centred_at({x, -90}, {0.95F * pitch, 340}), false, id.index,
                                  bool{locking_achievement(id, meta_progress, content)}});
    }
    return panel;
}

void draw_stages(const UiContext& ui, const Panel& panel) {
    Canvas& canvas = ui.canvas;
    const std::vector<Id<StageDef>> stages = ids_in_display_order(ui.content.stages);
    canvas.shadowed_text(Font::banner, {0, -316}, "Where will you stand?", palette::parchment, Align::centre);
    for (int i = 0; i < std::ssize(stages); ++i) {
        const StageDef& stage = ui.content.stages[stages[i]];
        const bool focused = i == panel.focus;
        const Box box = panel.controls[i].box.moved({0, focused ? -8.0F : 0});
        const Box preview{box.low + Vec2{10, 10}, box.high - Vec2{10, 78}};
        draw_panel_background(canvas, box, focused);
        const bool locked = panel.controls[i].locked;
        draw_stage_preview(ui, stage, preview, locked);
        if (!focused || locked) canvas.fill(preview, {palette::ink, locked ? 0.6F : 0.35F});
        draw_clear_marks(ui, stages[i], {box.centre().x, preview.low.y + 16});
        canvas.fitted_text(Font::heading, {box.centre().x, box.high.y - 52}, 0.86F * box.size().x, stage.name,
                           focused ? palette::parchment : palette::faded, Align::centre);
        canvas.text(Font::small, {box.centre().x, box.high.y - 22},
                    locked ? "LOCKED" : mode_presenter(stage).describe(stage).kind,
                    locked ? palette::warning : palette::gold, Align::centre);
    }

    const StageDef& chosen = ui.content.stages[stages[panel.focus]];
    draw_panel_background(canvas, {{-545, 104}, {545, 310}});
    canvas.fitted_text(Font::banner, {0, 144}, 900, chosen.name, palette::parchment, Align::centre);
    draw_divider(canvas, {0, 180}, 700);
    canvas.paragraph(Font::body, {{-440, 196}, {440, 262}}, chosen.description, palette::parchment);
    const std::string lock =
        panel.controls[panel.focus].locked ? lock_text(stages[panel.focus], ui.profile.meta_progress, ui.content) : "";
    canvas.fitted_text(Font::number, {0, 278}, 1000,
                       lock.empty() ? mode_presenter(chosen).describe(chosen).summary : lock,
                       lock.empty() ? palette::gold : palette::warning, Align::centre);
    canvas.shadowed_text(Font::note, {0, 338}, ui.prompts.confirm_hint("choose"), palette::parchment, Align::centre);
}

} // namespace totality
