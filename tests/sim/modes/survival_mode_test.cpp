#include "support/scenario.h"

namespace totality {
namespace {

TEST(Gates, CloseBehindAPlayerThenReopenAndHaveACooldown) {
    Scenario run{"[props.block]\n[stages.arena.terrain.ramparts]\nwall = 'block'\ngate = 'block'\ngated = 1\n"
                 "gate_holds = 2\ngate_rests = 5"};
    const Door door = run.state.terrain.doors.at(0);
    const auto walk = [&](float from, float to) {
        run.player().position = door.centre + door.normal * from;
        run.command.move = door.normal * (from < to ? 1.0F : -1.0F);
        run.run_for(std::abs(to - from) / 6);
        run.command.move = {};
        return run.state.terrain.is_closed(door);
    };
    EXPECT_FALSE(walk(-2, 0) || walk(0, -2)) << "one who turns back has not passed";
    const EnemyHandle beneath = run.spawn("dummy", door.centre + left_of(door.normal) * 1.4F - door.normal * 0.1F);
    EXPECT_TRUE(walk(-2, 2));
    EXPECT_LT(dot(run.position(beneath) - door.centre, door.normal), -0.89F);
    run.run_for(2);
    EXPECT_FALSE(walk(2, -2));
    run.run_for(5);
    EXPECT_TRUE(walk(-2, 2));
}

TEST(Gates, AreNotTrampledThoughTheirPropCanBe) {
    Scenario run{"[props.block]\n[props.rock]\nbreakable = false\n[stages.arena.terrain.ramparts]\nwall = 'rock'\n"
                 "gate = 'block'\ngated = 1\n[enemies.dummy]\nradius = 1\nspeed = 3\nmovement = { route = 'trample' }"};
    const Door door = run.state.terrain.doors.at(0);
    run.player().position = door.centre - door.normal * 2;
    run.command.move = door.normal;
    ASSERT_TRUE(run.run_until([&] { return run.state.terrain.is_closed(door); }, 1));
    run.spawn("dummy", door.centre - door.normal * 2);
    run.run_for(1);
    EXPECT_THAT(run.seen<event::PropBroken>(), testing::IsEmpty());
}

TEST(Endless, KeepsSpawningAfterTheStagesTotalIsReached) {
    Scenario run{"[stages.arena.goal]\ntotality = 2\n[stages.arena.director]\ntotal = 3\n"
                 "phases = [{ at = 0, rate = 9, target = 8, enemies = [{ enemy = 'dummy' }] }]"};
    run.command.continue_run = true;
    run.run_for(3);
    EXPECT_EQ(run.state.enemies.alive_count(), 3 + 1);
    run.kill_all();
    run.run_for(5);
    EXPECT_EQ(run.state.enemies.alive_count(), 8);
}

TEST(Endless, LapsGetHarderAndTheRunRemainsAVictory) {
    Scenario run{"[stages.arena.goal]\ntotality = 1\nendless = { lap = 2, health = 0.5 }"};
    run.command.continue_run = true;
    run.run_for(2);
    EXPECT_EQ(std::get<SurvivalView>(run.view().mode.status).lap, 0) << "it cannot be asked for early";
    run.kill_all();
    ASSERT_EQ(run.state.outcome, Outcome::victory);
    for (const int health : {150, 200}) {
        ASSERT_TRUE(run.run_until([&] { return run.state.enemies.alive_count() == 1; }, 3));
        EXPECT_EQ(run.health(run.living_enemies().front()), health);
        run.kill_all();
        EXPECT_EQ(run.state.outcome, Outcome::running);
    }
    run.damage_player(999);
    run.step(2);
    EXPECT_EQ(run.state.outcome, Outcome::victory);
    EXPECT_FALSE(run.view().mode.can_continue);
}

} // namespace
} // namespace totality
