#include "client/ui/map_marks.h"
#include "support/scenario.h"

namespace totality {
namespace {

std::vector<MapMark> marks_in(const Scenario& run, const View& view) {
    const StageDef& stage = run.content.stages.defs.front();
    const Feedback feedback{run.content, stage};
    return map_marks({view, feedback}, run.content, stage, view.players.front().position);
}

TEST(Minimap, FollowsThePlayerWithNorthUp) {
    constexpr float metre = minimap_width / minimap_span;
    Scenario run;
    run.spawn("dummy", {20, 10});
    for (const Vec2 place : {Vec2{20, 0}, Vec2{10, 10}}) {
        run.player().position = place;
        run.step(2);
        const std::vector<MapMark> marks = marks_in(run, run.view());
        ASSERT_EQ(marks.size(), 2);
        EXPECT_THAT(marks.front().at, IsNear(Vec2{20 - place.x, place.y - 10} * metre, 0.5));
        EXPECT_THAT(marks.back().at, IsNear(Vec2{}, 1e-3));
    }
}

TEST(Minimap, ShowsOnlyExploredGroundAndKnownEnemies) {
    Scenario run{"[stages.arena]\nfog_of_war = 10"};
    run.spawn("dummy", {-16, 0});
    const auto opacity_at = [&](int x) {
        return map_ground(run.view().chart, run.state.terrain, {})[minimap_texels / 2 * (minimap_texels + 1) + x][3];
    };
    run.step();
    EXPECT_GT(opacity_at(2), 250);
    EXPECT_EQ(opacity_at(-16), 0);
    EXPECT_EQ(marks_in(run, run.view()).size(), 1);

    run.player().position = {-19, 0};
    run.step(9);
    EXPECT_GT(opacity_at(2), 250);
    EXPECT_GT(opacity_at(-16), 250);
    EXPECT_EQ(marks_in(run, run.view()).size(), 2);
}

TEST(Minimap, OrdersShrinesEnemiesPartyAndClampsADistantEliteToTheEdge) {
    using Form = MapMark::Form;
    Scenario run;
    run.spawn("dummy", {5, 0});
    run.step();
    View view = run.view();
    view.shrines = {{.position = {5, 0}}, {.position = {500, 0}}};
    view.champions = {{Id<EnemyDef>::at(0), {500, 0}}};
    const std::vector<MapMark> marks = marks_in(run, view);
    std::vector<Form> forms(marks.size());
    std::ranges::transform(marks, forms.begin(), &MapMark::form);
    ASSERT_THAT(forms, testing::ElementsAre(Form::icon, Form::dot, Form::spot, Form::arrow));
    EXPECT_THAT(marks[2].at.x, testing::AllOf(testing::Gt(0.4F * minimap_width), testing::Lt(0.5F * minimap_width)));
}

} // namespace
} // namespace totality
