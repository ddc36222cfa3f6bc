/// Plays a replay back from its track. It does not run the simulation, so rule changes cannot break it.
#pragma once

#include "platform/jobs.h"
#include "runner/replay_recorder.h"

#include <unordered_map>

namespace totality {

/// Opening, stepping and seeking all throw `FileError`.
class Playback {
public:
    explicit Playback(Archive replay, const std::shared_ptr<const Content>& known = {});
    Playback(const Playback&) = delete;
    Playback& operator=(const Playback&) = delete;
    ~Playback() { read_ahead_.cancel(); }

    /// Advances one tick. The events are valid until the next call.
    const Events& step();
    void seek(Tick target);

    /// The content, stage and terrain change when playback crosses a recorded content reload.
    const std::shared_ptr<const Content>& content() const { return content_; }
    Id<StageDef> stage_id() const { return config_.stage; }
    const StageDef& stage() const { return content_->stages[config_.stage]; }
    const Terrain& terrain() const { return terrain_; }
    const View& view() const { return view_; }

    /// Waits for the read-ahead, which uses the same file.
    const Archive& archive() {
        read_ahead_.finish();
        return replay_;
    }

    Tick start() const { return headers_.front().from; }
    Tick end() const { return headers_.back().to; }
    bool is_over() const { return chunk_index_ + 1 == headers_.size() && frame_index_ + 1 == track_.frames.size(); }
    std::vector<Bookmark> bookmarks() const { return bookmarks_in(headers_); }

private:
    TrackChunk read_chunk(std::size_t chunk_index) const;
    void load_chunk(std::size_t chunk_index);
    void next_frame();
    void update_view();

    Archive replay_;
    std::shared_ptr<const Content> content_;
    RunConfig config_;
    Terrain terrain_;
    std::vector<ChunkHeader> headers_;

    TrackChunk track_;
    std::size_t chunk_index_ = 0;
    std::size_t content_revision_ = 0;
    std::size_t keyframe_index_ = 0;
    std::size_t frame_index_ = 0;
    std::vector<std::uint8_t> props_standing_;
    std::unordered_map<std::uint32_t, Tick> hit_at_; ///< by slot
    Events events_;
    View view_;
    std::optional<TrackChunk> next_track_; ///< written by the read-ahead job
    JobQueue read_ahead_;
};

} // namespace totality
