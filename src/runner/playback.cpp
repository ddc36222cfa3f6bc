#include "runner/playback.h"

#include "runner/snapshot.h"
#include "runner/track_soundness.h"

namespace totality {

Playback::Playback(Archive replay, const std::shared_ptr<const Content>& known)
    : replay_(std::move(replay)), content_(read_content(replay_, known)), setup_(read_setup(replay_, *content_)),
      terrain_(read_terrain(replay_, *content_)), headings_(read_headings(replay_)) {
    seek(start());
}

Footage Playback::read_reel(std::size_t reel) const {
    return replay_.read(Section::track, reel, [&](const Column& column) {
        Footage footage = unpack_track(column, *content_);
        check_footage(footage, *content_, stage(), terrain_.props.size(), setup_.characters.size());
        return footage;
    });
}

/// Only one thread reads the file at a time.
void Playback::load(std::size_t reel) {
    const bool is_ahead = ahead_.valid() && reel == reel_ + 1;
    if (!is_ahead) ahead_ = {};
    if (const std::size_t edition = std::ranges::count_if(std::span{headings_}.first(reel + 1), &ReelHeading::reloaded);
        edition != edition_) {
        const std::shared_ptr<const Content> content = read_content(replay_, {}, edition);
        setup_ = read_setup(replay_, *content, edition);
        terrain_ = read_terrain(replay_, *content, edition);
        content_ = content;
        edition_ = edition;
        events_.clear();
        standing_.clear();
        view_ = {};
    }
    footage_ = is_ahead ? ahead_.get() : read_reel(reel);
    reel_ = reel;
    if (reel + 1 < headings_.size() && !headings_[reel + 1].reloaded)
        ahead_ = std::async(std::launch::async, [this, reel] { return read_reel(reel + 1); });
}

void Playback::next_beat() {
    if (beat_ + 1 == footage_.beats.size()) {
        load(reel_ + 1);
        still_ = beat_ = 0;
        return;
    }
    ++beat_;
    if (footage_.stills[still_ + 1].beat == static_cast<int>(beat_) && !footage_.stills[++still_].standing.empty())
        standing_ = footage_.stills[still_].standing;
    const Beat& beat = footage_.beats[beat_];
    events_.insert(events_.end(), beat.events.begin(), beat.events.end());
    for (const Event& event : beat.events)
        if (const auto* hit = std::get_if<event::EnemyHit>(&event); hit != nullptr && !hit->over_time)
            hit_at_[hit->enemy.slot] = beat.now - Tick{1};
}

void Playback::show() {
    show_beat(footage_, still_, beat_, view_);
    for (std::size_t row = 0; row < view_.enemies.size(); ++row) {
        const auto hit = hit_at_.find(view_.enemies.handle[row].slot);
        const bool own = hit != hit_at_.end() && view_.enemies.handle[row] && hit->second >= view_.enemies.born[row];
        view_.enemies.hit_at[row] = own ? hit->second : long_ago;
    }
    if (!standing_.empty()) set_standing(terrain_, std::exchange(standing_, {}), content_->props);
}

const Events& Playback::step() {
    events_.clear();
    for (const Tick shown = view_.now; !is_over() && footage_.beats[beat_].now <= shown;) next_beat();
    show();
    return events_;
}

void Playback::seek(Tick moment) {
    const auto holder = std::ranges::lower_bound(headings_, std::min(moment, end()), {}, &ReelHeading::to);
    if (const std::size_t reel = holder - headings_.begin(); reel != reel_ || footage_.beats.empty()) load(reel);
    still_ = beat_ = 0;
    standing_ = footage_.stills.front().standing;
    hit_at_.clear();
    while (!is_over() && footage_.beats[beat_].now < moment) next_beat();
    events_.clear();
    show();
}

} // namespace totality
