#include "support/scenario.h"

namespace totality {
namespace {

using testing::ElementsAre;

/// The damage that one use of a weapon deals to a dummy at each position. The player aims and last moved east.
std::vector<float> damage_at(const std::string& weapon, const std::string& stats, const std::vector<Vec2>& positions,
                             bool wall = false) {
    Scenario run{"[weapons.test]\nname = 'T'\n" + weapon + "\nlevels = [{ cooldown = 99, " + stats +
                 " }]\n"
                 "[weapons.dart]\nname = 'D'\nmotion = 'hitscan'\nlevels = [{ range = 4 }]"};
    if (wall) run.wall({6, -9}, {6, 9});
    std::vector<EnemyHandle> targets(positions.size());
    std::ranges::transform(positions, targets.begin(), [&](Vec2 position) { return run.spawn("dummy", position); });
    run.give("test");
    run.player().move_direction = {1, 0};
    run.command.aim = {5, 0, 1};
    run.run_for(6);
    std::vector<float> damage(positions.size());
    std::ranges::transform(targets, damage.begin(), [&](EnemyHandle target) { return 100 - run.health(target); });
    return damage;
}

TEST(Motions, AChainJumpsToTheNearestNeverTwiceAndNeverThroughAWall) {
    const std::vector<Vec2> positions{{3, 0}, {3, 2}, {5, 2}, {7.6F, 2}, {3, -9}};
    EXPECT_THAT(damage_at("motion = { kind = 'chain', leap = 3 }", "pierce = 9", positions),
                ElementsAre(10, 10, 10, 10, 0));
    EXPECT_THAT(damage_at("motion = { kind = 'chain', leap = 3 }", "pierce = 9", positions, true),
                ElementsAre(10, 10, 10, 0, 0));
    EXPECT_THAT(damage_at("motion = { kind = 'chain', leap = 3 }", "pierce = 1", positions),
                ElementsAre(10, 10, 0, 0, 0));
}

TEST(Motions, AnAuraRespectsItsArcAndInnerRadius) {
    const std::vector<Vec2> positions{{2, 0}, {3, 3}, {-1, 4}};
    EXPECT_THAT(damage_at("targeting = 'ahead'\nmotion = { kind = 'aura', arc = 100 }", "area = 5", positions),
                ElementsAre(10, 10, 0));
    EXPECT_THAT(damage_at("targeting = 'ahead'\nmotion = { kind = 'aura', inner = 0.7 }", "area = 5", positions),
                ElementsAre(0, 10, 10));
}

TEST(Motions, AHomingShotTurnsToEachEnemyInTurn) {
    EXPECT_THAT(damage_at("targeting = 'ahead'\nmotion = 'homing'", "pierce = 1, speed = 8, duration = 5",
                          {{-4, 3}, {-4, -5}, {-9, -9}}),
                ElementsAre(10, 10, 0));
}

TEST(Motions, ABoomerangHitsGoingOutAndComingBack) {
    EXPECT_THAT(damage_at("motion = 'boomerang'", "range = 8", {{3, 0}, {7, 0}, {10, 0}}), ElementsAre(20, 20, 0));
}

TEST(Motions, AWaveHitsEachOnceEvenThoseThatItPushesAhead) {
    EXPECT_THAT(damage_at("motion = 'wave'\neffects = ['damage', { kind = 'knockback', distance = 3 }]",
                          "area = 8, speed = 6", {{2, 0}, {0, -7}, {-9, 0}}),
                ElementsAre(10, 10, 0));
}

TEST(Motions, ABeamPulsesThroughAllAndStopsAtAWall) {
    const std::string beam = "targeting = 'aimed'\nmotion = { kind = 'beam', interval = 0.25";
    EXPECT_THAT(damage_at(beam + " }", "duration = 1", {{2, 0}, {4, 0}, {8, 0}, {0, 4}}, true),
                ElementsAre(40, 40, 0, 0));
    EXPECT_THAT(damage_at(beam + ", sweep = 360 }", "duration = 1", {{4, 0}, {0, 4}, {3, 3}}), ElementsAre(10, 10, 0));
}

TEST(Motions, ALobClearsAWallAndHitsOnlyWhereItLands) {
    EXPECT_THAT(damage_at("targeting = 'farthest'\nmotion = 'lob'", "area = 2", {{3, 0}, {9, 0}, {8, 1.5F}}, true),
                ElementsAre(0, 10, 10));
}

TEST(Motions, APoolPulsesForItsLife) {
    EXPECT_THAT(damage_at("targeting = 'ahead'\nturn = 90\nmotion = 'pool'", "area = 2, range = 4, duration = 2",
                          {{0, 5}, {4, 0}}),
                ElementsAre(40, 0));
}

TEST(Motions, ASentryCastsFromWhereItStands) {
    EXPECT_THAT(
        damage_at("targeting = 'ahead'\nmotion = 'sentry'\neffects = [{ kind = 'cast', weapon = 'dart', share = 0.5 }]",
                  "range = 9, duration = 2", {{2, 0}, {12, 0}}),
        ElementsAre(0, 20));
}

TEST(Motions, EndingEffectsApplyOnceWhereTheProjectileExpires) {
    EXPECT_THAT(damage_at("effects = []\nending = ['blast']", "speed = 9", {{4, 0}, {4, 1.5F}, {9, 0}}),
                ElementsAre(10, 10, 0));
}

TEST(Motions, AMineWaitsUntilItIsSteppedOn) {
    Scenario run{"[weapons.test]\nname = 'T'\ntargeting = 'ahead'\nmotion = 'mine'\nlevels = [{ cooldown = 99, range = "
                 "4, area = 3, duration = 30 }]"};
    const EnemyHandle bystander = run.spawn("dummy", {2, -4});
    run.give("test");
    run.run_for(5);
    EXPECT_EQ(run.health(bystander), 100);
    run.spawn("dummy", {0, -4.5F});
    run.run_for(5);
    EXPECT_EQ(run.health(bystander), 90);
}

TEST(Targeting, StrongestPicksOneEnemyAndRandomPicksAll) {
    for (const auto& [targeting, spread] : {std::pair{"strongest", false}, std::pair{"random", true}}) {
        Scenario run{std::string{"[enemies.big]\nextends = 'dummy'\nhealth = 900\n[weapons.test]\nname = 'T'\nmotion = "
                                 "'hitscan'\nlevels = [{ damage = 1, cooldown = 0.1 }]\ntargeting = '"} +
                     targeting + "'"};
        const EnemyHandle small = run.spawn("dummy", {2, 0});
        const EnemyHandle big = run.spawn("big", {0, 9});
        run.give("test");
        run.run_for(3);
        EXPECT_LT(run.health(big), 895);
        EXPECT_EQ(run.health(small) < 95, spread);
    }
}

TEST(Motions, EnemyProjectilesUseTheSameMotionsAndAreVisible) {
    for (const char* motion :
         {"straight", "homing", "arc", "boomerang", "orbit", "wave", "beam", "lob", "mine", "pool"}) {
        Scenario run{std::string{"[enemies.dummy]\nattacks = [{ action = { kind = 'shoot', weapon = 'spite' }, range = "
                                 "9, cooldown = 99 }]\n"
                                 "[weapons.spite]\nname = 'S'\nlevels = [{ range = 5, cooldown = 9, area = "} +
                     (std::string_view{motion} == "wave" ? "9" : "1") + " }]\nmotion = '" + motion + "'"};
        run.spawn("dummy", {5, 0});
        while (run.player().health == 100 && run.state.now < ticks(6)) run.step();
        EXPECT_EQ(run.player().health, 90) << motion;
        EXPECT_THAT(run.view().projectiles, ElementsAre(testing::Field(&ProjectileView::hostile, true))) << motion;
    }
}

} // namespace
} // namespace totality
