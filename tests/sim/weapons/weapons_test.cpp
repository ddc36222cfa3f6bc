#include "support/scenario.h"

namespace totality {
namespace {

using testing::ElementsAre;
using testing::FloatNear;

std::string with_weapon(const std::string& fields) {
    return "[weapons.test]\nname = 'Test'\n" + fields;
}

/// The damage that one shot at a point does to a dummy.
float shot_damage(Scenario& run, Vec2 dummy, Vec2 aim) {
    const EnemyHandle target = run.spawn("dummy", dummy);
    run.fire_at(aim);
    run.step();
    return 100 - run.health(target);
}

TEST(Primary, FiresOnlyWhileHeldAndWhileManaLasts) {
    Scenario run{"[weapons.zap]\nlevels = [{ mana = 40 }]\n[characters.hero]\nstats = { mana_recovery = 10 }"};
    run.run_for(1);
    EXPECT_EQ(run.seen<event::WeaponFired>().size(), 0);
    run.fire_at({5, 0});
    run.run_for(1.9F);
    EXPECT_EQ(run.seen<event::WeaponFired>().size(), 2);
    run.run_for(0.2F);
    EXPECT_EQ(run.seen<event::WeaponFired>().size(), 3);
}

TEST(Primary, EveryShippedCharacterHasAnAimedPrimaryThatCostsManaAndAnAbility) {
    const Content& content = shipped_content();
    for (const CharacterDef& def : content.characters.defs) {
        SCOPED_TRACE(def.name);
        EXPECT_EQ(content.weapons[def.primary].targeting, Targeting::aimed);
        EXPECT_GT(content.weapons[def.primary].levels.front().mana.value, 0);
        EXPECT_GT(def.stats.mana_recovery, 0);
        EXPECT_FALSE(def.ability.effects.empty());
    }
}

TEST(Primary, ReachesItsRangeAndNoFurther) {
    Scenario near;
    EXPECT_EQ(shot_damage(near, {20.3F, 0}, {5, 0}), 10);
    Scenario far;
    EXPECT_EQ(shot_damage(far, {20.8F, 0}, {5, 0}), 0);
}

TEST(Primary, HasTheSameHitMarginAtAnyRange) {
    for (const float range : {2.0F, 18.0F}) {
        Scenario grazed;
        EXPECT_EQ(shot_damage(grazed, {range, 0.58F}, {range, 0}), 10);
        Scenario missed;
        EXPECT_EQ(shot_damage(missed, {range, 0.62F}, {range, 0}), 0);
    }
}

TEST(Primary, PassesOverALowWallAndNeverThroughAHighOne) {
    for (const int wall : {1, 15}) {
        for (const auto& [height, damage] : {std::pair{0.7F, 10}, std::pair{1.1F, 0}}) {
            Scenario run;
            run.wall({wall, -3}, {wall, 3}, height);
            run.player().position.x = 0.6F;
            const Vec2 behind{static_cast<float>(wall) + 1.4F, 0};
            EXPECT_EQ(shot_damage(run, behind, behind), damage);
        }
    }
}

TEST(Primary, NeverReachesRoundACorner) {
    Scenario run{"[weapons.zap]\nlevels = [{ area = 2 }]"};
    run.wall({3, 0}, {9, 0});
    run.player().position.y = -0.5F;
    EXPECT_EQ(shot_damage(run, {6, 1.4F}, {10, -0.5F}), 0);
}

TEST(Primary, PiercesTheNearestFirst) {
    Scenario run{"[weapons.zap]\nlevels = [{ pierce = 1 }]"};
    const std::array targets{run.spawn("dummy", {9, 0}), run.spawn("dummy", {3, 0}), run.spawn("dummy", {6, 0})};
    run.fire_at({1, 0});
    run.step();
    EXPECT_THAT((std::array{run.health(targets[0]), run.health(targets[1]), run.health(targets[2])}),
                ElementsAre(100, 90, 90));
}

std::vector<float> shot_angles(const std::string& pattern, int count) {
    Scenario run{with_weapon("targeting = 'aimed'\npattern = " + pattern +
                             "\nlevels = [{ count = " + std::to_string(count) + " }]")};
    run.give("test");
    run.command.aim = {5, 0, 1};
    run.step();
    std::vector<float> degrees;
    degrees.reserve(count);
    for (const Projectile& shot : run.state.projectiles.active)
        degrees.push_back(angle_of(shot.direction.xy()) / radians(1));
    return degrees;
}

TEST(Patterns, AFanSpansItsSpreadAndAFanOfOneGoesStraight) {
    EXPECT_THAT(shot_angles("{ kind = 'fan', spread = 60 }", 3),
                ElementsAre(FloatNear(-30, 0.01F), FloatNear(0, 0.01F), FloatNear(30, 0.01F)));
    EXPECT_THAT(shot_angles("{ kind = 'fan', spread = 60 }", 1), ElementsAre(0));
}

TEST(Patterns, ARingIsEvenAndASingleIsOne) {
    EXPECT_THAT(shot_angles("'ring'", 3), ElementsAre(0, FloatNear(120, 0.01F), FloatNear(-120, 0.01F)));
    EXPECT_THAT(shot_angles("'single'", 3), ElementsAre(0));
}

TEST(Patterns, BurstShotsAreSpacedByTheGap) {
    Scenario run{with_weapon("targeting = 'ahead'\npattern = { kind = 'burst', gap = 0.25, spread = 0 }\nlevels = [{ "
                             "count = 3, cooldown = 9 }]")};
    run.give("test");
    run.run_for(1);
    const auto& shots = run.state.projectiles.active;
    ASSERT_EQ(shots.size(), 3);
    for (std::size_t i = 1; i < shots.size(); ++i)
        EXPECT_NEAR((shots[i].spawned_at - shots[i - 1].spawned_at).count, 15, 1);
}

TEST(Cooldowns, FractionsOfTicksAndOfShotsCarryOver) {
    Scenario run{with_weapon("targeting = 'ahead'\npattern = 'ring'\nlevels = [{ cooldown = 0.11, count = 1.5 }]")};
    run.give("test");
    run.run_for(110);
    EXPECT_NEAR(run.state.projectiles.launched, 1500, 2);
}

TEST(Cooldowns, FireRateFollowsSmallStatChanges) {
    for (const auto& [count, cooldown] :
         {std::pair{1.1, 1.0}, std::pair{1.2, 1.0}, std::pair{1.0, 0.95}, std::pair{1.0, 0.9}}) {
        Scenario run{
            with_weapon("targeting = 'ahead'\npattern = 'ring'\nlevels = [{ cooldown = 0.1, duration = 0.1 }]\n"
                        "[characters.hero.stats]\ncount = " +
                        std::to_string(count) + "\ncooldown = " + std::to_string(cooldown))};
        run.give("test");
        run.run_for(30);
        EXPECT_NEAR(run.state.projectiles.launched, 300 * count / cooldown, 2);
    }
}

TEST(Targeting, NearestWaitsForAnEnemyInRange) {
    Scenario run{with_weapon("levels = [{ range = 8 }]")};
    run.give("test");
    const EnemyHandle far = run.spawn("dummy", {9, 0});
    run.run_for(2);
    EXPECT_EQ(run.state.projectiles.launched, 0);
    const EnemyHandle near = run.spawn("dummy", {0, -7});
    run.run_for(0.9F);
    EXPECT_EQ(run.health(near), 90);
    EXPECT_EQ(run.health(far), 100);
}

TEST(Projectiles, AreSweptSoTheFastestMissesNoSmallEnemyAndPassesNoThinWall) {
    Scenario run{
        with_weapon("levels = [{ speed = 200, area = 0, pierce = 9, cooldown = 9 }]\n[enemies.dummy]\nradius = 0.1")};
    run.wall({8, -3}, {8, 3});
    const EnemyHandle before = run.spawn("dummy", {5, 0});
    const EnemyHandle behind = run.spawn("dummy", {9.5F, 0});
    run.give("test");
    run.run_for(1);
    EXPECT_EQ(run.health(before), 90);
    EXPECT_EQ(run.health(behind), 100);
}

TEST(Projectiles, HitEachEnemyOnceUntilTheirPierceIsSpent) {
    Scenario run{with_weapon("levels = [{ speed = 4, pierce = 1, cooldown = 9 }]")};
    const std::array targets{run.spawn("dummy", {2, 0}), run.spawn("dummy", {4, 0}), run.spawn("dummy", {6, 0})};
    run.give("test");
    run.run_for(2.5F);
    EXPECT_THAT((std::array{run.health(targets[0]), run.health(targets[1]), run.health(targets[2])}),
                ElementsAre(90, 90, 100));
}

TEST(Projectiles, BounceOffWallsAndExpire) {
    Scenario run{with_weapon("targeting = 'aimed'\nlevels = [{ speed = 10, bounce = 1, cooldown = 9 }]")};
    run.wall({5, -3}, {5, 3});
    run.give("test");
    run.command.aim = {5, 0, 1};
    run.run_for(3);
    ASSERT_EQ(run.state.projectiles.active.size(), 1);
    EXPECT_NEAR(run.state.projectiles.active.front().position.x, -20, 0.3);
    run.step();
    EXPECT_TRUE(run.state.projectiles.active.empty());
}

TEST(Motions, AnArcClearsAWallAndLandsAtItsRange) {
    Scenario run{with_weapon("motion = 'arc'\nlevels = [{ range = 10, pierce = 9, cooldown = 9 }]")};
    run.wall({3, -3}, {3, 3});
    const EnemyHandle within = run.spawn("dummy", {9.5F, 0});
    const EnemyHandle beyond = run.spawn("dummy", {11.2F, 0});
    run.give("test");
    run.run_for(2);
    EXPECT_EQ(run.health(within), 90);
    EXPECT_EQ(run.health(beyond), 100);
}

TEST(Motions, AnOrbitHitsOnItsCircleOnceALap) {
    Scenario run{with_weapon("targeting = 'ahead'\nmotion = 'orbit'\nlevels = [{ range = 3, speed = 18.85, duration = "
                             "9, cooldown = 9, pierce = 99 }]")};
    const EnemyHandle on = run.spawn("dummy", {0, 3});
    const EnemyHandle inside = run.spawn("dummy", {0, -1.5F});
    run.give("test");
    run.run_for(4);
    EXPECT_EQ(run.health(on), 60);
    EXPECT_EQ(run.health(inside), 100);
}

TEST(Motions, AnAuraHitsAllWithinItsArea) {
    Scenario run{with_weapon("targeting = 'ahead'\nmotion = 'aura'\nlevels = [{ area = 3 }]")};
    const std::array targets{run.spawn("dummy", {2, 0}), run.spawn("dummy", {0, 3.3F}), run.spawn("dummy", {0, -3.5F})};
    run.give("test");
    run.run_for(2.5F);
    EXPECT_THAT((std::array{run.health(targets[0]), run.health(targets[1]), run.health(targets[2])}),
                ElementsAre(70, 70, 100));
    EXPECT_EQ(run.player().damage_by(run.grantable("test")), 60);
}

} // namespace
} // namespace totality
