/// Dungeon mode's part of a View.
#pragma once

#include "core/tick.h"
#include "schema/field.h"

namespace totality {

struct DungeonView {
    static constexpr std::string_view variant_name = "descent";

    int floor = 0;
    int room = 0; ///< index into the mode view's rooms: the party is in this room or its corridor
    bool in_corridor = false;
    int enemies_left = 0; ///< keeping the doors closed, including those not yet spawned
    Tick timer_left;      ///< of a timed switch

    void extrapolate(float /*elapsed_ticks*/) {}

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::floor>("floor"), field<&S::room>("room"), field<&S::in_corridor>("in_corridor"),
                          field<&S::enemies_left>("foes"), field<&S::timer_left>("clock")};
    }
};

} // namespace totality
