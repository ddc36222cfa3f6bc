/// What a game mode may do to the map once it is generated: open and close doors, and lift the fog.
#pragma once

#include "protocol/explored_map.h"
#include "sim/modes/mode_enemies.h"

namespace totality {

class ModeMap {
public:
    ModeMap(Terrain& terrain, ExploredMap& explored_map, const Catalog<PropDef>& props, Events& events)
        : terrain_(terrain), explored_map_(explored_map), props_(props), events_(events) {}

    const Terrain& terrain() const { return terrain_; }

    void open_door(Id<Door> id);
    /// Pushes any enemies out of the doorway.
    void close_door(Id<Door> id, ModeEnemies& enemies);
    void reveal(Vec2 centre, float radius);

private:
    Terrain& terrain_;
    ExploredMap& explored_map_;
    const Catalog<PropDef>& props_;
    Events& events_;
};

} // namespace totality
