/// Plays a replay back from its track. It does not run the simulation, so rule changes cannot break it.
#pragma once

#include "runner/recorder.h"

#include <future>
#include <unordered_map>

namespace totality {

/// Opening, stepping and seeking all throw BadFile.
class Playback {
public:
    explicit Playback(Archive replay, const std::shared_ptr<const Content>& known = {});
    Playback(const Playback&) = delete;
    Playback& operator=(const Playback&) = delete;

    /// Advances one tick. The events are valid until the next call.
    const Events& step();
    void seek(Tick moment);

    /// The content, stage and terrain change when playback crosses a recorded content reload.
    const std::shared_ptr<const Content>& content() const { return content_; }
    const StageDef& stage() const { return content_->stages[setup_.stage]; }
    const Terrain& terrain() const { return terrain_; }
    const View& view() const { return view_; }

    Tick start() const { return headings_.front().from; }
    Tick end() const { return headings_.back().to; }
    bool is_over() const { return reel_ + 1 == headings_.size() && beat_ + 1 == footage_.beats.size(); }
    std::vector<Bookmark> bookmarks() const { return bookmarks_in(headings_); }

private:
    Footage read_reel(std::size_t reel) const;
    void load(std::size_t reel);
    void next_beat();
    void show();

    Archive replay_;
    std::shared_ptr<const Content> content_;
    Setup setup_;
    Terrain terrain_;
    std::vector<ReelHeading> headings_;

    Footage footage_;
    std::size_t reel_ = 0;
    std::size_t edition_ = 0;
    std::size_t still_ = 0;
    std::size_t beat_ = 0;
    std::vector<std::uint8_t> standing_;
    std::unordered_map<std::uint32_t, Tick> hit_at_; ///< by slot
    Events events_;
    View view_;
    std::future<Footage> ahead_; ///< the next chunk; declared last so that it finishes before the members it reads
};

} // namespace totality
