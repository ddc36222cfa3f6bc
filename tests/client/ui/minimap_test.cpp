#include "client/ui/minimap_markers.h"
#include "support/scenario.h"

namespace totality {
namespace {

std::vector<MapMarker> markers_in(const Scenario& run, const View& view) {
    const StageDef& stage = run.content.stages.defs.front();
    const Vfx vfx{run.content, stage};
    return minimap_markers({view, vfx}, run.content, stage, view.players.front().position);
}

TEST(Minimap, FollowsThePlayerWithNorthUp) {
    constexpr float metre = minimap_width / minimap_span;
    Scenario run;
    run.spawn("dummy", {20, 10});
    for (const Vec2 position : {Vec2{20, 0}, Vec2{10, 10}}) {
        run.player().position = position;
        run.step(2);
        const std::vector<MapMarker> markers = markers_in(run, run.view());
        ASSERT_EQ(markers.size(), 2);
        EXPECT_THAT(markers.front().at, IsNear(Vec2{20 - position.x, position.y - 10} * metre, 0.5));
        EXPECT_THAT(markers.back().at, IsNear(Vec2{}, 1e-3));
    }
}

TEST(Minimap, ShowsOnlyExploredGroundAndKnownEnemies) {
    Scenario run{"[stages.arena]\nfog_of_war = 10"};
    run.spawn("dummy", {-16, 0});
    const auto opacity_at = [&](int x) {
        return minimap_ground(run.view().explored_map, run.state.terrain,
                              {})[minimap_texels / 2 * (minimap_texels + 1) + x][3];
    };
    run.step();
    EXPECT_GT(opacity_at(2), 250);
    EXPECT_EQ(opacity_at(-16), 0);
    EXPECT_EQ(markers_in(run, run.view()).size(), 1);

    run.player().position = {-19, 0};
    run.step(9);
    EXPECT_GT(opacity_at(2), 250);
    EXPECT_GT(opacity_at(-16), 250);
    EXPECT_EQ(markers_in(run, run.view()).size(), 2);
}

TEST(Minimap, OrdersShrinesEnemiesPartyAndClampsADistantEliteToTheEdge) {
    using MarkerKind = MapMarker::Kind;
    Scenario run;
    run.spawn("dummy", {5, 0});
    run.step();
    View view = run.view();
    view.shrines = {{.position = {5, 0}}, {.position = {500, 0}}};
    view.elites = {{Id<EnemyDef>::at(0), {500, 0}}};
    const std::vector<MapMarker> markers = markers_in(run, view);
    std::vector<MarkerKind> kinds(markers.size());
    std::ranges::transform(markers, kinds.begin(), &MapMarker::kind);
    ASSERT_THAT(kinds, testing::ElementsAre(MarkerKind::icon, MarkerKind::dot, MarkerKind::spot, MarkerKind::arrow));
    EXPECT_THAT(markers[2].at.x, testing::AllOf(testing::Gt(0.4F * minimap_width), testing::Lt(0.5F * minimap_width)));
}

} // namespace
} // namespace totality
