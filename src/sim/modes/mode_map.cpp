#include "sim/modes/mode_map.h"

#include "sim/modes/fog_of_war.h"

namespace totality {

void ModeMap::open_door(Id<Door> id) {
    const Door& door = terrain_.doors[id.index];
    if (!terrain_.is_closed(door)) return;
    set_door(terrain_, door, false, props_);
    emit_world_event(events_, WorldEventKind::door_opened, door.centre);
}

void ModeMap::close_door(Id<Door> id, ModeEnemies& enemies) {
    const Door& door = terrain_.doors[id.index];
    if (terrain_.is_closed(door)) return;
    set_door(terrain_, door, true, props_);
    emit_world_event(events_, WorldEventKind::door_closed, door.centre);
    enemies.clear_doorway(door);
}

void ModeMap::reveal(Vec2 centre, float radius) {
    reveal_area(explored_map_, centre, radius);
}

} // namespace totality
