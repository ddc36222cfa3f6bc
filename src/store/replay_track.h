/// A replay's track: the recorded data that playback draws, independent of the simulation's rules. It stores events and
/// players at every step, and everything else in keyframes.
#pragma once

#include "content/content.h"
#include "platform/jobs.h"
#include "protocol/event.h"
#include "protocol/view.h"
#include "schema/column.h"

namespace totality {

/// The maximum number of steps between keyframes.
constexpr int max_keyframe_interval = 6;
/// A keyframe stores this many of the nearest enemies individually. The rest are counted per grid cell.
constexpr std::size_t max_tracked_enemies = 2000;

struct PlayerSample {
    Vec2 position;
    float facing = 0;
    float health = 0;
    float mana = 0;
    bool dashing = false;
    Tick hurt_at;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::position>("position", quantized_fine),
                          field<&S::facing>("facing", {.quantum = 1.0F / 64}),
                          field<&S::health>("health", quantized_fine),
                          field<&S::mana>("mana", {.quantum = 1}),
                          field<&S::dashing>("dashing"),
                          field<&S::hurt_at>("hurt_at")};
    }
};

/// The players and events after one step. A step that answers an offer does not advance time.
struct TickFrame {
    Tick now;
    std::vector<PlayerSample> players;
    Events events;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::now>("now"), field<&S::players>("players"), field<&S::events>("events")};
    }
};

constexpr float finest_crowd_cell = 2;

/// The number of untracked enemies in one grid cell.
struct CrowdCell {
    Vec2 corner;
    Id<EnemyDef> kind; ///< the kind of any one of them
    int count = 0;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::corner>("corner", quantized_coarse), field<&S::kind>("kind", required_field),
                          field<&S::count>("count")};
    }
};

struct Keyframe {
    int frame_index = 0;
    View view;
    std::vector<CrowdCell> crowd_cells;
    float cell_size = finest_crowd_cell;
    std::vector<std::uint8_t> props_standing; ///< indexed by prop; empty if nothing has changed

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::frame_index>("beat"), field<&S::view>("view"), field<&S::crowd_cells>("throngs"),
                          field<&S::cell_size>("cell_size", {.min = finest_crowd_cell, .max = 64}),
                          field<&S::props_standing>("standing")};
    }
};

/// A part of a run that can be played back on its own. Its first frame is the state before the chunk's first step. Its
/// first and last frames have keyframes.
struct TrackChunk {
    std::vector<TickFrame> frames;
    std::vector<Keyframe> keyframes;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::frames>("beats", required_field), field<&S::keyframes>("stills", required_field)};
    }
};

/// `into` must outlive the job.
JobStep pack_track_in_steps(TrackChunk chunk, Column& into);
/// The type that it stores.
const Type& stored_track_type();

/// In the result, each `step` points toward the next keyframe, and every keyframe has an explored map. Throws
/// `CorruptData`.
TrackChunk unpack_track(const Column& column, const Content& content);

/// Builds the view at a frame between the given keyframe and the next. The caller fills in enemies' `hit_at`.
void interpolate_view(const TrackChunk& chunk, std::size_t keyframe_index, std::size_t frame_index, View& view);

} // namespace totality
