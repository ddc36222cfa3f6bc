#include "game/display.h"

#include "client/ui/mods_screen.h"
#include "client/ui/party_hud.h"
#include "client/ui/replay_bar.h"
#include "core/timing.h"

namespace totality {

Display::Display(const DisplayOptions& options, WindowVisibility visibility, float widget_text_size)
    : window_(options.size, visibility, widget_text_size > 0 ? DpiMode::standard : DpiMode::high),
      quality_override_(options.quality), canvas_(widget_text_size) {}

void Display::prepare(const RenderScene& scene, int serial, const Settings& settings) {
    if (quality_setting_ && quality_setting_ != settings.quality) quality_override_.reset();
    quality_setting_ = settings.quality;
    const Quality quality = quality_override_.value_or(quality_setting_ != QualityChoice::automatic
                                                           ? static_cast<Quality>(*quality_setting_)
                                                       : window_.is_software() ? Quality::low
                                                                               : Quality::high);
    if (content_ == scene.content && serial_ == serial && quality_ == quality) return;
    quality_ = quality;
    content_ = scene.content;
    serial_ = serial;
    renderer_.set_stage(*content_, scene.stage, scene.terrain, quality);
    minimap_.invalidate();
}

UiContext Display::begin(const RenderScene& scene, int serial, Viewport viewport, const Settings& settings,
                         const ProfileView& profile_view) {
    prepare(scene, serial, settings);
    renderer_.draw(scene.frame, viewport);
    canvas_.begin(window_.size(), viewport, percent_to_fraction(settings.text_size));
    return {canvas_, renderer_.icons(), *content_, scene.stage, scene.frame, settings, profile_view};
}

void Display::draw_hud(const UiContext& ui, const Terrain& terrain) {
    if (!ui.view().offer.player) {
        draw_flash_and_letterbox(ui);
        minimap_.draw(ui, terrain);
    }
    totality::draw_hud(ui);
}

void Display::draw(const App& app) {
    const RenderScene scene = app.render_scene();
    const UiContext ui = begin(scene, app.serial(), {window_.size()}, app.settings(), app.profile_view());
    preparation_ms_ = renderer_.preparation_ms() + milliseconds_for([&] { draw_ui(ui, app, scene.terrain); });
    canvas_.end();
}

void Display::draw_ui(UiContext ui, const App& app, const Terrain& terrain) {
    const PanelStack& panels = app.panels();
    const Screen screen = panels.top().screen;
    if (panels.contains_screen(Screen::hud)) ui.player = panels.top().player;
    ui.prompts.device = app.device_of(panels.top().player);
    ui.footer = screen == Screen::replay && !is_clip ? ui.canvas.bounds().high.y - replay_bar_top : 0;
    if (is_one_of(screen, {Screen::hud, Screen::cards, Screen::chest, Screen::replay})) draw_hud(ui, terrain);
    if (app.in_control()) {
        const std::size_t player_count = ui.view().players.size();
        for (std::size_t player_index = 0; player_index < player_count; ++player_index)
            if (app.session().is_human(player_index))
                draw_crosshair(ui, app.session().crosshair(player_index),
                               player_count > 1 ? palette::player_colors[player_index] : palette::white);
        if (app.settings().tutorial_hints) draw_tutorial_hints(ui, app.hints());
        if (ui.prompts.device == Device::touch) draw_touch_controls(ui, app.touch_sticks());
    }
    if (screen != Screen::replay || !is_clip) draw_panel(ui, panels.top());
    canvas_.set_offset({});
    if (screen == Screen::stages || screen == Screen::characters) draw_joined_players(ui, app.party_size());
    if (can_cycle_players(screen) || is_one_of(screen, {Screen::cards, Screen::chest}))
        draw_player_label(ui, can_cycle_players(screen));
    constexpr float above_the_logo = 42;
    constexpr float below_the_hud = 150;
    // The Mods screen shows each error beside its mod.
    if (app.mods().outdated && screen != Screen::mods)
        draw_error_banner(canvas_, screen == Screen::title ? above_the_logo : below_the_hud,
                          "Using the last valid content until this is fixed", app.content_errors());
    else if (screen == Screen::title)
        draw_error_banner(canvas_, above_the_logo, "A mod that is switched on could not be loaded. See Mods",
                          app.content_errors());
    draw_toast(canvas_, app.toast());
}

void Display::draw_bare_ground(const App& app) {
    const RenderScene scene = app.render_scene();
    prepare(scene, app.serial(), app.settings());
    renderer_.draw_bare_ground(scene.frame, {window_.size()});
}

} // namespace totality
