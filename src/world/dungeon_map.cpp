#include "world/dungeon_map.h"

#include "core/random.h"
#include "world/collision.h"
#include "world/dungeon_floor_plan.h"
#include "world/level_layout.h"

namespace totality {
namespace {

Tile half_size_of(const RoomDef& room) {
    return {room.width() / 2, room.depth() / 2};
}

/// Tiles from a room's middle to its wall.
int distance_to_wall(const RoomDef& room, Tile dir) {
    return (dir.x != 0 ? half_size_of(room).x : half_size_of(room).y) + 1;
}

Rect rect_between(Tile a, Tile b) {
    return {Tile{std::min(a.x, b.x), std::min(a.y, b.y)}.offset(),
            Tile{std::max(a.x, b.x) + 1, std::max(a.y, b.y) + 1}.offset()};
}

Id<PropDef> prop_for(RoomSymbol symbol, const FloorDef& floor) {
    switch (symbol) {
        case RoomSymbol::pillar: return floor.pillar;
        case RoomSymbol::cover: return floor.cover;
        case RoomSymbol::pit: return floor.pit;
        case RoomSymbol::ornament: return floor.ornament;
        default: return floor.wall;
    }
}

struct FloorCarver {
    const Content& content;
    const FloorDef& floor;
    DungeonLayout& dungeon;
    Terrain& terrain = dungeon.terrain;

    void carve_room(const Room& room) const {
        content.rooms[room.kind].each_tile([&](int x, int y, RoomSymbol symbol) {
            const Tile tile = room.middle + Tile{x, y};
            terrain.heights.edit()[terrain.index(tile)] = 0;
            terrain.flooded.edit()[terrain.index(tile)] = symbol == RoomSymbol::water ? 1 : 0;
            if (is_obstacle(symbol)) place_prop(terrain, {prop_for(symbol, floor), tile}, content.props);
        });
    }

    void carve_corridor(Room& room, const Room& parent, Tile dir) const {
        const Tile across{std::abs(dir.y), std::abs(dir.x)};
        const Tile lateral = across * (door_width / 2);
        const Tile from = parent.middle + dir * distance_to_wall(content.rooms[parent.kind], dir);
        const Tile to = room.middle + dir * -distance_to_wall(content.rooms[room.kind], dir);
        for (Tile at = from; at != to + dir; at = at + dir)
            for (int i = -door_width / 2; i <= door_width / 2; ++i)
                terrain.heights.edit()[terrain.index(at + across * i)] = 0;
        room.parent_door = add_door(terrain, floor.door, from + lateral * -1, across, door_width);
        room.door = add_door(terrain, floor.door, to + lateral * -1, across, door_width);
        room.corridor = rect_between(from + dir + lateral * -1, to + dir * -1 + lateral);
        room.entry = to.centre() + dir.offset() * door_entry_depth;

        // If the room is not a combat or boss room, the patrol route also goes round it.
        Waypoints patrol_route{{(to + dir * -1).centre(), (from + dir * 2).centre()}};
        const RoomDef& def = content.rooms[room.kind];
        if (def.type != RoomType::combat && def.type != RoomType::boss)
            for (const Tile side : {across, dir, across * -1})
                patrol_route.points.push_back((room.middle + side * (distance_to_wall(def, side) - 2)).centre());
        room.patrol_route = Id<Waypoints>::at(terrain.routes.size());
        terrain.routes.push_back(patrol_route);
    }

    /// Places wall props wherever solid rock borders the carved area.
    void surround_with_walls(const Rect& bounds, std::vector<bool>& walled) const {
        for (int y = tile_at(bounds.low).y - 1; y <= tile_at(bounds.high).y; ++y) {
            for (int x = tile_at(bounds.low).x - 1; x <= tile_at(bounds.high).x; ++x) {
                const Tile tile{x, y};
                if (bounds.contains(tile.centre()) || terrain.height(tile) == 0 || walled[terrain.index(tile)])
                    continue;
                walled[terrain.index(tile)] = true;
                place_prop(terrain, {floor.wall, tile}, content.props);
            }
        }
    }
};

void find_spawn_points(Room& room, const RoomDef& def, float min_distance, const Terrain& terrain) {
    constexpr float eye = 1;
    constexpr float body = 1;
    def.each_tile([&](int x, int y, RoomSymbol) {
        const Tile tile = room.middle + Tile{x, y};
        if (!terrain.open(tile) || distance(tile.centre(), room.entry) < min_distance + body) return;
        const bool at_edge = std::abs(x) >= half_size_of(def).x - 1 || std::abs(y) >= half_size_of(def).y - 1;
        if (at_edge || !in_sight(terrain, with_height(room.entry, eye), with_height(tile.centre(), eye)))
            room.spawn_points.push_back(tile.centre());
    });
}

} // namespace

DungeonLayout generate_dungeon(const StageDef& stage, const DungeonDef& mode, const Content& content,
                               std::uint64_t seed) {
    Random random = random_stream(seed, "terrain");
    std::vector<FloorPlan> plans;
    Tile pitch;
    int cells = 0;
    for (const FloorDef& floor : mode.floors) {
        plans.push_back(plan_floor(floor, content.rooms, random));
        cells = std::max(cells, plans.back().side);
        for (const PlannedRoom& planned : plans.back().rooms)
            pitch = {std::max(pitch.x, content.rooms[planned.kind].width()),
                     std::max(pitch.y, content.rooms[planned.kind].depth())};
    }
    pitch = pitch + Tile{1, 1} * (mode.corridor + 2);

    const LevelLayout layout{static_cast<int>(plans.size()), cells * std::max(pitch.x, pitch.y) + 2};
    DungeonLayout dungeon{layout.solid_terrain(seed)};
    dungeon.terrain.wading_speed = stage.terrain.water.speed;
    std::vector<bool> walled(dungeon.terrain.heights.size());
    int depth = 0;
    for (int floor = 0; floor < layout.count; ++floor) {
        const FloorCarver carver{content, mode.floors[floor], dungeon};
        const std::size_t first = dungeon.rooms.size();
        const Tile corner = layout.middle(floor) + Tile{pitch.x * (1 - cells) / 2, pitch.y * (1 - cells) / 2};
        for (const PlannedRoom& planned : plans[floor].rooms) {
            const Tile half = half_size_of(content.rooms[planned.kind]);
            const Tile middle = corner + Tile{planned.cell.x * pitch.x, planned.cell.y * pitch.y};
            Room room{planned.kind, floor, depth, middle, rect_between(middle + half * -1, middle + half)};
            carver.carve_room(room);
            if (dungeon.rooms.size() == first) {
                room.entry = (middle + Tile{0, 1 - half.y}).centre();
                dungeon.terrain.starts.push_back(room.entry);
            } else {
                room.parent = Id<Room>::at(first + planned.parent);
                room.depth = dungeon.rooms[room.parent.index].depth + 1;
                carver.carve_corridor(room, dungeon.rooms[room.parent.index], planned.dir);
            }
            dungeon.rooms.push_back(room);
        }
        for (const Room& room : std::span{dungeon.rooms}.subspan(first)) {
            carver.surround_with_walls(room.bounds, walled);
            if (room.parent) carver.surround_with_walls(room.corridor, walled);
        }
        depth += static_cast<int>(mode.floors[floor].path.size());
    }
    analyze_terrain(dungeon.terrain);
    for (Room& room : dungeon.rooms)
        find_spawn_points(room, content.rooms[room.kind], mode.spawn_clearance, dungeon.terrain);
    return dungeon;
}

} // namespace totality
