/// Gates close behind a player who passes through, stay closed for a while, and then have a cooldown.
#pragma once

#include "sim/modes/mode_map.h"

namespace totality {

struct Gate {
    float entry_side = 0; ///< 1 or -1 along the door's axis while a player is passing; otherwise 0
    Tick opens_at;
    Tick ready_at;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::entry_side>("came_from"), field<&S::opens_at>("rises"),
                          field<&S::ready_at>("ready")};
    }
};

void update_gates(std::span<Gate> gates, const PartitionWallsDef& def, std::span<const Player> players, Tick now,
                  ModeMap& map, ModeEnemies& enemies);

} // namespace totality
