#include "game/session.h"

namespace totality {

Session::Session(std::shared_ptr<const Content> content, Id<StageDef> stage, const LocalPlayers& local_players)
    : content_(std::move(content)), presentation_(*content_, content_->stages[stage], local_players) {}

std::vector<PlayerId> Session::choosers() const {
    std::vector<PlayerId> seats;
    std::ranges::copy_if(local_players().seats(), std::back_inserter(seats),
                         [&](PlayerId seat) { return awaits_choice(seat); });
    return seats;
}

const Input* Session::input_of(std::size_t local_index, const Input& input) {
    if (local_index == 0) return &input;
    if (local_index > input.other_players.size()) return nullptr;
    const Input& guest = input.other_players[local_index - 1];
    return guest.pad != PadId::none ? &guest : nullptr;
}

ControllerContext Session::controller_context(const Settings& settings) {
    return {view_, *content_, run().terrain(), settings, presentation_.camera};
}

void Session::update_camera(const Settings& settings, float aspect, float seconds) {
    presentation_.update_camera(view_, run().terrain(), interpolation(),
                                has_human_player() ? CameraControl::human : CameraControl::follows_facing, settings,
                                aspect, seconds);
}

RenderScene Session::render_scene(const Settings& settings) const {
    return {content_, run().state().config.stage, run().terrain(),
            presentation_.frame(view_, interpolation(), settings)};
}

} // namespace totality
