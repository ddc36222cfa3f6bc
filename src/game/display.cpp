#include "game/display.h"

#include "client/ui/replay_bar.h"
#include "client/ui/screens.h"

namespace totality {

Display::Display(const DisplayOptions& options, Presence presence)
    : window_(options.size, presence),
      quality_(options.quality.value_or(window_.is_software() ? Quality::low : Quality::high)) {}

Spectacle Display::prepare(const Flow& flow) {
    const Spectacle spectacle = flow.spectacle();
    if (content_ != spectacle.content) {
        renderer_.emplace(*spectacle.content, quality_);
        content_ = spectacle.content;
    }
    if (std::exchange(serial_, flow.serial()) != flow.serial()) {
        renderer_->set_stage(spectacle.stage, spectacle.terrain);
        minimap_.forget();
    }
    return spectacle;
}

void Display::draw(const Flow& flow) {
    const Spectacle spectacle = prepare(flow);
    renderer_->draw(spectacle.frame, window_.size());

    canvas_.begin(window_.size());
    const Page page{canvas_,         renderer_->icons(),
                    *content_,       spectacle.stage,
                    spectacle.frame, flow.settings(),
                    flow.holdings(), flow.panels().top().screen == Screen::replay ? replay_bar_height : 0};
    const PanelStack& panels = flow.panels();
    if (panels.top().screen == Screen::replay || (panels.holds(Screen::hud) && !panels.holds(Screen::results))) {
        if (!page.view().offer.player) minimap_.draw(page, spectacle.terrain);
        draw_hud(page);
    }
    if (flow.in_control()) draw_guidance(page, flow.session().crosshair(), flow.lessons());
    draw_panel(page, panels.top());
    draw_toast(canvas_, flow.toast());
    canvas_.end();
}

void Display::draw_bare_ground(const Flow& flow) {
    const Spectacle spectacle = prepare(flow);
    renderer_->draw_bare_ground(spectacle.frame, window_.size());
}

} // namespace totality
