#include "runner/replay_playback.h"

#include "runner/snapshot.h"
#include "runner/validate_track.h"

namespace totality {

Playback::Playback(Archive replay, const std::shared_ptr<const Content>& known)
    : replay_(std::move(replay)), content_(read_content(replay_, known)), config_(read_run_config(replay_, *content_)),
      terrain_(read_terrain(replay_, *content_)), headers_(read_chunk_headers(replay_)) {
    seek(start());
}

TrackChunk Playback::read_chunk(std::size_t chunk_index) const {
    return replay_.read(Section::track, chunk_index, *content_, [&](const Column& column) {
        TrackChunk track = unpack_track(column, *content_);
        validate_track(track, *content_, stage(), terrain_.props.size(), track.keyframes.front().view.players.size());
        return track;
    });
}

/// Only one thread reads the file at a time. A chunk that has not been read ahead is read here, so a failure to read
/// ahead is reported only if playback gets that far.
void Playback::load_chunk(std::size_t chunk_index) {
    read_ahead_.cancel();
    std::optional<TrackChunk> ready = std::exchange(next_track_, std::nullopt);
    if (const std::size_t content_revision =
            std::ranges::count_if(std::span{headers_}.first(chunk_index + 1), &ChunkHeader::reloaded);
        content_revision != content_revision_) {
        const std::shared_ptr<const Content> content = read_content(replay_, {}, content_revision);
        config_ = read_run_config(replay_, *content, content_revision);
        terrain_ = read_terrain(replay_, *content, content_revision);
        content_ = content;
        content_revision_ = content_revision;
        events_.clear();
        props_standing_.clear();
        view_ = {};
    }
    track_ = ready && chunk_index == chunk_index_ + 1 ? std::move(*ready) : read_chunk(chunk_index);
    chunk_index_ = chunk_index;
    if (chunk_index + 1 < headers_.size() && !headers_[chunk_index + 1].reloaded)
        read_ahead_.post([this, chunk_index] { next_track_ = read_chunk(chunk_index + 1); });
}

void Playback::next_frame() {
    if (frame_index_ + 1 == track_.frames.size()) {
        load_chunk(chunk_index_ + 1);
        keyframe_index_ = frame_index_ = 0;
        if (!headers_[chunk_index_].restarts) return;
        events_.clear(); // they may name a player who is no longer there
        props_standing_ = track_.keyframes.front().props_standing;
        return;
    }
    ++frame_index_;
    if (track_.keyframes[keyframe_index_ + 1].frame_index == static_cast<int>(frame_index_) &&
        !track_.keyframes[++keyframe_index_].props_standing.empty())
        props_standing_ = track_.keyframes[keyframe_index_].props_standing;
    const TickFrame& frame = track_.frames[frame_index_];
    events_.insert(events_.end(), frame.events.begin(), frame.events.end());
    for (const Event& event : frame.events)
        if (const auto* hit = std::get_if<event::EnemyHit>(&event); hit != nullptr && !hit->over_time)
            hit_at_[hit->enemy.slot] = frame.now - Tick{1};
}

void Playback::update_view() {
    interpolate_view(track_, keyframe_index_, frame_index_, view_);
    for (std::size_t row = 0; row < view_.enemies.size(); ++row) {
        const auto hit = hit_at_.find(view_.enemies.handle[row].slot);
        const bool own =
            hit != hit_at_.end() && view_.enemies.handle[row] && hit->second >= view_.enemies.spawned_at[row];
        view_.enemies.hit_at[row] = own ? hit->second : long_ago;
    }
    if (!props_standing_.empty()) set_standing(terrain_, std::exchange(props_standing_, {}), content_->props);
}

const Events& Playback::step() {
    events_.clear();
    for (const Tick shown = view_.now; !is_over() && track_.frames[frame_index_].now <= shown;) next_frame();
    update_view();
    return events_;
}

void Playback::seek(Tick target) {
    const auto containing = std::ranges::lower_bound(headers_, std::min(target, end()), {}, &ChunkHeader::to);
    if (const std::size_t chunk_index = containing - headers_.begin();
        chunk_index != chunk_index_ || track_.frames.empty())
        load_chunk(chunk_index);
    keyframe_index_ = frame_index_ = 0;
    props_standing_ = track_.keyframes.front().props_standing;
    hit_at_.clear();
    while (!is_over() && track_.frames[frame_index_].now < target) next_frame();
    events_.clear();
    update_view();
}

} // namespace totality
