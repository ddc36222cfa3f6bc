#include "game/display.h"

#include "client/ui/mod_shelf.h"
#include "client/ui/replay_bar.h"

namespace totality {

Display::Display(const DisplayOptions& options, Presence presence, float widget_text)
    : window_(options.size, presence),
      quality_(options.quality.value_or(window_.is_software() ? Quality::low : Quality::high)), renderer_(quality_),
      canvas_(widget_text) {}

void Display::prepare(const Spectacle& spectacle, int serial) {
    if (content_ == spectacle.content && serial_ == serial) return;
    content_ = spectacle.content;
    serial_ = serial;
    renderer_.set_stage(*content_, spectacle.stage, spectacle.terrain);
    minimap_.forget();
}

Page Display::begin(const Spectacle& spectacle, int serial, Pane pane, const Settings& settings,
                    const Holdings& holdings) {
    prepare(spectacle, serial);
    renderer_.draw(spectacle.frame, pane);
    canvas_.begin(window_.size(), pane);
    return {canvas_, renderer_.icons(), *content_, spectacle.stage, spectacle.frame, settings, holdings};
}

void Display::draw_hud(const Page& page, const Terrain& terrain) {
    if (!page.view().offer.player) minimap_.draw(page, terrain);
    totality::draw_hud(page);
}

void Display::draw(const Flow& flow) {
    const Spectacle spectacle = flow.spectacle();
    const PanelStack& panels = flow.panels();
    Page page = begin(spectacle, flow.serial(), {window_.size()}, flow.settings(), flow.holdings());
    page.footer = panels.top().screen == Screen::replay ? replay_bar_height : 0;
    if (panels.top().screen == Screen::replay || (panels.holds(Screen::hud) && !panels.holds(Screen::results)))
        draw_hud(page, spectacle.terrain);
    if (flow.in_control()) draw_guidance(page, flow.session().crosshair(), flow.lessons());
    draw_panel(page, panels.top());
    draw_problems(canvas_, flow.problems());
    draw_toast(canvas_, flow.toast());
    canvas_.end();
}

void Display::draw_bare_ground(const Flow& flow) {
    const Spectacle spectacle = flow.spectacle();
    prepare(spectacle, flow.serial());
    renderer_.draw_bare_ground(spectacle.frame, {window_.size()});
}

} // namespace totality
