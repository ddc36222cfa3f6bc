#include "game/screens/stage_select_screen.h"

#include "client/modes/mode_presenter.h"
#include "client/ui/party_hud.h"

#include "client/render/stage_pictures.h"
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

} // namespace

void choose_run(AppServices& app) {
    app.setup.use_menu_choices();
    app.setup.stop_skipping_title();
    if (const std::vector<std::string> asked = app.setup.take_handicaps(app.content()); !asked.empty())
        app.user_data.change_settings([&](Settings& settings) { settings.handicaps = asked; });
    if (app.content().stages.size() > 1)
        app.screens.open<StageSelectScreen>();
    else
        app.screens.open<CharacterSelectScreen>(PlayerId::at(0));
}

StageSelectScreen::StageSelectScreen(AppServices& app)
    : ChoiceScreen(app, {.name = "stages", .party_is_open = true, .shows_stages = true},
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
    draw_question(ui, ui.words().choose_stage, ConfirmAction::choose);
    for (int i = 0; i < std::ssize(ids_); ++i) {
        const StageDef& stage = ui.content.stages[ids_[i]];
        const bool focused = i == selected_;
        const Box box = menu_.controls[i].box.moved({0, focused && !is_compact ? -8.0F : 0});
        const Box preview{box.low + Vec2{10, 10}, box.high - Vec2{10, is_compact ? 40.0F : 78.0F}};
        draw_panel_background(canvas, box, focused);
        const bool locked = menu_.controls[i].locked;
        if (ui.stage_pictures != nullptr)
            canvas.icon(ui.stage_pictures->of(ids_[i], preview.size().x / preview.size().y), preview);
        if (!focused || locked) canvas.fill(preview, {canvas.theme().background, locked ? 0.55F : 0.15F});
        draw_clear_marks(ui, ids_[i], {box.centre().x, preview.low.y + 16});
        canvas.fitted_text(is_compact ? Font::note : Font::heading,
                           {box.centre().x, preview.high.y + (is_compact ? 17.0F : 26.0F)}, 0.86F * box.size().x,
                           stage.name, focused ? canvas.theme().text : canvas.theme().faded, Align::centre);
        if (is_compact && !locked) continue;
        canvas.fitted_text(Font::small, {box.centre().x, is_compact ? preview.high.y - 12 : box.high.y - 22},
                           0.86F * box.size().x,
                           locked ? tr("LOCKED") : mode_presenter(stage).describe(stage, ui.content).kind,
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
        const Box picture{{-533, 116}, {-213, 298}};
        if (ui.stage_pictures != nullptr)
            canvas.icon(ui.stage_pictures->of(ids_[selected_], picture.size().x / picture.size().y), picture);
        canvas.fitted_text(Font::banner, {166, 144}, 700, chosen.name, canvas.theme().text, Align::centre);
        draw_divider(canvas, {166, 180}, 600);
        canvas.paragraph(Font::body, {{-190, 196}, {522, 262}}, chosen.description, canvas.theme().text);
        const std::string lock = selected_lock_text(ui);
        canvas.fitted_text(Font::number, {166, 278}, 720, lock.empty() ? described.summary : lock,
                           lock.empty() ? canvas.theme().accent : canvas.theme().warning, Align::centre);
    }
    canvas.set_offset({});
    draw_joined_players(ui, app_.setup.characters().size());
}

} // namespace totality
