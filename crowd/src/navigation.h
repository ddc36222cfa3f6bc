/// Decides which flow fields a crowd needs, and keeps them up to date.
#pragma once

#include "crowd.h"
#include "scene.h"

namespace tc {

/// None for a type that heads straight for its target.
inline std::optional<NavClass> nav_class_of(const TcBodyType& type, const Map& map) {
    if ((type.flags & TC_TYPE_IGNORES_FLOW) != 0 || type.radius > map.tile_size) return std::nullopt;
    return static_cast<NavClass>(((type.flags & TC_TYPE_FLIES) != 0 ? 1 : 0) +
                                 (2 * type.radius > map.tile_size ? 2 : 0));
}

/// The capacity must have a map.
[[nodiscard]] bool reserve_flow_fields(TcCrowd& crowd, const TcCapacity& capacity);
/// Reserves those that `update_flow_fields` will need.
[[nodiscard]] bool reserve_flow_fields(TcCrowd& crowd, const Scene& scene);

/// Updates the fields that a living body follows, and empties the others.
void update_flow_fields(TcCrowd& crowd, const Scene& scene);

} // namespace tc
