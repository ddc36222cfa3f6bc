/// Where a bot wants to go, and what it may read to decide. Each game mode has its own goals, in bot/modes.
#pragma once

#include "protocol/view.h"
#include "world/terrain.h"

namespace totality {

struct BotGoal {
    Vec2 position;
    float tolerance = 0; ///< the distance within which the bot has arrived
    bool exact = false;  ///< when not threatened, the bot walks straight there and stops
    Vec2 via;            ///< the next corner on the way there

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::position>("goal"), field<&S::tolerance>("leeway"), field<&S::exact>("exact"),
                          field<&S::via>("via")};
    }
};

/// The state that a bot may read.
struct BotContext {
    const View& view;
    const PlayerView& self;
    const Content& content;
    const Terrain& terrain;
    bool visits_shrines = true;

    bool sees(Vec2 point) const;
    float health_fraction() const { return self.health / self.max_health; }

    /// False for a pickup that the bot cannot afford, or that stays however often it is used.
    bool can_take(const PickupView& pickup) const;

    /// Replaces `goal` with `other` if that is nearer.
    void consider(std::optional<BotGoal>& goal, const BotGoal& other) const {
        if (!goal || distance(self.position, other.position) < distance(self.position, goal->position)) goal = other;
    }
};

} // namespace totality
