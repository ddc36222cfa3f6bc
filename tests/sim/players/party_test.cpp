#include "support/scenario.h"

namespace totality {
namespace {

TEST(Party, PlayersStayOnOneScreenButCanMoveTogether) {
    Scenario run{"[rules.test.party]\nspread = [10, 6]", 2};
    run.command.move = {0.6F, 0.6F};
    run.run_for(6);
    EXPECT_THAT(run.player().position - run.state.players[1].position, IsNear(Vec2{10, 6}, 0.2));
    run.commands[1].move = run.command.move;
    run.run_for(2);
    EXPECT_GT(run.player().position.x, 15);
}

TEST(Party, ANearbyPlayerRevivesAFallenOneAndTheRunEndsWhenAllFall) {
    Scenario run{"[rules.test.party]\nrevive_time = 2\nrevive_health = 0.25", 2};
    Player& partner = run.state.players[1];
    partner.position = {9, 0};
    run.damage_player(999);
    run.run_for(4);
    EXPECT_FALSE(run.player().alive());
    EXPECT_EQ(run.state.outcome, Outcome::running);

    partner.position = run.player().position + Vec2{1, 0};
    run.run_for(1.9F);
    EXPECT_FALSE(run.player().alive());
    run.run_for(0.2F);
    EXPECT_EQ(run.player().health, 25);

    run.player().health = partner.health = 0;
    run.step();
    EXPECT_EQ(run.state.outcome, Outcome::defeat);
}

TEST(Party, EachPlayerAfterTheFirstAddsToTheHordesHealthAndNumbers) {
    for (const int players : {1, 3}) {
        Scenario run{"[rules.test.party]\nhealth = 0.5\nnumbers = 1\n[stages.arena.director]\ntiers = [{ at = 0, "
                     "enemies = [{ enemy = 'dummy' }] }]\nphases = [{ at = 0, rate = 4, target = 400 }]",
                     players};
        run.run_for(10);
        EXPECT_NEAR(run.state.enemies.alive_count(), 40 * players, 3);
        EXPECT_EQ(run.health(run.living_enemies().back()), players == 1 ? 100 : 200);
    }
}

} // namespace
} // namespace totality
