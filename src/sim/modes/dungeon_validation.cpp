/// Validates the dungeon of a stored run, and the dungeon view of a replay.
#include "schema/validate.h"
#include "sim/modes/dungeon_mode.h"

namespace totality {
namespace {

/// A room's interactables must match those that its definition creates.
void validate_room(const RoomState& room_state, const Room& room, std::size_t number, const Content& content,
                   const Terrain& terrain) {
    require_valid(terrain.contains(room.middle), "room {} is centred on tile ({}, {}), outside the map", number,
                  room.middle.x, room.middle.y);
    require_valid(terrain.extent().expanded(1).contains(room.entry),
                  "the entry of room {} is at ({}, {}), outside the map", number, room.entry.x, room.entry.y);
    for (const Rect& bounds : {room.bounds, room.parent ? room.corridor : room.bounds})
        require_valid(std::min(bounds.size().x, bounds.size().y) >= 2,
                      "room {} or its corridor is {} by {} m; the minimum is 2 by 2", number, bounds.size().x,
                      bounds.size().y);
    Random any;
    const std::vector<Interactable> planned = make_room_state(room, content.rooms[room.kind], any).interactables;
    require_valid(room_state.interactables.size() >= planned.size(),
                  "room {} has {} interactables; expected at least {}", number, room_state.interactables.size(),
                  planned.size());
    for (std::size_t i = 0; i < room_state.interactables.size(); ++i) {
        const Interactable& interactable = room_state.interactables[i];
        require_valid(i < planned.size()
                          ? interactable.kind == planned[i].kind && interactable.position == planned[i].position
                          : interactable.kind == InteractableKind::stairs,
                      "interactable {} of room {}, at ({}, {}), does not match the room's definition", i, number,
                      interactable.position.x, interactable.position.y);
        require_valid(!interactable.offer || interactable.offer.as<PickupDef>(),
                      "interactable {} of room {} sells id {:#x}, which is not a pickup", i, number,
                      interactable.offer.bits);
    }
}

} // namespace

void DungeonMode::validate(const Def& def, const ModeValidation& run) const {
    const Terrain& terrain = run.terrain;
    require_valid(room_states.size() == rooms.size() && is_valid_index(current_room.index, rooms),
                  "the party is in room {}, but there are {} rooms and {} room states", current_room.index,
                  rooms.size(), room_states.size());
    validate_wave(wave);
    for (std::size_t i = 0; i < rooms.size(); ++i) {
        const Room& each = rooms[i];
        const RoomDef& room_def = run.content.rooms[each.kind];
        require_valid(is_valid_index(each.floor, def.floors) && is_valid_index(each.depth, rooms),
                      "room {} has floor {} and depth {}, one of which is out of range", i, each.floor, each.depth);
        require_valid(each.parent ? each.parent.index < i && is_valid_index(each.door.index, terrain.doors) &&
                                        is_valid_index(each.parent_door.index, terrain.doors) &&
                                        is_valid_index(each.patrol_route.index, terrain.routes)
                                  : !each.door,
                      "room {} has an invalid connection: parent {}, doors {} and {}, patrol route {}", i,
                      each.parent.index, each.door.index, each.parent_door.index, each.patrol_route.index);
        require_valid(!each.spawn_points.empty() ||
                          (room_def.count[1] == 0 && (current_room.index != i || wave.total == 0)),
                      "room {} has enemies but no spawn points", i);
        validate_room(room_states[i], each, i, run.content, terrain);
        require_valid(std::ranges::count(room_states[i].interactables, InteractableKind::stairs, &Interactable::kind) ==
                              0 ||
                          std::ranges::count(rooms, each.floor + 1, &Room::floor) > 0,
                      "room {} has stairs, but floor {} has no rooms", i, each.floor + 1);
    }
}

void DungeonMode::validate_view(const Def& def, const View& view) {
    const auto& status = std::get<DungeonView>(view.mode.status);
    require_valid(is_valid_index(status.floor, def.floors) && is_valid_index(status.room, view.mode.rooms),
                  "the party is in room {} of floor {}, which does not exist", status.room, status.floor);
}

} // namespace totality
