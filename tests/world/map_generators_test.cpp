/// Tests every shipped stage's map on a sample of seeds. TOTALITY_SEEDS sets how many.
#include "support/scenario.h"
#include "world/arena_map.h"
#include "world/collision.h"
#include "world/defense_map.h"

#include <cstdlib>

namespace totality {
namespace {

std::uint64_t seeds() {
    const char* asked = std::getenv("TOTALITY_SEEDS");
    return asked == nullptr ? 12 : std::stoull(asked);
}

const StageDef& stage_named(std::string_view id) {
    return shipped_content().stages[shipped_content().stages.find(id)];
}

/// Returns the reachable tiles, computed independently from the heights.
std::vector<bool> flood_fill(const Terrain& terrain, const std::vector<Vec2>& starts) {
    std::vector<bool> reached(terrain.heights.size());
    std::vector<Tile> next(starts.size());
    std::ranges::transform(starts, next.begin(), tile_at);
    while (!next.empty()) {
        const Tile tile = next.back();
        next.pop_back();
        if (terrain.height(tile) > 0 || reached[terrain.index(tile)]) continue;
        reached[terrain.index(tile)] = true;
        for (const Tile step : std::span{neighbours}.first(4)) next.push_back(tile + step);
    }
    return reached;
}

bool is_connected(const Terrain& terrain) {
    return std::ranges::count(flood_fill(terrain, terrain.starts), true) == std::ranges::count(terrain.heights, 0);
}

class Arenas : public testing::TestWithParam<const char*> {};
INSTANTIATE_TEST_SUITE_P(Generators, Arenas, testing::Values("moor", "marsh", "citadel"));

TEST_P(Arenas, AreConnectedAndHaveADryClearStart) {
    for (std::uint64_t seed = 1; seed <= seeds(); ++seed) {
        const Terrain terrain = generate_terrain(stage_named(GetParam()).terrain, shipped_content().props, seed);
        ASSERT_TRUE(is_connected(terrain)) << seed;
        ASSERT_TRUE(fits(terrain, {}, 4) && !terrain.is_water({})) << seed;
    }
}

/// Opens the doors in play order, and expects each room to become reachable exactly when its parent is done.
void expect_finishable(DungeonLayout dungeon) {
    const Content& content = shipped_content();
    Terrain& terrain = dungeon.terrain;
    const auto set_door_to = [&](const Room& room, bool closed) {
        if (room.parent) set_door(terrain, terrain.doors[room.parent_door.index], closed, content.props);
    };
    for (const Room& room : dungeon.rooms) set_door_to(room, true);
    for (const Room& room : dungeon.rooms) {
        const auto reached = [&] {
            return static_cast<bool>(
                flood_fill(terrain, {terrain.starts[room.floor]})[terrain.index(tile_at(room.entry))]);
        };
        ASSERT_EQ(reached(), !room.parent);
        set_door_to(room, false);
        ASSERT_TRUE(reached());
    }
}

void expect_safe_spawn_points(const Room& room, const Terrain& terrain, float min_distance) {
    const Content& content = shipped_content();
    ASSERT_TRUE(fits(terrain, room.entry, 0.5F));
    for (const Vec2 spawn_point : room.spawn_points)
        ASSERT_TRUE(room.bounds.contains(spawn_point) && fits(terrain, spawn_point, 0.5F) &&
                    distance(spawn_point, room.entry) >= min_distance);
    for (const SpawnEntry& entry : content.rooms[room.kind].enemies)
        ASSERT_TRUE(std::ranges::any_of(room.spawn_points, [&](Vec2 spawn_point) {
            return fits(terrain, spawn_point, content.enemies[entry.enemy].radius);
        }));
    if (!room.patrol_route) return;
    const std::vector<Vec2>& patrol_route = terrain.routes[room.patrol_route.index].points;
    for (const Vec2 point : patrol_route) ASSERT_TRUE(fits(terrain, point, 0.5F)) << content.rooms.ids[room.kind.index];
}

TEST(Generators, EveryDungeonFloorIsConnectedAndFinishableWithAllRoomTypesAndSafeSpawnPoints) {
    const Content& content = shipped_content();
    const StageDef& stage = stage_named("crypt");
    const auto& mode = std::get<DungeonDef>(stage.mode);
    for (std::uint64_t seed = 1; seed <= seeds() && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        const DungeonLayout dungeon = generate_dungeon(stage, mode, content, seed);
        ASSERT_TRUE(is_connected(dungeon.terrain));
        expect_finishable(dungeon);
        std::vector<std::array<int, 5>> types(mode.floors.size());
        for (const Room& room : dungeon.rooms) {
            const RoomType type = content.rooms[room.kind].type;
            ++types[room.floor].at(static_cast<std::size_t>(type));
            expect_safe_spawn_points(room, dungeon.terrain, mode.spawn_clearance);
            if (type != RoomType::boss) continue;
            const float radius = content.enemies[mode.floors[room.floor].boss].radius;
            EXPECT_TRUE(fits(dungeon.terrain, room.middle.centre(), radius));
            EXPECT_GE(distance(room.middle.centre(), room.entry), mode.spawn_clearance + radius);
        }
        EXPECT_THAT(types, testing::Each(testing::Each(testing::Gt(0))));
    }
}

TEST(Generators, EveryDefenseLevelIsConnectedAndItsLanesAreClearForItsBoss) {
    const Content& content = shipped_content();
    const StageDef& stage = stage_named("hearth");
    const auto& mode = std::get<DefenseDef>(stage.mode);
    for (std::uint64_t seed = 1; seed <= seeds(); ++seed) {
        const Terrain terrain = generate_defense_map(stage, mode, content.props, seed);
        ASSERT_TRUE(is_connected(terrain)) << seed;
        for (int i = 0; i < std::ssize(mode.levels); ++i) {
            const DefenseLevel& level = mode.levels[i];
            const float radius = content.enemies[level.boss].radius;
            ASSERT_TRUE(fits(terrain, terrain.starts[i] + level.cauldron, 4)) << seed;
            for (int lane = 0; lane < std::ssize(level.lanes); ++lane) {
                const std::vector<Vec2>& points = terrain.routes[route_of(mode, i, lane).index].points;
                ASSERT_TRUE(fits(terrain, points.front(), radius)) << seed;
                for (std::size_t next = 1; next < points.size(); ++next)
                    ASSERT_TRUE(walkable(terrain, points[next - 1], points[next], radius)) << seed;
            }
        }
    }
}

} // namespace
} // namespace totality
