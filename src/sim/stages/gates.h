/// Gates close behind a player who passes through, stay closed for a while, and then have a cooldown.
#pragma once

#include "sim/stages/stagehands.h"

namespace totality {

struct Gate {
    float came_from = 0; ///< 1 or -1 along the door's axis while a player is passing; otherwise 0
    Tick rises;
    Tick ready;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::came_from>("came_from"), field<&S::rises>("rises"), field<&S::ready>("ready")};
    }
};

void work_gates(std::span<Gate> gates, const RampartsDef& def, const Stagehands& hands);

} // namespace totality
