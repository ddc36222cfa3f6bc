#include "support/scenario.h"

namespace totality {
namespace {

using testing::ElementsAre;

std::string attacker(const std::string& attacks) {
    return "[enemies.dummy]\nattacks = [" + attacks + "]\n";
}

constexpr const char* slam = "{ action = { kind = 'blast', damage = 20, radius = 2, under_player = true }, range = 10, "
                             "windup = 1, recovery = 0.5, cooldown = 2 }";
constexpr const char* laser = "{ action = 'laser', range = 12, windup = 0.5, cooldown = 60 }";

TEST(EnemyAttacks, RunWindUpActionRecoveryAndCooldownInOrder) {
    Scenario run{attacker(slam)};
    const EnemyHandle enemy = run.spawn("dummy", {5, 0});
    std::vector<std::pair<int, Pose>> changes;
    for (Pose last = Pose::moving; run.state.now < ticks(4);) {
        const int now = run.state.now.count;
        run.step();
        if (const Pose pose = run.state.enemies.find(enemy)->pose; std::exchange(last, pose) != pose)
            changes.emplace_back(now, pose);
    }
    // The enemy tries to start an attack on every fourth tick.
    EXPECT_THAT(changes, ElementsAre(std::pair{0, Pose::winding_up}, std::pair{60, Pose::recovering},
                                     std::pair{90, Pose::moving}, std::pair{212, Pose::winding_up}));
    EXPECT_EQ(run.player().health, 80);
}

TEST(EnemyAttacks, RunOneAtATimeInRoundRobinOrder) {
    Scenario run{attacker(std::string{slam} + "," + slam)};
    run.spawn("dummy", {5, 0});
    for (int i = 0; i < 200; ++i) {
        run.step();
        ASSERT_LE(run.view().telegraphs.size(), 1);
    }
    std::vector<int> executed;
    for (const event::EnemyAttacked& attacked : run.seen<event::EnemyAttacked>())
        if (!attacked.warning) executed.push_back(attacked.attack);
    EXPECT_THAT(executed, ElementsAre(0, 1));
}

TEST(EnemyAttacks, NeedRangeAndSightAndLeavingRangeDoesNotResetTheCooldown) {
    Scenario run{attacker(slam)};
    run.wall({-3, -1}, {-3, 1});
    run.spawn("dummy", {-5, 0});
    run.spawn("dummy", {11, 0});
    run.run_for(2);
    EXPECT_TRUE(run.seen<event::EnemyAttacked>().empty());

    for (const auto& [x, seconds] : {std::pair{2.0F, 1.6F}, std::pair{0.0F, 0.5F}, std::pair{2.0F, 1.0F}}) {
        run.player().position.x = x;
        run.run_for(seconds);
    }
    EXPECT_EQ(run.seen<event::EnemyAttacked>().size(), 2); // one telegraph and its hit
}

TEST(EnemyAttacks, HitExactlyTheTelegraphedShape) {
    for (const auto& [beyond, health] : {std::pair{-0.02F, 80}, std::pair{0.02F, 100}}) {
        Scenario run{attacker(slam)};
        run.spawn("dummy", {5, 0});
        run.step();
        const Capsule shape = run.view().telegraphs.at(0).shape;
        run.player().position = shape.from + Vec2{0, shape.radius + run.player().radius + beyond};
        run.run_for(1.2F);
        EXPECT_EQ(run.player().health, health);
    }
}

TEST(EnemyAttacks, AreCancelledByFreezeOrDeath) {
    for (const char* attack : {slam, laser}) {
        for (const bool freeze : {true, false}) {
            Scenario run{attacker(attack)};
            const EnemyHandle enemy = run.spawn("dummy", {5, 0});
            run.run_for(0.7F);
            ASSERT_EQ(run.view().telegraphs.size() + run.view().beams.size(), 1);
            if (freeze)
                run.state.enemies.frozen_until = ticks(1);
            else
                run.damage(enemy, 100);
            run.step();
            EXPECT_EQ(run.view().telegraphs.size() + run.view().beams.size(), 0);
            run.run_for(1.9F);
            EXPECT_EQ(run.player().health, 100);
        }
    }
}

TEST(Dashes, FollowTheirLaneAndHitOnce) {
    for (const auto& [lateral, health] : {std::pair{0.0F, 88}, std::pair{0.85F, 100}}) {
        Scenario run{attacker("{ action = { kind = 'dash', damage = 12, distance = 10 }, range = 9, cooldown = 60 }")};
        const EnemyHandle enemy = run.spawn("dummy", {5, 0});
        run.step();
        run.player().position.y = lateral;
        run.run_for(3);
        EXPECT_EQ(run.player().health, health);
        if (lateral > 0) {
            EXPECT_THAT(run.position(enemy), IsNear(Vec2{-5, 0}, 0.3));
        }
    }
}

TEST(Volleys, FireThreeScatteredShotsAFewTicksApart) {
    Scenario run{
        attacker("{ action = { kind = 'shoot', weapon = 'volley' }, range = 20, windup = 0.5, cooldown = 60 }") +
        "[weapons.volley]\nname = 'V'\npattern = 'burst'\nlevels = [{ count = 3, damage = 8 }]"};
    run.spawn("dummy", {15, 0});
    run.run_for(0.9F);
    std::vector<int> born;
    for (const Projectile& shot : run.state.projectiles.active) {
        born.push_back(shot.spawned_at.count);
        EXPECT_NEAR(length(shot.step), 12 * tick_seconds, 1e-4);
        EXPECT_THAT(std::abs(angle_of(-shot.direction.xy())), testing::AllOf(testing::Gt(0), testing::Le(radians(9))));
        EXPECT_THAT(std::abs(shot.direction.z), testing::AllOf(testing::Gt(0), testing::Le(sine(radians(9)))));
    }
    EXPECT_THAT(born, ElementsAre(30, 41, 52));
}

TEST(HostileShots, DamagePlayersButNotEnemies) {
    Scenario run{"[enemies.archer]\nextends = 'dummy'\nattacks = [{ action = { kind = 'shoot', weapon = 'arrow' }, "
                 "range = 20, cooldown = 60 }]\n"
                 "[weapons.arrow]\nname = 'A'\nlevels = [{ damage = 8 }]"};
    run.spawn("archer", {10, 0});
    const EnemyHandle between = run.spawn("dummy", {5, 0});
    run.run_for(3);
    EXPECT_EQ(run.player().health, 92);
    EXPECT_EQ(run.player().last_attacker, run.content.enemies.find("archer"));
    EXPECT_EQ(run.health(between), 100);
}

TEST(HostileShots, SupportFanAndRingPatterns) {
    for (const auto& [pattern, step] : {std::pair{"{ kind = 'fan', spread = 60 }", 30}, std::pair{"'ring'", 120}}) {
        Scenario run{
            attacker("{ action = { kind = 'shoot', weapon = 'darts' }, range = 20, windup = 0.5, cooldown = 60 }") +
            "[weapons.darts]\nname = 'D'\nlevels = [{ count = 3 }]\npattern = " + pattern};
        run.spawn("dummy", {15, 0});
        run.run_for(0.6F);
        const auto& shots = run.state.projectiles.active;
        ASSERT_EQ(shots.size(), 3);
        for (std::size_t i = 1; i < shots.size(); ++i)
            EXPECT_NEAR(wrap_angle(angle_of(shots[i].direction.xy()) - angle_of(shots[i - 1].direction.xy())) /
                            radians(1),
                        step, 0.1);
    }
}

TEST(Lasers, StartOffTargetTurnFasterOverTimeAndDealDamagePerSecond) {
    Scenario run{attacker(laser)};
    run.spawn("dummy", {10, 0});
    const auto off_target = [&] { return std::abs(angle_of(-run.view().beams.at(0).ray.direction.xy())) / radians(1); };
    run.run_for(0.5F);
    EXPECT_NEAR(off_target(), 35, 0.1);
    EXPECT_FALSE(run.view().beams.at(0).live);
    run.run_for(1);
    EXPECT_NEAR(off_target(), 35 - (10 + 40.0 / 6), 0.3);
    EXPECT_EQ(run.player().health, 100);
    run.run_for(1);
    const float before = run.player().health;
    run.run_for(0.5F);
    EXPECT_NEAR(before - run.player().health, 7.5, 0.01);
    run.run_for(0.6F);
    EXPECT_TRUE(run.view().beams.empty());
}

TEST(Lasers, StopAtWallsAndAtTheirRange) {
    Scenario run{attacker(laser)};
    run.spawn("dummy", {10, 0});
    run.run_for(0.6F);
    EXPECT_NEAR(run.view().beams.at(0).ray.length, 16, 0.01);
    run.wall({1, -9}, {1, 9});
    run.player().position.x = 0.6F;
    run.run_for(2.8F);
    EXPECT_NEAR(run.view().beams.at(0).ray.length, 8, 0.01);
    EXPECT_EQ(run.player().health, 100);
}

TEST(Lasers, AreEscapedByMovingEarlyAndNotByStandingOrMovingLate) {
    const auto health_after = [](float start_time) {
        Scenario run{attacker(laser)};
        run.spawn("dummy", {7, 0});
        run.step();
        const float away_from_beam = run.view().beams.at(0).ray.direction.y > 0 ? -1 : 1;
        while (run.state.now < ticks(4)) {
            if (run.state.now.seconds() >= start_time)
                run.command.move = left_of(normalize_or(Vec2{7, 0} - run.player().position, Vec2{})) * away_from_beam;
            run.step();
        }
        return run.player().health;
    };
    EXPECT_EQ(health_after(0.6F), 100);
    EXPECT_LT(health_after(2.4F), 90);
    EXPECT_LT(health_after(9), 80);
}

TEST(Lasers, FreezeOrDeathEndsAnActiveBeamAndReleasesItsOwner) {
    for (const bool freeze : {true, false}) {
        Scenario run{attacker(laser) + "speed = 2"};
        const EnemyHandle enemy = run.spawn("dummy", {10, 0});
        ASSERT_TRUE(run.run_until([&] { return run.player().health < 99; }, 3));
        if (freeze)
            run.state.enemies.frozen_until = run.state.now + ticks(0.2F);
        else
            run.damage(enemy, 100);
        run.step();
        const float health = run.player().health;
        EXPECT_TRUE(run.view().beams.empty());
        run.run_for(1.2F);
        EXPECT_EQ(run.player().health, health);
        EXPECT_TRUE(run.view().beams.empty());
        EXPECT_TRUE(!freeze || run.position(enemy).x < 8.5F);
    }
}

TEST(EnemyAttacks, RangeSelectsTheNearOrFarAttackAndRangeFlipSwapsThem) {
    const auto chosen = [](float dist, const std::string& flip) {
        Scenario run{
            attacker(
                "{ action = 'laser', used = 'near', range = 20 }, { action = 'blast', used = 'far', range = 20 }") +
            "near_range = 8\nrange_flip = " + flip};
        run.spawn("dummy", {dist, 0});
        run.step();
        return run.seen<event::EnemyAttacked>().at(0).attack;
    };
    EXPECT_THAT((std::array{chosen(7.9F, "false"), chosen(8.1F, "false"), chosen(7.9F, "true"), chosen(8.1F, "true")}),
                ElementsAre(0, 1, 1, 0));
}

TEST(EnemyAttacks, TheShippedSeraphUsesItsLaserNearAndShootsFar) {
    const EnemyDef& seraph = shipped_content().enemies[shipped_content().enemies.find("seraph")];
    EXPECT_FALSE(seraph.range_flip);
    ASSERT_EQ(seraph.attacks.size(), 2);
    for (const AttackDef& attack : seraph.attacks)
        EXPECT_EQ(attack.range_band,
                  std::holds_alternative<action::Laser>(attack.action) ? RangeBand::near : RangeBand::far);
    EXPECT_NE(seraph.attacks.front().range_band, seraph.attacks.back().range_band);
}

TEST(Melee, HitsTheTelegraphedAreaAndMissesAPlayerWhoDodges) {
    for (const auto& [lateral, health] : {std::pair{0.0F, 90}, std::pair{1.2F, 100}}) {
        Scenario run{attacker("{ action = 'melee', range = 2, cooldown = 60 }")};
        run.spawn("dummy", {1.8F, 0});
        run.step();
        run.player().position.y = lateral;
        run.run_for(1);
        EXPECT_EQ(run.player().health, health);
    }
}

TEST(Summoners, StopAtTheirLimitAndReplaceKilledSummons) {
    Scenario run{"[enemies.summoner]\nextends = 'dummy'\nattacks = [{ action = { kind = 'summon', enemy = 'dummy', "
                 "count = 2, limit = 4 }, range = 20, cooldown = 0 }]"};
    run.spawn("summoner", {10, 0});
    run.run_for(6);
    const std::vector<EnemyHandle> living = run.living_enemies();
    ASSERT_EQ(living.size(), 5);
    for (const EnemyHandle enemy : std::span{living}.last(2)) run.damage(enemy, 100);
    run.run_for(6);
    EXPECT_EQ(run.state.progress.kills, 2);
    EXPECT_EQ(run.state.enemies.alive_count(), 5);
}

TEST(Healers, WaitUntilAnAllyIsHurtAndHealOnlyCommonEnemiesInRange) {
    Scenario run{"[enemies.healer]\nextends = 'dummy'\nattacks = [{ action = 'heal', range = 20, cooldown = 60 }]\n"
                 "[enemies.elite]\nextends = 'dummy'\nrank = 'elite'"};
    run.spawn("healer", {10, 0});
    const std::array allies{run.spawn("dummy", {12, 0}), run.spawn("dummy", {18, 0}), run.spawn("elite", {8, 0})};
    run.run_for(1);
    EXPECT_TRUE(run.seen<event::EnemyAttacked>().empty());
    for (const EnemyHandle ally : allies) run.damage(ally, 50);
    run.run_for(1);
    EXPECT_THAT((std::array{run.health(allies[0]), run.health(allies[1]), run.health(allies[2])}),
                ElementsAre(80, 50, 50));
}

TEST(Healers, NeverHealEachOtherAndDoNotStack) {
    Scenario run{"[enemies.healer]\nextends = 'dummy'\nattacks = [{ action = { kind = 'heal', share = 0.1, respite = 5 "
                 "}, range = 20, cooldown = 0 }]"};
    const std::array all{run.spawn("dummy", {12, 0}), run.spawn("healer", {10, 0}), run.spawn("healer", {10, 2})};
    for (const EnemyHandle enemy : all) run.damage(enemy, 50);
    run.run_for(9);
    EXPECT_THAT((std::array{run.health(all[0]), run.health(all[1]), run.health(all[2])}), ElementsAre(70, 50, 50));
}

TEST(Shields, ProtectAlliesButNotOtherCasters) {
    Scenario run{
        "[statuses.ward]\nname = 'ward'\nduration = 9\ndamage_taken = 0.5\n[enemies.warden]\nextends = 'dummy'\n"
        "attacks = [{ action = { kind = 'shield', status = 'ward' }, range = 20 }]"};
    const std::array all{run.spawn("dummy", {12, 0}), run.spawn("warden", {10, 0}), run.spawn("warden", {10, 2})};
    run.run_for(1);
    for (const EnemyHandle enemy : all) run.damage(enemy, 40);
    run.step();
    EXPECT_THAT((std::array{run.health(all[0]), run.health(all[1]), run.health(all[2])}), ElementsAre(80, 60, 60));
}

TEST(Guards, ReduceDamageFromTheFrontOnly) {
    for (const auto& [stands, health] : {std::pair{0.0F, 98}, std::pair{10.0F, 90}}) {
        Scenario run{"[enemies.dummy]\nguard = { arc = 120, damage_taken = 0.2 }"};
        const EnemyHandle enemy = run.spawn("dummy", {5, 0});
        run.run_for(1);
        run.player().position.x = stands;
        run.fire_at({5, 0});
        run.step();
        EXPECT_FLOAT_EQ(run.health(enemy), static_cast<float>(health));
    }
}

TEST(Blinks, EndAtTheTelegraphedPosition) {
    Scenario run{attacker("{ action = 'blink', range = 20, cooldown = 60 }")};
    const EnemyHandle enemy = run.spawn("dummy", {12, 0});
    run.step();
    const Vec2 marked = run.view().telegraphs.at(0).shape.from;
    EXPECT_NEAR(length(marked), 3, 0.01);
    run.run_for(1);
    EXPECT_THAT(run.position(enemy), IsNear(marked, 0.01));
}

TEST(Blasts, AFatalBlastRemovesItsOwnerWithoutCountingAKill) {
    Scenario run{attacker("{ action = { kind = 'blast', damage = 20, radius = 3, fatal = true } }")};
    run.spawn("dummy", {2, 0});
    run.run_for(1);
    EXPECT_EQ(run.player().health, 80);
    EXPECT_EQ(run.state.enemies.alive_count() + run.state.progress.kills, 0);
}

TEST(Bosses, ChangeTheirAttacksWithTheirPhaseAndShowTheirHealth) {
    Scenario run{"[enemies.boss]\nextends = 'dummy'\nrank = 'boss'\nphases = [{ below = 0.5 }]\n"
                 "attacks = [{ action = { kind = 'summon', enemy = 'dummy', count = 4 }, range = 20, last_phase = 1, "
                 "cooldown = 1 },"
                 "{ action = 'laser', range = 20, first_phase = 2 }]"};
    const EnemyHandle boss = run.spawn("boss", {12, 0});
    run.run_for(2);
    EXPECT_EQ(run.state.enemies.alive_count(), 5);
    EXPECT_TRUE(run.view().beams.empty());

    run.damage(boss, 60);
    run.run_for(3);
    EXPECT_EQ(run.state.enemies.alive_count(), 5);
    EXPECT_EQ(run.view().beams.size(), 1);
    EXPECT_EQ(run.seen<event::PhaseChanged>().size(), 1);
    EXPECT_FLOAT_EQ(run.view().elites.at(0).health, 0.4F);
}

TEST(Bosses, EachShippedOneHasAnAttackThatItsFirstPhaseLacks) {
    for (const EnemyDef& def : shipped_content().enemies.defs) {
        if (def.rank != EnemyRank::boss) continue;
        EXPECT_TRUE(std::ranges::any_of(def.attacks, [](const AttackDef& attack) { return attack.first_phase > 1; }))
            << def.name;
    }
}

TEST(Elites, ShowTheirHealthAndCommonEnemiesDoNot) {
    Scenario run{"[enemies.elite]\nextends = 'dummy'\nrank = 'elite'"};
    run.damage(run.spawn("dummy", {5, 0}), 50);
    run.damage(run.spawn("elite", {-5, 0}), 25);
    run.step();
    EXPECT_THAT(run.view().elites, ElementsAre(testing::Field(&EliteView::health, 0.75F)));
}

} // namespace
} // namespace totality
