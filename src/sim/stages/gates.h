/// A gate drops behind a player who passes through it, holds for a while, and then must rest.
#pragma once

#include "sim/stages/stagehands.h"

namespace totality {

struct Gate {
    float came_from = 0; ///< 1 or -1 along the door's way through, while a player is passing
    Tick rises;
    Tick ready;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::came_from>("came_from"), field<&S::rises>("rises"), field<&S::ready>("ready")};
    }
};

void work_gates(std::span<Gate> gates, const RampartsDef& def, const Stagehands& hands);

} // namespace totality
