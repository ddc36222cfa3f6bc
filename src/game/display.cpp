#include "game/display.h"

#include "client/ui/mod_shelf.h"
#include "client/ui/party.h"
#include "client/ui/replay_bar.h"
#include "core/timing.h"

namespace totality {

Display::Display(const DisplayOptions& options, Presence presence, float widget_text)
    : window_(options.size, presence, widget_text > 0 ? Density::plain : Density::high), asked_(options.quality),
      canvas_(widget_text) {}

void Display::prepare(const Spectacle& spectacle, int serial, const Settings& settings) {
    if (chosen_ && chosen_ != settings.quality) asked_.reset();
    chosen_ = settings.quality;
    const Quality quality = asked_.value_or(chosen_ != QualityChoice::automatic ? static_cast<Quality>(*chosen_)
                                            : window_.is_software()             ? Quality::low
                                                                                : Quality::high);
    if (content_ == spectacle.content && serial_ == serial && quality_ == quality) return;
    quality_ = quality;
    content_ = spectacle.content;
    serial_ = serial;
    renderer_.set_stage(*content_, spectacle.stage, spectacle.terrain, quality);
    minimap_.forget();
}

Page Display::begin(const Spectacle& spectacle, int serial, Pane pane, const Settings& settings,
                    const Holdings& holdings) {
    prepare(spectacle, serial, settings);
    renderer_.draw(spectacle.frame, pane);
    canvas_.begin(window_.size(), pane, share_of(settings.text_size));
    return {canvas_, renderer_.icons(), *content_, spectacle.stage, spectacle.frame, settings, holdings};
}

void Display::draw_hud(const Page& page, const Terrain& terrain) {
    if (!page.view().offer.player) {
        draw_occasion(page);
        minimap_.draw(page, terrain);
    }
    totality::draw_hud(page);
}

void Display::draw(const Flow& flow) {
    const Spectacle spectacle = flow.spectacle();
    const Page page = begin(spectacle, flow.serial(), {window_.size()}, flow.settings(), flow.holdings());
    preparation_ms_ = renderer_.preparation_ms() + milliseconds_for([&] { lay_over(page, flow, spectacle.terrain); });
    canvas_.end();
}

void Display::lay_over(Page page, const Flow& flow, const Terrain& terrain) {
    const PanelStack& panels = flow.panels();
    const Screen screen = panels.top().screen;
    if (panels.holds(Screen::hud)) page.seat = panels.top().seat;
    page.prompts.device = flow.device_of(panels.top().seat);
    page.footer = screen == Screen::replay && !is_clip ? page.canvas.whole().high.y - replay_bar_top : 0;
    if (is_among(screen, {Screen::hud, Screen::cards, Screen::chest, Screen::replay})) draw_hud(page, terrain);
    if (flow.in_control()) {
        const std::size_t seats = page.view().players.size();
        for (std::size_t seat = 0; seat < seats; ++seat)
            if (flow.session().is_persons(seat))
                draw_crosshair(page, flow.session().crosshair(seat), seats > 1 ? palette::seats[seat] : palette::white);
        if (flow.settings().lessons) draw_lessons(page, flow.lessons());
        if (page.prompts.device == Device::touch) draw_touch_controls(page, flow.thumbs());
    }
    if (screen != Screen::replay || !is_clip) draw_panel(page, panels.top());
    canvas_.shift({});
    if (screen == Screen::stages || screen == Screen::characters) draw_seats(page, flow.party_size());
    if (turns_between_seats(screen) || is_among(screen, {Screen::cards, Screen::chest}))
        draw_whose(page, turns_between_seats(screen));
    constexpr float above_the_logo = 42;
    constexpr float below_the_hud = 150;
    // The Mods screen shows each error beside its mod.
    if (flow.mods().outdated && screen != Screen::mods)
        draw_problems(canvas_, screen == Screen::title ? above_the_logo : below_the_hud,
                      "Using the last valid content until this is fixed", flow.problems());
    else if (screen == Screen::title)
        draw_problems(canvas_, above_the_logo, "A mod that is switched on could not be loaded. See Mods",
                      flow.problems());
    draw_toast(canvas_, flow.toast());
}

void Display::draw_bare_ground(const Flow& flow) {
    const Spectacle spectacle = flow.spectacle();
    prepare(spectacle, flow.serial(), flow.settings());
    renderer_.draw_bare_ground(spectacle.frame, {window_.size()});
}

} // namespace totality
