/// Makes the map of a Descent. Each floor is a tree of rooms, joined by corridors with a door at each end.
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
    Rect corridor; ///< between those two
    Id<Waypoints> beat;

    Vec2 entry;              ///< where the party stands on coming in
    std::vector<Vec2> lairs; ///< where enemies may appear: at its edges and behind cover, well away from the entry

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
    std::vector<Room> rooms; ///< floor by floor, and each after its parent
};

/// How far within a door the party stands on passing it.
constexpr float threshold_depth = 1.6F;

Dungeon generate_dungeon(const StageDef& stage, const stage_kind::Descent& descent, const Content& content,
                         std::uint64_t seed);

} // namespace totality
