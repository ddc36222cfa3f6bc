/// Chooses where a bot wants to go. Each game mode has its own goals.
#pragma once

#include "protocol/view.h"
#include "world/terrain.h"

namespace totality {

struct Errand {
    Vec2 goal;
    float leeway = 0;   ///< the distance within which the bot has arrived
    bool exact = false; ///< when not threatened, the bot walks straight there and stops
    Vec2 via;           ///< the next corner on the way there

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::goal>("goal"), field<&S::leeway>("leeway"), field<&S::exact>("exact"),
                          field<&S::via>("via")};
    }
};

/// The state that a bot may read.
struct Outlook {
    const View& view;
    const PlayerView& self;
    const Content& content;
    const Terrain& terrain;
    bool minds_shrines = true;

    bool sees(Vec2 point) const;
    float health() const { return self.health / self.most_health; }

    /// Replaces `goal` with `other` if that is nearer.
    void consider(std::optional<Errand>& errand, const Errand& other) const {
        if (!errand || distance(self.position, other.goal) < distance(self.position, errand->goal)) errand = other;
    }
};

/// The nearest precious pickup or, if the bot is healthy and no boss is present, the nearest lit shrine.
std::optional<Errand> errand_in(const EclipseView& eclipse, const Outlook& outlook);

/// Clears, solves and loots the current room, then explores the floor, leaving the boss for last.
std::optional<Errand> errand_in(const DescentView& descent, const Outlook& outlook);

/// Recovering the objective comes first. Between waves the bot gathers and brews; otherwise it guards the base.
std::optional<Errand> errand_in(const VigilView& vigil, const Outlook& outlook);

} // namespace totality
