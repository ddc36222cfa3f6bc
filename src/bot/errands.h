/// What a bot leaves a safe spot for. Each kind of stage has errands of its own.
#pragma once

#include "protocol/view.h"
#include "world/terrain.h"

namespace totality {

struct Errand {
    Vec2 goal;
    float leeway = 0;   ///< this near, it has arrived
    bool exact = false; ///< while nothing threatens, it walks straight there and stands still
    Vec2 via;           ///< the next corner on the way there

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::goal>("goal"), field<&S::leeway>("leeway"), field<&S::exact>("exact"),
                          field<&S::via>("via")};
    }
};

/// What a bot knows.
struct Outlook {
    const View& view;
    const PlayerView& self;
    const Content& content;
    const Terrain& terrain;
    bool minds_shrines = true;

    bool sees(Vec2 point) const;
    float health() const { return self.health / self.most_health; }

    /// Keeps the nearer of two errands.
    void consider(std::optional<Errand>& errand, const Errand& other) const {
        if (!errand || distance(self.position, other.goal) < distance(self.position, errand->goal)) errand = other;
    }
};

/// The nearest precious pickup; or, while it is in good health and no boss is about, the nearest lit shrine.
std::optional<Errand> errand_in(const EclipseView& eclipse, const Outlook& outlook);

/// It clears the room, solves it and takes what is there; then it explores the floor, and meets the boss last.
std::optional<Errand> errand_in(const DescentView& descent, const Outlook& outlook);

/// The Ember comes first. In quiet times it gathers and brews, and otherwise it guards the hearth.
std::optional<Errand> errand_in(const VigilView& vigil, const Outlook& outlook);

} // namespace totality
