#include "support/scenario.h"

#include <rapidcheck.h>

namespace totality {
namespace {

constexpr const char* sizes = R"(
[enemies.tiny]
extends = "dummy"
radius = 0.1
height = 0.5
[enemies.huge]
extends = "dummy"
radius = 3
height = 6
)";

/// A random crowd of mixed sizes, dense or scattered, some of whom die after the grid is built.
struct RandomCrowd {
    Random random{*rc::gen::arbitrary<std::uint64_t>()};
    float spread = *rc::gen::element(0.0F, 3.0F, 20.0F, 900.0F);
    Scenario run{sizes};
    std::vector<EnemyHandle> living;
    EnemyQuery query = populate();

    EnemyQuery populate() {
        const int count = *rc::gen::inRange(0, 400);
        for (int i = 0; i < count; ++i)
            living.push_back(run.spawn(i % 40 == 7  ? "huge"
                                       : i % 3 == 0 ? "tiny"
                                                    : "dummy",
                                       random.in_ring(0, spread)));
        const EnemyQuery sorted = run.enemy_query();
        std::erase_if(living, [&](EnemyHandle enemy) {
            const bool dies = random.chance(0.2F);
            if (dies) despawn(run.state.enemies, enemy);
            return dies;
        });
        return sorted;
    }

    Vec2 point() { return random.in_ring(0, 1.5F * spread + 2); }
    float radius() { return square(random.unit()) * (2 * spread + 1); }

    Cylinder body(EnemyHandle enemy) const {
        const EnemyDef& def = run.content.enemies[run.state.enemies.find(enemy)->kind];
        return {run.position(enemy), def.radius, def.height};
    }
};

constexpr int queries = 20;

TEST(EnemyQuery, AllWithinAShapeAgreesWithBruteForce) {
    EXPECT_TRUE(rc::check([] {
        RandomCrowd crowd;
        for (int i = 0; i < queries; ++i) {
            const Vec2 from = crowd.point();
            const Capsule shape{from, i % 2 == 0 ? from : crowd.point(), crowd.radius()};
            std::vector<std::uint32_t> expected;
            for (const EnemyHandle enemy : crowd.living)
                if (overlaps_disc(shape, crowd.body(enemy).centre, crowd.body(enemy).radius))
                    expected.push_back(enemy.slot);
            std::vector<std::uint32_t> found;
            crowd.query.within(shape,
                               [&](std::size_t row) { found.push_back(crowd.query.enemies.handle_at(row).slot); });
            std::ranges::sort(found);
            RC_ASSERT(found == expected);
        }
    }));
}

TEST(EnemyQuery, NearestAgreesWithBruteForce) {
    EXPECT_TRUE(rc::check([] {
        RandomCrowd crowd;
        for (int i = 0; i < queries; ++i) {
            const Vec2 point = crowd.point();
            const float radius = crowd.radius();
            const auto squared = [&](EnemyHandle enemy) { return length_squared(crowd.run.position(enemy) - point); };
            std::vector<EnemyHandle> ranked = crowd.living;
            std::erase_if(ranked, [&](EnemyHandle enemy) { return squared(enemy) > square(radius); });
            std::ranges::stable_sort(ranked, {}, squared);
            ranked.resize(2);
            RC_ASSERT(crowd.query.nearest(point, radius) == ranked[0]);
            RC_ASSERT(crowd.query.nearest(point, radius, ranked[0]) == ranked[1]);
        }
    }));
}

TEST(EnemyQuery, AlongARayAgreesWithBruteForce) {
    EXPECT_TRUE(rc::check([] {
        RandomCrowd crowd;
        std::vector<RayHit> hits;
        for (int i = 0; i < queries; ++i) {
            const Vec3 from = with_height(crowd.point(), 1);
            const Ray ray = ray_between(from, with_height(crowd.point(), static_cast<float>(i % 4)));
            const float margin = crowd.random.unit();
            std::vector<std::pair<float, std::uint32_t>> expected;
            for (const EnemyHandle enemy : crowd.living)
                if (const auto distance = intersect_cylinder(ray, crowd.body(enemy), margin))
                    expected.emplace_back(*distance, enemy.slot);
            std::ranges::sort(expected);

            crowd.query.along(ray, margin, hits);
            RC_ASSERT(std::ranges::equal(hits, expected, {}, [](const RayHit& hit) {
                return std::pair{hit.distance, hit.enemy.slot};
            }));
        }
    }));
}

} // namespace
} // namespace totality
