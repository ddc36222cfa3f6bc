#include "game/display.h"

#include "client/ui/cutscene_overlay.h"
#include "core/timing.h"
#include "platform/host.h"

namespace totality {
namespace {

Quality best_quality_for(const Window& window) {
    if (window.is_software()) return Quality::low;
    return host().page != nullptr && host().page->prefers_touch() ? Quality::medium : Quality::high;
}

} // namespace

Display::Display(const DisplayOptions& options, WindowVisibility visibility, float widget_text_size)
    : window_(options.size, visibility), widget_text_size_(widget_text_size), quality_override_(options.quality),
      governor_(best_quality_for(window_)), resources_(std::in_place, widget_text_size) {}

void Display::adapt_quality(float frame_seconds, int frame_rate_limit) {
    if (resources_ && !quality_override_ && quality_setting_ == QualityChoice::automatic)
        governor_.add_frame(frame_seconds, 1 / static_cast<float>(std::min(frame_rate_limit, ticks_per_second)));
}

void Display::prepare(const RenderScene& scene, int serial, const Settings& settings) {
    if (quality_setting_ && quality_setting_ != settings.quality) quality_override_.reset();
    quality_setting_ = settings.quality;
    const Quality before = level_.quality;
    if (quality_override_ || settings.quality != QualityChoice::automatic) {
        level_ = {quality_override_.value_or(static_cast<Quality>(settings.quality))};
    } else {
        // On the densest screens, pixels beyond two to a logical one cost more than they show.
        level_ = governor_.level();
        level_.resolution *= std::min(2 / window_.pixel_ratio(), 1.0F);
    }

    Resources& gpu = *resources_;
    if (gpu.content == scene.content && gpu.serial == serial && level_.quality == before) return;
    gpu.content = scene.content;
    gpu.serial = serial;
    gpu.renderer.flushes_early = window_.is_software();
    gpu.renderer.set_stage(*gpu.content, scene.stage, scene.terrain, level_.quality);
    gpu.minimap.invalidate();
}

UiContext Display::ui_context(const RenderScene& scene, const Content& shown, const Settings& settings,
                              const ProfileView& profile_view) {
    Resources& gpu = *resources_;
    return {gpu.canvas, gpu.renderer.icons(), shown, shown.stages[scene.stage_id], scene.frame, settings, profile_view};
}

UiContext Display::begin(const RenderScene& scene, int serial, Viewport viewport, const Settings& settings,
                         const ProfileView& profile_view) {
    prepare(scene, serial, settings);
    const float ratio = window_.pixel_ratio();
    const auto in_pixels = [&](int logical) {
        return static_cast<int>(std::lround(ratio * static_cast<float>(logical)));
    };
    resources_->renderer.draw(scene.frame,
                              {{in_pixels(viewport.size.width), in_pixels(viewport.size.height)},
                               in_pixels(viewport.x),
                               in_pixels(viewport.y)},
                              level_.resolution);
    resources_->canvas.begin({window_.logical_size(), viewport, ratio}, wide_shape(viewport.size),
                             scene.content->rules().theme,
                             {std::string{source_language}, percent_to_fraction(settings.text_size)});
    return ui_context(scene, *scene.content, settings, profile_view);
}

void Display::draw_hud(const UiContext& ui, const Terrain& terrain) {
    if (!is_any_open(ui.view().offers)) {
        draw_flash(ui);
        if (ui.frame.staging.presence > 0) draw_cutscene_overlay(ui);
        if (ui.frame.staging.cutscene != nullptr || ui.frame.staging.presence > 0.3F) return;
        if (ui.content.rules().hud.minimap) resources_->minimap.draw(ui, terrain);
    }
    totality::draw_hud(ui);
}

void Display::draw(const App& app) {
    // Objects must be deleted before the context is restored, since afterwards they would belong to another one.
    if (window_.is_context_lost()) return resources_.reset();
    if (!resources_) resources_.emplace(widget_text_size_);

    const AppServices& services = app.services();
    const TitleDef& title = services.content().rules().title;
    window_.set_title(title.name);
    window_.set_icon(title.icon_image);
    const RenderScene scene = app.render_scene();
    const Size size = window_.size();
    prepare(scene, services.run.serial(), app.settings());
    const StagePictures* stage_pictures =
        app.top_screen().traits().shows_stages ? &resources_->renderer.stage_pictures() : nullptr;
    const bool takes_picture = app.top_screen().wants_picture();
    resources_->renderer.draw(scene.frame, {size}, takes_picture ? 1 : level_.resolution);
    if (takes_picture) {
        gl::bind_window({size});
        picture_ = read_picture(size);
    }
    resources_->canvas.begin({size, {size}}, services.shape, scene.content->rules().theme,
                             {services.tr.language(), percent_to_fraction(app.settings().text_size)});
    preparation_ms_ = resources_->renderer.preparation_ms() + milliseconds_for([&] {
                          UiContext ui = ui_context(scene, services.run_content(), app.settings(), services.profile());
                          ui.stage_pictures = stage_pictures;
                          draw_ui(ui, app, scene.terrain);
                      });
    resources_->canvas.end();
}

void Display::draw_ui(UiContext ui, const App& app, const Terrain& terrain) {
    const AppServices& services = app.services();
    const Screen& screen = app.top_screen();
    const std::optional<float> bar_top = screen.traits().bar_top;
    if (services.screens.in_run()) ui.player = screen.player();
    const std::vector<SeatLabel> seat_labels = services.online.seat_labels(services.tr);
    if (app.viewer() == nullptr) ui.seats = seat_labels;
    ui.shows_figures = screen.traits().shows_cards && services.shows_figures;
    ui.prompts.device = services.party.device_of(services.local_index_of(screen.player()));
    ui.footer = bar_top && !is_clip ? ui.canvas.bounds().high.y - *bar_top : 0;
    ui.canvas.fill(ui.canvas.bounds(), {ui.theme().background, services.run.backdrop_fade()});
    if (screen.traits().shows_hud) draw_hud(ui, terrain);
    if (!bar_top || !is_clip) screen.draw(ui);
    screen.draw_content_errors(ui.canvas);
    draw_toast(ui.canvas, services.toast);
}

void Display::draw_bare_ground(const App& app) {
    const RenderScene scene = app.render_scene();
    prepare(scene, app.services().run.serial(), app.settings());
    resources_->renderer.draw_bare_ground(scene.frame, {window_.size()});
}

} // namespace totality
