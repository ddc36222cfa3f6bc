#include "world/dungeon.h"

#include "core/random.h"
#include "world/collide.h"
#include "world/floor_plan.h"
#include "world/plots.h"

namespace totality {
namespace {

Tile half_of(const RoomDef& room) {
    return {room.width() / 2, room.depth() / 2};
}

/// Tiles from a room's middle to its wall.
int reach_of(const RoomDef& room, Tile way) {
    return (way.x != 0 ? half_of(room).x : half_of(room).y) + 1;
}

Rect ground_between(Tile a, Tile b) {
    return {Tile{std::min(a.x, b.x), std::min(a.y, b.y)}.offset(),
            Tile{std::max(a.x, b.x) + 1, std::max(a.y, b.y) + 1}.offset()};
}

Id<PropDef> prop_for(Symbol symbol, const FloorDef& floor) {
    switch (symbol) {
        case Symbol::pillar: return floor.pillar;
        case Symbol::cover: return floor.cover;
        case Symbol::pit: return floor.pit;
        case Symbol::ornament: return floor.ornament;
        default: return floor.wall;
    }
}

struct Digger {
    const Content& content;
    const FloorDef& floor;
    Dungeon& dungeon;
    Terrain& terrain = dungeon.terrain;

    void dig_room(const Room& room) const {
        content.rooms[room.plan].each_tile([&](int x, int y, Symbol symbol) {
            const Tile tile = room.middle + Tile{x, y};
            terrain.heights[terrain.index(tile)] = 0;
            terrain.flooded[terrain.index(tile)] = symbol == Symbol::water ? 1 : 0;
            if (is_obstacle(symbol)) stand_prop(terrain, {prop_for(symbol, floor), tile}, content.props);
        });
    }

    void dig_corridor(Room& room, const Room& parent, Tile way) const {
        const Tile across{std::abs(way.y), std::abs(way.x)};
        const Tile aside = across * (door_width / 2);
        const Tile from = parent.middle + way * reach_of(content.rooms[parent.plan], way);
        const Tile to = room.middle + way * -reach_of(content.rooms[room.plan], way);
        for (Tile at = from; at != to + way; at = at + way)
            for (int i = -door_width / 2; i <= door_width / 2; ++i) terrain.heights[terrain.index(at + across * i)] = 0;
        room.parents_door = hang_door(terrain, floor.door, from + aside * -1, across, door_width);
        room.door = hang_door(terrain, floor.door, to + aside * -1, across, door_width);
        room.corridor = ground_between(from + way + aside * -1, to + way * -1 + aside);
        room.entry = to.centre() + way.offset() * threshold_depth;

        // If the room is not a combat or boss room, the patrol route also goes round it.
        Waypoints beat{{(to + way * -1).centre(), (from + way * 2).centre()}};
        const RoomDef& def = content.rooms[room.plan];
        if (def.type != RoomType::combat && def.type != RoomType::boss)
            for (const Tile side : {across, way, across * -1})
                beat.points.push_back((room.middle + side * (reach_of(def, side) - 2)).centre());
        room.beat = Id<Waypoints>::at(terrain.routes.size());
        terrain.routes.push_back(beat);
    }

    /// Places wall props wherever solid rock borders the carved area.
    void face_with_walls(const Rect& ground, std::vector<bool>& dug) const {
        for (int y = tile_at(ground.low).y - 1; y <= tile_at(ground.high).y; ++y) {
            for (int x = tile_at(ground.low).x - 1; x <= tile_at(ground.high).x; ++x) {
                const Tile tile{x, y};
                if (ground.contains(tile.centre()) || terrain.height(tile) == 0 || dug[terrain.index(tile)]) continue;
                dug[terrain.index(tile)] = true;
                stand_prop(terrain, {floor.wall, tile}, content.props);
            }
        }
    }
};

void find_lairs(Room& room, const RoomDef& def, float berth, const Terrain& terrain) {
    constexpr float eye = 1;
    constexpr float body = 1;
    def.each_tile([&](int x, int y, Symbol) {
        const Tile tile = room.middle + Tile{x, y};
        if (!terrain.open(tile) || distance(tile.centre(), room.entry) < berth + body) return;
        const bool at_edge = std::abs(x) >= half_of(def).x - 1 || std::abs(y) >= half_of(def).y - 1;
        if (at_edge || !in_sight(terrain, lift(room.entry, eye), lift(tile.centre(), eye)))
            room.lairs.push_back(tile.centre());
    });
}

} // namespace

Dungeon generate_dungeon(const StageDef& stage, const stage_kind::Descent& descent, const Content& content,
                         std::uint64_t seed) {
    Random random = stream(seed, "terrain");
    std::vector<FloorPlan> plans;
    Tile pitch;
    int cells = 0;
    for (const FloorDef& floor : descent.floors) {
        plans.push_back(plan_floor(floor, content.rooms, random));
        cells = std::max(cells, plans.back().side);
        for (const PlannedRoom& planned : plans.back().rooms)
            pitch = {std::max(pitch.x, content.rooms[planned.kind].width()),
                     std::max(pitch.y, content.rooms[planned.kind].depth())};
    }
    pitch = pitch + Tile{1, 1} * (descent.corridor + 2);

    const Plots plots{static_cast<int>(plans.size()), cells * std::max(pitch.x, pitch.y) + 2};
    Dungeon dungeon{plots.bedrock(seed)};
    dungeon.terrain.wading_speed = stage.terrain.water.speed;
    std::vector<bool> faced(dungeon.terrain.heights.size());
    int depth = 0;
    for (int floor = 0; floor < plots.count; ++floor) {
        const Digger digger{content, descent.floors[floor], dungeon};
        const std::size_t first = dungeon.rooms.size();
        const Tile corner = plots.middle(floor) + Tile{pitch.x * (1 - cells) / 2, pitch.y * (1 - cells) / 2};
        for (const PlannedRoom& planned : plans[floor].rooms) {
            const Tile half = half_of(content.rooms[planned.kind]);
            const Tile middle = corner + Tile{planned.cell.x * pitch.x, planned.cell.y * pitch.y};
            Room room{planned.kind, floor, depth, middle, ground_between(middle + half * -1, middle + half)};
            digger.dig_room(room);
            if (dungeon.rooms.size() == first) {
                room.entry = (middle + Tile{0, 1 - half.y}).centre();
                dungeon.terrain.starts.push_back(room.entry);
            } else {
                room.parent = Id<Room>::at(first + planned.parent);
                room.depth = dungeon.rooms[room.parent.index].depth + 1;
                digger.dig_corridor(room, dungeon.rooms[room.parent.index], planned.way);
            }
            dungeon.rooms.push_back(room);
        }
        for (const Room& room : std::span{dungeon.rooms}.subspan(first)) {
            digger.face_with_walls(room.ground, faced);
            if (room.parent) digger.face_with_walls(room.corridor, faced);
        }
        depth += static_cast<int>(descent.floors[floor].path.size());
    }
    survey(dungeon.terrain);
    for (Room& room : dungeon.rooms) find_lairs(room, content.rooms[room.plan], descent.berth, dungeon.terrain);
    return dungeon;
}

} // namespace totality
