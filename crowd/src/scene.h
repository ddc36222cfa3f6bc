/// A checked `TcStep`, in the form that the parts of a step read.
#pragma once

#include "map.h"

#include <optional>
#include <span>

namespace tc {

struct Scene {
    std::optional<Map> map;
    std::span<const TcTarget> targets;
    std::array<Vec2, TC_MAX_TARGETS> chased_positions{}; ///< of the targets that are not ignored
    std::array<std::uint8_t, TC_MAX_TARGETS> chased_targets{};
    std::size_t chased_count = 0;

    explicit Scene(const TcStep& step) : targets(step.targets, step.target_count) {
        if (step.map != nullptr) map.emplace(*step.map);
        for (std::size_t i = 0; i < targets.size(); ++i) {
            if (targets[i].ignored) continue;
            chased_positions[chased_count] = targets[i].position;
            chased_targets[chased_count++] = static_cast<std::uint8_t>(i);
        }
    }

    std::span<const Vec2> chased() const { return {chased_positions.data(), chased_count}; }
};

inline bool is_valid(const TcStep* step) {
    return step != nullptr && (step->map == nullptr || is_valid(step->map)) && step->target_count <= TC_MAX_TARGETS &&
           (step->targets != nullptr || step->target_count == 0) &&
           std::all_of(step->targets, step->targets + step->target_count, [](const TcTarget& target) {
               return is_position(target.position) && is_within(target.velocity, 1e9F) &&
                      in_range(target.radius, 0, 1000);
           });
}

} // namespace tc
