#include "sim/combat/break_props.h"

#include <algorithm>

namespace totality {

void break_props(Terrain& terrain, const Capsule& shape, const Catalog<PropDef>& defs, Events& events) {
    // A door opens and closes as a unit, so its props are never broken, even if they are breakable.
    const auto is_door_prop = [&](std::ptrdiff_t index) {
        return std::ranges::any_of(terrain.doors, [&](const Door& door) {
            return index >= door.first_prop && index < door.first_prop + door.width;
        });
    };
    for (std::ptrdiff_t i = 0; i < std::ssize(terrain.props); ++i) {
        const Prop& prop = terrain.props[i];
        if (!prop.standing || !defs[prop.kind].breakable ||
            !overlaps_disc(shape, prop.centre(), prop.bounding_radius()) || is_door_prop(i))
            continue;
        events.emplace_back(event::PropBroken{prop.kind, prop.centre()});
        remove_prop(terrain, i);
    }
}

} // namespace totality
