#include "game/frame_timer.h"
#include "core/timing.h"

namespace totality {

void FrameTimer::begin(std::shared_ptr<const Content> content) {
    vantage_.reset();
    content_ = std::move(content);
    ++serial_;
}

std::optional<float> FrameTimer::witness(const Run& run, const Events& events) {
    const Settings settings;
    const Holdings holdings;
    const Size size = display_.window().size();
    const bool is_first = !vantage_;
    Vantage& vantage =
        vantage_ ? *vantage_ : vantage_.emplace(*content_, run.stage(), run.state().players.front().position);
    std::vector<Cue> unheard;
    run.observe(run.stage().sight_at(run.now()), view_);
    vantage.feedback.advance(tick_seconds);
    vantage.witness(events, view_, unheard);
    vantage.frame_up(view_, run.terrain(), 1, Gaze::follows_facing, settings, size.aspect(), tick_seconds);
    if (!is_first && (run.now().count % ticks_a_frame != 0 || view_.offer.player)) return std::nullopt;
    const float frame = milliseconds_for([&] {
        const Spectacle spectacle{content_, run.stage(), run.terrain(), vantage.frame(view_, 1, settings)};
        const Page page = display_.begin(spectacle, serial_, {size}, settings, holdings);
        display_.draw_hud(page, run.terrain());
        page.canvas.end();
        display_.window().finish();
    });
    return is_first ? std::nullopt : std::optional{frame}; // the first frame loads the stage
}

} // namespace totality
