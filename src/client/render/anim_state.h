/// A character's animation state. It exists only in the client.
#pragma once

#include "content/content.h"
#include "protocol/view.h"

namespace totality {

struct AnimState {
    std::uint32_t generation = 0;
    Vec2 facing{1, 0};
    float clock = 0;
    float stride = 0;
    float lean = 0;
    float wind_up = 0;
    Tick flashed_at{-1000};

    /// Follows the enemy in a row of the view. `tempo` is its model's. The clock stops while the enemy is immobilised.
    void advance(const View& view, std::size_t row, const Content& content, float tempo, float seconds);
};

} // namespace totality
