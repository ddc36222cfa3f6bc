#include "support/scenario.h"

namespace totality {
namespace {

const std::string landing_rules =
    "[rules.test.bosses]\nlands_at = 7\nfall = 1\nclears = 6\nleaps_from = 15\n[stages.arena.goal]\ntotality = 1\n"
    "boss = 'boss'\n[enemies.boss]\nextends = 'dummy'\nrank = 'boss'\nradius = 1\n"
    "attacks = [{ action = { kind = 'blast', damage = 1, radius = 1 }, range = 12, cooldown = 0.5 }]\n";

TEST(BossLanding, ItFallsInSightDoesNothingInTheAirAndThrowsTheHordeBack) {
    Scenario run{landing_rules};
    run.run_for(1.1F);
    ASSERT_EQ(run.view().elites.size(), 1);
    const EliteView boss = run.view().elites.front();
    EXPECT_NEAR(distance(boss.position, run.player().position), 8, 0.01);
    EXPECT_GT(boss.airborne, 0.8F);
    const EnemyHandle near = run.spawn("dummy", boss.position + Vec2{2, 0});
    const EnemyHandle far = run.spawn("dummy", boss.position + Vec2{0, 8});

    ASSERT_TRUE(run.run_until([&] { return !run.seen<event::BossLanded>().empty(); }, 1));
    EXPECT_THAT(run.seen<event::EnemyAttacked>(), testing::IsEmpty());
    EXPECT_EQ(run.view().elites.front().airborne, 0);
    run.run_for(1);
    EXPECT_GT(distance(run.position(near), boss.position), 5);
    EXPECT_THAT(run.position(far), IsNear(boss.position + Vec2{0, 8}, 0.01F));
    EXPECT_THAT(run.seen<event::EnemyAttacked>(), testing::Not(testing::IsEmpty()));
}

TEST(BossLanding, OneWithNoAttacksNeitherWalksNorHurtsInTheAir) {
    Scenario run{"[rules.test.bosses]\nlands_at = 7\nfall = 2\n[stages.arena.goal]\ntotality = 1\nboss = 'boss'\n"
                 "[enemies.boss]\nextends = 'dummy'\nrank = 'boss'\nspeed = 4\ntouch_damage = 5"};
    run.run_for(1.1F);
    const Vec2 place = run.view().elites.at(0).position;
    run.run_for(1);
    EXPECT_THAT(run.view().elites.at(0).position, IsNear(place, 0.01F));
    run.player().position = place;
    run.run_for(0.1F);
    EXPECT_THAT(run.seen<event::PlayerHurt>(), testing::IsEmpty());
    run.run_for(2);
    EXPECT_THAT(run.seen<event::PlayerHurt>(), testing::Not(testing::IsEmpty()));
}

TEST(BossLanding, ItsCutsceneBeginsAsItFalls) {
    Scenario run{
        "[cutscenes.roar]\nlength = 2\n[rules.test.bosses]\nlands_at = 7\ncutscene = 'roar'\n[stages.arena.goal]\n"
        "totality = 1\nboss = 'boss'\n[enemies.boss]\nextends = 'dummy'\nrank = 'boss'"};
    ASSERT_TRUE(run.run_until([&] { return !run.view().elites.empty(); }, 2));
    EXPECT_TRUE(run.view().cutscene.playing);
    run.run_for(2.1F);
    EXPECT_FALSE(run.view().cutscene.playing);
    EXPECT_EQ(run.seen<event::BossLanded>().size(), 1);
}

TEST(BossLanding, ItLandsOnThePlayersSideOfAWall) {
    Scenario run{landing_rules};
    run.wall({-20, 2}, {20, 2});
    run.run_for(1.1F);
    EXPECT_LT(run.view().elites.at(0).position.y, 2);
}

TEST(BossLanding, ItLeapsAfterAPlayerWhoLeavesItBehind) {
    Scenario run{landing_rules};
    run.run_for(5);
    const Vec2 before = run.view().elites.at(0).position;
    run.player().position = before + Vec2{14, 0};
    run.run_for(3);
    EXPECT_EQ(run.seen<event::BossLanded>().size(), 1);
    run.player().position = before + Vec2{22, 0};
    ASSERT_TRUE(run.run_until([&] { return run.view().elites.at(0).airborne > 0; }, 1));
    EXPECT_THAT(run.view().elites.at(0).leap_from, IsNear(before, 0.1F));
    EXPECT_THAT(run.view().elites.at(0).position, IsNear(before + Vec2{14, 0}, 0.1F));
}

} // namespace
} // namespace totality
