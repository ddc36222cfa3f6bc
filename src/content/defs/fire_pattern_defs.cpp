#include "content/defs/fire_pattern_defs.h"

#include "core/tick.h"
#include "core/trig.h"

namespace totality {

float shot_angle(const FirePattern& pattern, int shot, int count) {
    if (std::holds_alternative<pattern::Ring>(pattern))
        return tau * static_cast<float>(shot) / static_cast<float>(count);
    const auto* fan = std::get_if<pattern::Fan>(&pattern);
    const int straight = (count - 1) / 2;
    return fan != nullptr && count > 1
               ? radians(fan->spread) * static_cast<float>(shot - straight) / static_cast<float>(count - 1)
               : 0;
}

float shot_interval(const FirePattern& pattern, int count, float cooldown) {
    const auto* burst = std::get_if<pattern::Burst>(&pattern);
    const float spare = std::max(cooldown - 2 * tick_seconds, 0.0F); // the last shot fires before the next use
    return burst != nullptr && count > 1 ? std::min(burst->gap, spare / static_cast<float>(count - 1)) : 0;
}

} // namespace totality
