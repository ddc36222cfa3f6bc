#include "game/display.h"

#include "client/ui/screens.h"

namespace totality {

Display::Display(const Content& content, const DisplayOptions& options, Presence presence)
    : content_(content), window_(options.size, presence),
      quality_(options.quality.value_or(window_.is_software() ? Quality::low : Quality::high)),
      renderer_(content, quality_) {}

Frame Display::frame_of(const Flow& flow) {
    const Run& run = flow.session().run();
    if (std::exchange(serial_, flow.serial()) != flow.serial()) renderer_.set_stage(run.stage(), run.terrain());
    return flow.session().frame(flow.settings());
}

void Display::draw(const Flow& flow) {
    const Frame frame = frame_of(flow);
    renderer_.draw(frame, window_.size());

    canvas_.begin(window_.size());
    const Page page{canvas_, renderer_.icons(), content_, flow.session().run().stage(), frame, flow.settings()};
    if (!flow.panels().holds(Screen::title) && !flow.panels().holds(Screen::results)) {
        if (!frame.view.offer.player) minimap_.draw(page, flow.session().run().terrain());
        draw_hud(page);
    }
    if (flow.in_control()) draw_guidance(page, flow.session().crosshair(), flow.lessons());
    draw_panel(page, flow.panels().top());
    canvas_.end();
}

void Display::draw_bare_ground(const Flow& flow) {
    renderer_.draw_bare_ground(frame_of(flow), window_.size());
}

} // namespace totality
