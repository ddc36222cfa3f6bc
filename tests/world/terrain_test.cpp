#include "support/scenario.h"
#include "world/arena_map.h"
#include "world/collision.h"

namespace totality {
namespace {

Terrain moor(std::uint64_t seed) {
    const Content& content = shipped_content();
    return generate_terrain(content.stages[content.stages.find("moor")].terrain, content.props, seed);
}

TEST(Terrain, IsGeneratedFromTheSeed) {
    EXPECT_EQ(moor(1).heights, moor(1).heights);
    EXPECT_NE(moor(1).heights, moor(2).heights);
}

TEST(Terrain, HasAClearStartLowAndHighObstaclesAndNoSealedGround) {
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        const Terrain terrain = moor(seed);
        EXPECT_TRUE(fits(terrain, {}, 4));
        EXPECT_GT(std::ranges::count_if(terrain.heights, [](float height) { return height > 0 && height < 1; }), 50);
        EXPECT_GT(std::ranges::count_if(terrain.heights, [](float height) { return height > 2; }), 50);
        EXPECT_EQ(std::ranges::count(terrain.connected, 1), std::ranges::count(terrain.heights, 0));
    }
}

TEST(Terrain, RemovingAPropMatchesAFullRecomputation) {
    Terrain terrain = moor(3);
    for (std::size_t i = 0; i < terrain.props.size(); i += 7) remove_prop(terrain, i);
    Terrain fresh = terrain;
    analyze_terrain(fresh);
    EXPECT_EQ(terrain.tiles, fresh.tiles);
    EXPECT_EQ(terrain.connected, fresh.connected);
}

TEST(Terrain, NoStepOfAnyLengthEndsInAnObstacle) {
    const Terrain terrain = moor(4);
    Random random{1};
    for (const float radius : {0.1F, 0.4F, 0.9F, 2.0F}) {
        Vec2 at;
        for (int i = 0; i < 20000; ++i) {
            at = slide(terrain, at, random.in_ring(0, 3), radius);
            ASSERT_TRUE(fits(terrain, at, radius)) << at;
        }
    }
}

TEST(Terrain, RaysAgreeWithMarching) {
    const Terrain terrain = moor(5);
    const auto solid = [&](Vec3 point) { return point.z < terrain.height(tile_at(point.xy())); };
    Random random{2};
    int stopped = 0;
    for (int i = 0; i < 1500; ++i) {
        const Vec3 from = with_height(random.in_ring(0, 80), 1.0F + static_cast<float>(i % 3));
        const Ray ray =
            ray_between(from, with_height(from.xy() + random.in_ring(5, 30), static_cast<float>(i % 5) - 1));
        const std::optional<TerrainHit> hit = raycast(terrain, ray);
        const float free = hit ? hit->distance : ray.length;
        for (int centimetres = 0; static_cast<float>(centimetres + 1) < free * 100; centimetres += 2)
            ASSERT_FALSE(solid(ray.at(static_cast<float>(centimetres) / 100)));
        if (!hit) continue;
        ++stopped;
        ASSERT_TRUE(solid(ray.at(hit->distance) - hit->normal * 0.001F));
    }
    EXPECT_GT(stopped, 300);
}

} // namespace
} // namespace totality
