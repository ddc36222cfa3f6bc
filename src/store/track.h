/// A replay's track: the recorded data that playback draws, independent of the simulation's rules. It stores events and
/// players at every step, and everything else in keyframes.
#pragma once

#include "content/content.h"
#include "protocol/event.h"
#include "protocol/view.h"
#include "schema/column.h"

namespace totality {

/// The maximum number of steps between keyframes.
constexpr int steps_a_still = 6;
/// A keyframe stores this many of the nearest enemies individually. The rest are counted per grid cell.
constexpr std::size_t most_followed = 2000;

struct Stance {
    Vec2 position;
    float facing = 0;
    float health = 0;
    float mana = 0;
    bool dashing = false;
    Tick hurt_at;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::position>("position", fine), field<&S::facing>("facing", {.grain = 1.0F / 64}),
                          field<&S::health>("health", fine),     field<&S::mana>("mana", {.grain = 1}),
                          field<&S::dashing>("dashing"),         field<&S::hurt_at>("hurt_at")};
    }
};

/// The players and events after one step. A step that answers an offer does not advance time.
struct Beat {
    Tick now;
    std::vector<Stance> players;
    Events events;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::now>("now"), field<&S::players>("players"), field<&S::events>("events")};
    }
};

/// The number of untracked enemies in one grid cell.
struct Throng {
    static constexpr float cell = 2;

    Vec2 corner;
    Id<EnemyDef> kind; ///< the kind of any one of them
    int count = 0;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::corner>("corner", coarse), field<&S::kind>("kind", given),
                          field<&S::count>("count")};
    }
};

struct Still {
    int beat = 0;
    View view;
    std::vector<Throng> throngs;
    std::vector<std::uint8_t> standing; ///< indexed by prop; empty if nothing has changed

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::beat>("beat"), field<&S::view>("view"), field<&S::throngs>("throngs"),
                          field<&S::standing>("standing")};
    }
};

/// A part of a run that can be played back on its own. Its first frame is the state before the chunk's first step. Its
/// first and last frames have keyframes.
struct Footage {
    std::vector<Beat> beats;
    std::vector<Still> stills;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::beats>("beats", given), field<&S::stills>("stills", given)};
    }
};

/// Keeps the nearest enemies in the keyframe's view, and counts the rest into crowd cells.
void thin_out(Still& still);

Column pack_track(Footage footage);
/// The type that `pack_track` stores.
const Type& stored_track_type();

/// In the result, each `step` points toward the next keyframe, and every keyframe has an explored map. Throws
/// `Unsound`.
Footage unpack_track(const Column& column, const Content& content);

/// Builds the view at a frame between the given keyframe and the next. The caller fills in enemies' `hit_at`.
void show_beat(const Footage& footage, std::size_t still, std::size_t beat, View& view);

} // namespace totality
