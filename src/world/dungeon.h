/// Generates the map for Dungeon mode. Each floor is a tree of rooms, joined by corridors with a door at each end.
#pragma once

#include "world/terrain.h"

namespace totality {

struct Room {
    Id<RoomDef> plan;
    int floor = 0;
    int depth = 0; ///< rooms between it and the first floor's entrance
    Tile middle;
    Rect ground;

    // A floor's entrance has none of these.
    Id<Room> parent;
    Id<Door> parents_door;
    Id<Door> door;
    Rect corridor; ///< between the two doors
    Id<Waypoints> beat;

    Vec2 entry;              ///< where the party is placed on entering
    std::vector<Vec2> lairs; ///< at the room's edges and behind cover, away from the entry

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::plan>("plan", given),
                          field<&S::floor>("floor"),
                          field<&S::depth>("depth"),
                          field<&S::middle>("middle"),
                          field<&S::ground>("ground"),
                          field<&S::parent>("parent"),
                          field<&S::parents_door>("parents_door"),
                          field<&S::door>("door"),
                          field<&S::corridor>("corridor"),
                          field<&S::beat>("beat"),
                          field<&S::entry>("entry"),
                          field<&S::lairs>("lairs")};
    }
};

struct Dungeon {
    Terrain terrain;         ///< with every door open
    std::vector<Room> rooms; ///< grouped by floor; each comes after its parent
};

/// How far inside a door the party is placed after passing it, in metres.
constexpr float threshold_depth = 1.6F;

Dungeon generate_dungeon(const StageDef& stage, const stage_kind::Descent& descent, const Content& content,
                         std::uint64_t seed);

} // namespace totality
