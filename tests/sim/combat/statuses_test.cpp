#include "support/scenario.h"

namespace totality {
namespace {

/// Each shot applies the status `ill` to its target, and does nothing else.
std::string status_weapon(const std::string& status) {
    return "[weapons.zap]\neffects = [{ kind = 'afflict', status = 'ill' }]\n[statuses.ill]\nname = 'ill'\n" + status +
           "\n";
}

void hit_with_status(Scenario& run, EnemyHandle enemy) {
    run.fire_at(run.position(enemy));
    run.step();
    run.command.fire = false;
}

/// The total damage of a status applied twice, one second apart. Each would deal 10 per second for two seconds.
float damage_of_two(const std::string& stacking) {
    Scenario run{status_weapon("duration = 2\nshare_per_second = 1\n" + stacking)};
    const EnemyHandle target = run.spawn("dummy", {5, 0});
    hit_with_status(run, target);
    run.step(59);
    hit_with_status(run, target);
    run.run_for(9);
    EXPECT_EQ(run.seen<event::StatusApplied>().size(), 1);
    EXPECT_EQ(run.seen<event::StatusExpired>().size(), 1);
    EXPECT_TRUE(run.state.enemies.status_sets.empty());
    return static_cast<float>(run.player().damage_by(run.grantable("zap")));
}

TEST(Statuses, StackByTheirRule) {
    EXPECT_NEAR(damage_of_two("stacking = 'strongest'"), 30, 0.02);
    EXPECT_NEAR(damage_of_two("stacking = 'add'"), 40, 0.02);
    EXPECT_NEAR(damage_of_two("stacking = 'extend'\nlongest = 9"), 40, 0.02);
    EXPECT_NEAR(damage_of_two("stacking = 'extend'\nlongest = 2.5"), 35, 0.02);
}

TEST(Statuses, ASlowedEnemyResumesItsFormerSpeed) {
    Scenario run{status_weapon("duration = 2\nspeed = 0.25") + "[enemies.dummy]\nspeed = 4"};
    const EnemyHandle target = run.spawn("dummy", {19, 0});
    const auto covered = [&] {
        run.run_for(0.4F);
        const float before = run.position(target).x;
        run.run_for(1);
        return before - run.position(target).x;
    };
    hit_with_status(run, target);
    EXPECT_NEAR(covered(), 1, 0.01);
    run.run_for(0.6F);
    EXPECT_NEAR(covered(), 4, 0.01);
}

TEST(Statuses, ImmobilizingStopsMovementContactDamageAndTheCurrentAttack) {
    Scenario run{
        status_weapon("duration = 3\nholds = true") +
        "[enemies.dummy]\nspeed = 4\nattacks = [{ action = { kind = 'blast', radius = 9 }, range = 9, windup = 1 }]\n"
        "[enemies.biter]\nextends = 'dummy'\ntouch_damage = 5"};
    const EnemyHandle target = run.spawn("biter", {3, 0});
    run.run_for(0.5F);
    ASSERT_EQ(run.view().telegraphs.size(), 1);
    hit_with_status(run, target);
    const Vec2 held_at = run.position(target);
    run.command.move = {1, 0};
    run.run_for(2);
    EXPECT_EQ(run.position(target), held_at);
    EXPECT_TRUE(run.view().telegraphs.empty());
    EXPECT_EQ(run.player().health, 100);
}

TEST(Statuses, AnEliteIsImmobilizedBrieflyAndThenImmune) {
    Scenario run{status_weapon("duration = 2\nholds = true\nchampion_share = 0.5") +
                 "[enemies.dummy]\nrank = 'elite'\n[rules.test.combat]\nchampion_respite = 4"};
    run.spawn("dummy", {5, 0});
    run.fire_at({5, 0});
    run.run_for(4.9F);
    EXPECT_EQ(run.seen<event::StatusApplied>().size(), 1);
    EXPECT_EQ(run.seen<event::StatusExpired>().size(), 1);
    run.run_for(0.7F);
    EXPECT_EQ(run.seen<event::StatusApplied>().size(), 2);
}

TEST(Statuses, AWeakenedEnemyTakesMoreAndDealsLess) {
    Scenario run{status_weapon("damage_taken = 1.5\ndamage_dealt = 0.5") + "[enemies.dummy]\ntouch_damage = 10"};
    const EnemyHandle target = run.spawn("dummy", {3, 0});
    hit_with_status(run, target);
    run.damage(target, 10);
    run.player().position = {2.2F, 0};
    run.step();
    EXPECT_EQ(run.health(target), 85);
    EXPECT_EQ(run.player().health, 95);
}

TEST(Statuses, DoNotCarryOverWhenAnEnemySlotIsReused) {
    Scenario run{status_weapon("share_per_second = 1")};
    const EnemyHandle first = run.spawn("dummy", {5, 0});
    hit_with_status(run, first);
    run.damage(first, 100);
    run.step();
    const EnemyHandle second = run.spawn("dummy", {5, 0});
    ASSERT_EQ(second.slot, first.slot);
    run.run_for(4);
    EXPECT_EQ(run.health(second), 100);
    EXPECT_TRUE(run.seen<event::StatusExpired>().empty());
}

} // namespace
} // namespace totality
