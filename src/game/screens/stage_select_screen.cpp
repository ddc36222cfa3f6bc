#include "game/screens/stage_select_screen.h"

#include "client/modes/mode_presenter.h"
#include "client/ui/party_hud.h"
#include "content/modes/mode_content.h"
#include "game/screens/character_select_screen.h"

namespace totality {
namespace {

/// Draws a mark for each difficulty, lit if the stage has been won at it.
void draw_clear_marks(const UiContext& ui, Id<StageDef> stage, Vec2 centre) {
    Vec2 at = centre - Vec2{9 * (static_cast<float>(ui.content.difficulties.size()) - 1), 0};
    for (const Id<DifficultyDef> difficulty : ids_in_display_order(ui.content.difficulties)) {
        ui.canvas.disc(at, 6, {ui.theme().background, 0.7F});
        if (clears_of(stage, difficulty, ui.profile.meta_progress, ui.content) > 0)
            ui.canvas.disc(at, 4.5F, ui.theme().highlight);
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

void choose_run(AppServices& app) {
    if (app.content().stages.size() > 1)
        app.screens.open<StageSelectScreen>();
    else
        app.screens.open<CharacterSelectScreen>(PlayerId::at(0));
}

StageSelectScreen::StageSelectScreen(AppServices& app)
    : ChoiceScreen(app, {.name = "stages", .party_is_open = true},
                   {.y = -90, .height = 340, .max_pitch = 220, .fill = 0.95F}, app.setup.stage(),
                   app.setup.cli_choices().stage) {
    lay_out();
}

void StageSelectScreen::choose(Id<StageDef> id) {
    app_.setup.stage() = id;
    app_.screens.open<CharacterSelectScreen>(PlayerId::at(0));
}

void StageSelectScreen::draw_contents(const UiContext& ui) const {
    Canvas& canvas = ui.canvas;
    const bool is_compact = shape().is_compact();
    draw_question(ui, ui.words().choose_stage, "choose");
    for (int i = 0; i < std::ssize(ids_); ++i) {
        const StageDef& stage = ui.content.stages[ids_[i]];
        const bool focused = i == selected_;
        const Box box = menu_.controls[i].box.moved({0, focused && !is_compact ? -8.0F : 0});
        const Box preview{box.low + Vec2{10, 10}, box.high - Vec2{10, is_compact ? 40.0F : 78.0F}};
        draw_panel_background(canvas, box, focused);
        const bool locked = menu_.controls[i].locked;
        draw_stage_preview(ui, stage, preview, locked);
        if (!focused || locked) canvas.fill(preview, {canvas.theme().background, locked ? 0.6F : 0.35F});
        draw_clear_marks(ui, ids_[i], {box.centre().x, preview.low.y + 16});
        canvas.fitted_text(is_compact ? Font::note : Font::heading,
                           {box.centre().x, preview.high.y + (is_compact ? 17.0F : 26.0F)}, 0.86F * box.size().x,
                           stage.name, focused ? canvas.theme().text : canvas.theme().faded, Align::centre);
        if (is_compact && !locked) continue;
        canvas.text(Font::small, {box.centre().x, is_compact ? preview.high.y - 12 : box.high.y - 22},
                    locked ? "LOCKED" : mode_presenter(stage).describe(stage, ui.content).kind,
                    locked ? canvas.theme().warning : canvas.theme().accent, Align::centre);
    }

    const StageDef& chosen = ui.content.stages[ids_[selected_]];
    const auto described = mode_presenter(chosen).describe(chosen, ui.content);
    if (is_compact) {
        TextColumn details = begin_compact_details(ui);
        details.add(Font::small, described.kind, canvas.theme().accent);
        details.add(Font::body, chosen.description, canvas.theme().text);
        details.add(Font::number, described.summary, canvas.theme().accent);
    } else {
        draw_panel_background(canvas, {{-545, 104}, {545, 310}});
        canvas.fitted_text(Font::banner, {0, 144}, 900, chosen.name, canvas.theme().text, Align::centre);
        draw_divider(canvas, {0, 180}, 700);
        canvas.paragraph(Font::body, {{-440, 196}, {440, 262}}, chosen.description, canvas.theme().text);
        const std::string lock = selected_lock_text(ui);
        canvas.fitted_text(Font::number, {0, 278}, 1000, lock.empty() ? described.summary : lock,
                           lock.empty() ? canvas.theme().accent : canvas.theme().warning, Align::centre);
    }
    canvas.set_offset({});
    draw_joined_players(ui, app_.setup.characters().size());
}

} // namespace totality
