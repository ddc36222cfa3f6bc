#include "support/scenario.h"

namespace totality {
namespace {

TEST(Movement, FollowsTheCamerasHeadingAtSixMetresASecond) {
    for (const auto& [heading, end] : {std::pair{north, Vec2{0, 6}}, std::pair{0.0F, Vec2{6, 0}}}) {
        Scenario run;
        run.command = {.move = {0, 1}, .heading = heading};
        run.run_for(1);
        EXPECT_THAT(run.player().position, IsNear(end, 0.01));
    }
}

TEST(Movement, DiagonalsAreNoFasterAndHalfATiltWalks) {
    for (const auto& [move, metres] : {std::pair{Vec2{1, 1}, 6}, std::pair{Vec2{0.5F, 0}, 3}}) {
        Scenario run;
        run.command.move = move;
        run.run_for(1);
        EXPECT_NEAR(length(run.player().position), metres, 0.01);
    }
}

TEST(Movement, SlidesSmoothlyAlongAWall) {
    Scenario run;
    run.wall({-20, 1}, {20, 1});
    run.command.move = {1, 1};
    run.run_for(2);
    EXPECT_THAT(run.player().position, IsNear(Vec2{12 / std::sqrt(2.0F), 0.6F}, 0.01));
}

TEST(Movement, ACommandWithNaNsDoesNothing) {
    Scenario run;
    run.command = {.move = {NAN, INFINITY}, .aim = {NAN, NAN, NAN}, .fire = true, .heading = NAN};
    run.run_for(1);
    EXPECT_EQ(run.player().position, Vec2{});
    EXPECT_NEAR(length(run.player().facing), 1, 1e-3);
}

TEST(Aim, TurnsTheBodyAtALimitedRateWhateverTheMovement) {
    Scenario run{"[characters.hero]\nturn_rate = 90"};
    run.command = {.move = {-1, 0}, .aim = {1000, 0, 1}};
    run.run_for(0.5F);
    EXPECT_NEAR(angle_of(run.player().facing), radians(-45), 0.01);
}

TEST(Aim, MayTurnTheBodyOnlyWhileFiring) {
    Scenario run{"[characters.hero]\nturning = 'while_aiming'"};
    run.command = {.move = {-1, 0}, .aim = {1000, 0, 1}};
    run.run_for(0.5F);
    EXPECT_THAT(run.player().facing, IsNear(Vec2{-1, 0}, 0.01));
    run.command.fire = true;
    run.run_for(0.5F);
    EXPECT_THAT(run.player().facing, IsNear(Vec2{1, 0}, 0.01));
}

TEST(Dash, CoversItsDistanceWithoutDamageAndHasACooldown) {
    Scenario run{"[enemies.dummy]\ntouch_damage = 10"};
    run.spawn("dummy", {2.5F, 0});
    run.command = {.move = {0.001F, 0}, .ability = true};
    run.run_for(1.9F);
    EXPECT_THAT(run.player().position, IsNear(Vec2{5, 0}, 0.02));
    EXPECT_EQ(run.player().health, 100);
    run.run_for(0.5F);
    EXPECT_NEAR(run.player().position.x, 10, 0.03);
}

TEST(Dash, StopsAtAThinWall) {
    Scenario run;
    run.wall({2, -9}, {2, 9});
    run.command = {.move = {1, 0}, .ability = true};
    run.run_for(1);
    EXPECT_NEAR(run.player().position.x, 1.6, 0.01);
}

TEST(PlayerDamage, GrantsImmunityThatIsLongerForAHeavierHit) {
    for (const auto& [damage, immune_ticks] : {std::pair{0.1F, 12}, std::pair{40.0F, 24}}) {
        Scenario run;
        run.damage_player(damage);
        run.step();
        int ticks_unhurt = 0;
        for (; run.player().health == 100 - damage; ++ticks_unhurt) {
            run.damage_player(1);
            run.step();
        }
        EXPECT_EQ(ticks_unhurt, immune_ticks);
    }
}

TEST(PlayerDamage, OverTimeNeitherGrantsNorRespectsImmunity) {
    Scenario run;
    run.damage_player(0.25F, true);
    run.step();
    run.damage_player(10);
    run.step();
    run.damage_player(0.25F, true);
    run.step();
    EXPECT_EQ(run.player().health, 89.5F);
}

TEST(PlayerDamage, IsTheHardestHitOfTheTickLessArmour) {
    Scenario run{"[characters.hero]\nstats = { armor = 0.5 }"};
    for (const float damage : {4.0F, 30.0F, 6.0F}) run.damage_player(damage);
    run.step();
    EXPECT_EQ(run.player().health, 85);
}

TEST(Party, EachPlayerHasItsOwnCommandAndTheRunLastsWhileAnyLives) {
    Scenario run{"", 4};
    const Vec2 start = run.state.players[3].position;
    run.commands[3].move = {0, 1};
    run.damage_player(1000);
    run.run_for(1);
    EXPECT_THAT(run.state.players[3].position, IsNear(start + Vec2{0, 6}, 0.01));
    EXPECT_EQ(run.state.outcome, Outcome::running);

    for (const std::size_t player_index : {1, 2, 3})
        run.scratch.queues.player_damage.push_back({PlayerId::at(player_index), 1000});
    run.step();
    EXPECT_EQ(run.state.outcome, Outcome::defeat);
}

TEST(CrowdSlowdown, EnemiesSlowAPlayerAndCrossingFiveRowsCostsAboutAThirdOfHealth) {
    float lost = 0;
    constexpr int crossings = 8;
    for (int crossing = 0; crossing < crossings; ++crossing) {
        Scenario run{"[enemies.dummy]\nspeed = 3\ntouch_damage = 5"};
        for (int rank = 0; rank < 5; ++rank)
            for (int file = -8; file <= 8; ++file)
                run.spawn("dummy", {1.2F + 0.85F * static_cast<float>(rank),
                                    0.95F * (static_cast<float>(file) + 0.5F * static_cast<float>(rank % 2)) +
                                        0.12F * static_cast<float>(crossing)});
        run.command.move = {1, 0};
        run.run_for(0.7F);
        EXPECT_LT(run.player().position.x, 3.4);
        run.run_for(4);
        EXPECT_GT(run.player().position.x, 12);
        lost += 100 - run.player().health;
    }
    EXPECT_NEAR(lost / crossings, 33, 8);
}

} // namespace
} // namespace totality
