#include "game/frame_timer.h"
#include "core/timing.h"

namespace totality {

void FrameTimer::begin(std::shared_ptr<const Content> content) {
    presentation_.reset();
    content_ = std::move(content);
    ++serial_;
}

std::optional<float> FrameTimer::on_step(const Run& run, const Events& events) {
    const Settings settings;
    const ProfileView profile_view;
    const Size size = display_.window().logical_size();
    const bool is_first = !presentation_;
    run.observe(run.stage().sight_at(run.now()), view_);
    if (is_first)
        presentation_.emplace(*content_, run.stage(), LocalPlayers::all(view_.players.size()))
            .cut_to_primary_player(view_);
    Presentation& presentation = *presentation_;
    std::vector<Cue> discarded_cues;
    presentation.advance_effects(view_, tick_seconds);
    presentation.handle_events(events, view_, discarded_cues);
    presentation.update_camera(view_, run.terrain(), 1, CameraControl::follows_facing, settings, size.aspect(),
                               tick_seconds);
    if (!is_first && (run.now().count % ticks_per_frame != 0 || is_any_open(view_.offers))) return std::nullopt;
    const float frame = milliseconds_for([&] {
        const RenderScene scene{content_, run.state().config.stage, run.terrain(),
                                presentation.frame(view_, 1, settings)};
        const UiContext ui = display_.begin(scene, serial_, {size}, settings, profile_view);
        display_.draw_hud(ui, run.terrain());
        ui.canvas.end();
        display_.window().finish();
    });
    return is_first ? std::nullopt : std::optional{frame}; // the first frame loads the stage
}

} // namespace totality
