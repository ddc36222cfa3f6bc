#include "game/viewer.h"

namespace totality {
namespace {

constexpr float slowest_pace = 0.25F;
constexpr float fastest_pace = 8;
constexpr float loudest_pace = 2;
constexpr Tick seek_step{10 * ticks_per_second};
constexpr Tick run_up{30};

} // namespace

Viewer::Viewer(std::shared_ptr<Playback> playback)
    : playback_(std::move(playback)), bar_{playback_->start(), playback_->end(), playback_->bookmarks()} {
    seek(bar_.start);
}

void Viewer::keep_up() {
    if (std::exchange(watched_, playback_->content()) != playback_->content() || !vantage_)
        vantage_.emplace(*watched_, playback_->stage(), playback_->view().players.front().position);
}

void Viewer::step(std::vector<Cue>& cues) {
    const Events& events = playback_->step();
    keep_up();
    vantage_->witness(events, playback_->view(), cues);
}

void Viewer::seek(Tick moment) {
    playback_->seek(std::min(moment, bar_.end) - run_up);
    vantage_.reset();
    keep_up();
    std::vector<Cue> unheard;
    while (playback_->view().now < moment && !playback_->is_over()) {
        vantage_->feedback.advance(tick_seconds);
        step(unheard);
    }
    vantage_->camera.cut_to(playback_->view().players.front().position);
    owed_ = 0;
}

void Viewer::advance(float seconds, std::vector<Cue>& cues) {
    if (bar_.held) return;
    seconds = std::min(seconds, longest_frame) * bar_.pace;
    vantage_->feedback.advance(seconds);
    std::vector<Cue> unheard;
    for (owed_ += seconds; owed_ >= tick_seconds && !playback_->is_over(); owed_ -= tick_seconds)
        step(bar_.pace > loudest_pace ? unheard : cues);
    owed_ = std::min(owed_, tick_seconds);
    bar_.held = playback_->is_over();
}

void Viewer::grant(const Request& request) {
    if (request.intent == Intent::pace)
        bar_.pace = bar_.pace >= fastest_pace ? slowest_pace : 2 * bar_.pace;
    else if (request.intent == Intent::seek && request.along)
        seek(bar_.start + ticks(*request.along * (bar_.end - bar_.start).seconds()));
    else if (request.step != 0)
        seek(playback_->view().now + Tick{request.step * seek_step.count});
    else if (std::exchange(bar_.held, !bar_.held) && playback_->is_over())
        seek(bar_.start);
}

void Viewer::frame_up(const Settings& settings, float aspect, float seconds) {
    vantage_->frame_up(playback_->view(), playback_->terrain(), owed_ / tick_seconds, Gaze::follows_facing, settings,
                       aspect, seconds * std::max(bar_.pace, 1.0F));
}

Spectacle Viewer::spectacle(const Settings& settings) const {
    return {playback_->content(), playback_->stage(), playback_->terrain(),
            vantage_->frame(playback_->view(), owed_ / tick_seconds, settings)};
}

} // namespace totality
