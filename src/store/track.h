/// What a replay shows, whatever has become of the rules: Events and players at every step, and the rest in stills.
#pragma once

#include "content/content.h"
#include "protocol/event.h"
#include "protocol/view.h"
#include "schema/column.h"

namespace totality {

/// Stills are at most this many steps apart.
constexpr int steps_a_still = 6;
/// A still has this many of the nearest enemies; the rest are counted by the cell.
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

/// After one step. One that answers an offer takes no time.
struct Beat {
    Tick now;
    std::vector<Stance> players;
    Events events;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::now>("now"), field<&S::players>("players"), field<&S::events>("events")};
    }
};

/// Enemies too many to follow, in one cell of a grid.
struct Throng {
    static constexpr float cell = 2;

    Vec2 corner;
    Id<EnemyDef> kind; ///< of one of them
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
    std::vector<std::uint8_t> standing; ///< by prop; empty where nothing has changed

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::beat>("beat"), field<&S::view>("view"), field<&S::throngs>("throngs"),
                          field<&S::standing>("standing")};
    }
};

/// A stretch of a run that can be shown by itself. Its first beat is how things stood before it, and its first and
/// last beats have stills.
struct Footage {
    std::vector<Beat> beats;
    std::vector<Still> stills;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::beats>("beats", given), field<&S::stills>("stills", given)};
    }
};

/// Leaves the nearest enemies in the still's view, and counts the others into throngs.
void thin_out(Still& still);

Column pack_track(Footage footage);
/// Of what that packs.
const Type& stored_track_type();

/// In what it gives, each `step` leads on to the next still, and every still has a chart. Throws Unsound.
Footage unpack_track(const Column& column, const Content& content);

/// The view at a beat, between the still that is given and the next. Enemies' `hit_at` is left to the caller.
void show_beat(const Footage& footage, std::size_t still, std::size_t beat, View& view);

} // namespace totality
