/// Generates the map for Dungeon mode. Each floor is a tree of rooms, joined by corridors with a door at each end.
#pragma once

#include "world/terrain.h"

namespace totality {

struct Room {
    Id<RoomDef> kind;
    int floor = 0;
    int depth = 0; ///< rooms between it and the first floor's entrance
    Tile middle;
    Rect bounds;

    // A floor's entrance has none of these.
    Id<Room> parent;
    Id<Door> parent_door;
    Id<Door> door;
    Rect corridor; ///< between the two doors
    Id<Waypoints> patrol_route;

    Vec2 entry;                     ///< where the party is placed on entering
    std::vector<Vec2> spawn_points; ///< at the room's edges and behind cover, away from the entry

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::kind>("plan", required_field),
                          field<&S::floor>("floor"),
                          field<&S::depth>("depth"),
                          field<&S::middle>("middle"),
                          field<&S::bounds>("ground"),
                          field<&S::parent>("parent"),
                          field<&S::parent_door>("parents_door"),
                          field<&S::door>("door"),
                          field<&S::corridor>("corridor"),
                          field<&S::patrol_route>("beat"),
                          field<&S::entry>("entry"),
                          field<&S::spawn_points>("lairs")};
    }
};

struct DungeonLayout {
    Terrain terrain;         ///< with every door open
    std::vector<Room> rooms; ///< grouped by floor; each comes after its parent
};

/// How far inside a door the party is placed after passing it, in metres.
constexpr float door_entry_depth = 1.6F;

DungeonLayout generate_dungeon(const StageDef& stage, const DungeonDef& mode, const Content& content,
                               std::uint64_t seed);

} // namespace totality
