#include "game/display.h"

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
    const UiContext ui =
        begin(scene, app.services().run.serial(), {window_.size()}, app.settings(), app.services().profile());
    preparation_ms_ = renderer_.preparation_ms() + milliseconds_for([&] { draw_ui(ui, app, scene.terrain); });
    canvas_.end();
}

void Display::draw_ui(UiContext ui, const App& app, const Terrain& terrain) {
    const AppServices& services = app.services();
    const Screen& screen = app.top_screen();
    const std::optional<float> bar_top = screen.traits().bar_top;
    if (services.screens.in_run()) ui.player = screen.player();
    ui.prompts.device = services.party.device_of(services.local_index_of(screen.player()));
    ui.footer = bar_top && !is_clip ? ui.canvas.bounds().high.y - *bar_top : 0;
    if (screen.traits().shows_hud) draw_hud(ui, terrain);
    if (!bar_top || !is_clip) screen.draw(ui);
    screen.draw_content_errors(canvas_);
    draw_toast(canvas_, services.toast);
}

void Display::draw_bare_ground(const App& app) {
    const RenderScene scene = app.render_scene();
    prepare(scene, app.services().run.serial(), app.settings());
    renderer_.draw_bare_ground(scene.frame, {window_.size()});
}

} // namespace totality
