/// Notices when a large horde takes longer to simulate than this machine has.
#pragma once

#include "core/tick.h"

#include <optional>
#include <utility>
#include <vector>

namespace totality {

class PaceMonitor {
public:
    /// Call after each tick, with the real time that it took.
    void add_tick(float milliseconds, int enemies);

    /// The size of horde that this machine could keep up with, once it has fallen behind for a few seconds. Each
    /// suggestion is returned once, and no other follows unless the horde is then made smaller.
    std::optional<int> take_suggestion() { return std::exchange(suggestion_, std::nullopt); }

private:
    std::vector<float> times_;
    std::optional<int> suggestion_;
    std::optional<int> awaited_size_;
};

} // namespace totality
