#include "game/replay_viewer.h"

#include "runner/replay_playback.h"

namespace totality {
namespace {

constexpr float min_replay_speed = 0.25F;
constexpr float max_replay_speed = 8;
constexpr float max_audible_replay_speed = 2;
constexpr Tick seek_step{10 * ticks_per_second};
constexpr Tick seek_preroll{30};

} // namespace

ReplayViewer::ReplayViewer(std::shared_ptr<Playback> playback)
    : playback_(std::move(playback)), bar_{playback_->start(), playback_->end(), playback_->bookmarks()} {
    seek(bar_.start);
}

void ReplayViewer::sync_content() {
    if (std::exchange(content_, playback_->content()) == playback_->content() && presentation_ &&
        presentation_->local_players().size() == playback_->view().players.size())
        return;
    presentation_.emplace(*content_, playback_->stage(), LocalPlayers::all(playback_->view().players.size()));
    presentation_->cut_to_primary_player(playback_->view());
}

void ReplayViewer::step(std::vector<Cue>& cues) {
    const Events& events = playback_->step();
    sync_content();
    presentation_->handle_events(events, playback_->view(), cues);
}

void ReplayViewer::seek(Tick target) {
    playback_->seek(std::min(target, bar_.end) - seek_preroll);
    presentation_.reset();
    sync_content();
    std::vector<Cue> discarded_cues;
    while (playback_->view().now < target && !playback_->is_over()) {
        presentation_->advance_effects(playback_->view(), tick_seconds);
        step(discarded_cues);
    }
    presentation_->cut_to_primary_player(playback_->view());
    clock_ = {};
}

void ReplayViewer::advance(float seconds, std::vector<Cue>& cues) {
    if (bar_.paused) return;
    play_for(seconds, cues);
    bar_.paused = playback_->is_over();
}

void ReplayViewer::play_for(float seconds, std::vector<Cue>& cues) {
    seconds = std::min(seconds, max_frame_seconds) * bar_.speed;
    presentation_->advance_effects(playback_->view(), seconds);
    std::vector<Cue> discarded_cues;
    clock_.advance(seconds, [&] {
        if (playback_->is_over()) return false;
        step(bar_.speed > max_audible_replay_speed ? discarded_cues : cues);
        return true;
    });
}

const Archive& ReplayViewer::archive() {
    return playback_->archive();
}

void ReplayViewer::toggle_pause() {
    if (std::exchange(bar_.paused, !bar_.paused) && playback_->is_over()) seek(bar_.start);
}

void ReplayViewer::cycle_speed() {
    bar_.speed = bar_.speed >= max_replay_speed ? min_replay_speed : 2 * bar_.speed;
}

void ReplayViewer::skip(int steps) {
    seek(playback_->view().now + Tick{steps * seek_step.count});
}

void ReplayViewer::update_camera(const Settings& settings, float aspect, float seconds) {
    presentation_->update_camera(playback_->view(), playback_->terrain(), clock_.interpolation(),
                                 CameraControl::follows_facing, settings, aspect, seconds * std::max(bar_.speed, 1.0F));
}

RenderScene ReplayViewer::render_scene(const Settings& settings) const {
    return {playback_->content(), playback_->stage_id(), playback_->terrain(),
            presentation_->frame(playback_->view(), clock_.interpolation(), settings)};
}

} // namespace totality
