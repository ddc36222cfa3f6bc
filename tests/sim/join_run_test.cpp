#include "sim/join_run.h"
#include "sim/validate_state.h"
#include "support/scenario.h"

namespace totality {
namespace {

constexpr const char* cards_and_a_blessing = R"(
[rules.test.levels]
first_cost = 10
cost_step = 0
[upgrades.card]
name = "Card"
stacks = 20
[blessings.luck]
name = "Luck"
)";

TEST(JoinRun, ANewcomerArrivesBesideThePartyWithItsBuffsAndACardForEachLevel) {
    Scenario run{cards_and_a_blessing};
    run.give("luck", 2);
    run.player().position = {9, 9};
    run.add_xp(50);
    while (is_any_open(run.state.offers)) run.answer(0);
    join_run(run.state, PlayerId::at(1), {run.player().character}, {}, run.content);
    const Player& newcomer = run.state.players.at(1);
    EXPECT_THAT(newcomer.position, IsNear(run.player().position, 1.5));
    EXPECT_EQ(newcomer.build.level_of(run.grantable("luck")), 2);
    EXPECT_EQ(newcomer.build.level_of(run.grantable("card")), 5);
    run.step();
    EXPECT_FALSE(is_any_open(run.state.offers));
    EXPECT_NO_THROW(validate_state(run.state, run.content));
}

TEST(Offers, EveryPlayerHasTheirsAtOnceAndTimeWaitsForTheLast) {
    Scenario run{cards_and_a_blessing, 3};
    run.add_xp(10);
    const Tick opened_at = run.state.now;
    for (const std::size_t seat : {2, 0, 1}) {
        ASSERT_EQ(run.state.offers[seat].player, PlayerId::at(seat));
        run.commands[seat].choice = OfferChoice{};
        run.step();
        run.commands[seat].choice.reset();
        EXPECT_TRUE(run.state.players[seat].build.has(run.grantable("card")));
        EXPECT_EQ(run.state.now, opened_at);
    }
    run.step();
    EXPECT_GT(run.state.now, opened_at);
}

TEST(Commands, RoundingChangesLittleAndRoundingAgainNothing) {
    Random random{3};
    for (int i = 0; i < 2000; ++i) {
        Command command{.move = random.in_ring(0, 1.5F), .aim = with_height(random.in_ring(0, 2000), 1)};
        command.heading = random.symmetric(20);
        const Command once = quantized(command);
        EXPECT_THAT(ground_move(once), IsNear(ground_move(command), 0.01));
        EXPECT_THAT(once.aim.xy(), IsNear(command.aim.xy(), 0.012));
        const Command twice = quantized(once);
        ASSERT_EQ(std::tuple(twice.move, twice.aim.xy(), twice.heading),
                  std::tuple(once.move, once.aim.xy(), once.heading));
    }
    EXPECT_EQ(quantized({}).heading, north);
}

TEST(JoinRun, AMissedCardGivesItsRaritysLevels) {
    Scenario run{std::string{cards_and_a_blessing} + R"(
[rarities.fine]
name = "Fine"
levels = 3
[offers.level]
name = "Level"
rarities = ["fine"]
[stages.arena]
level_offer = "level"
)"};
    run.add_xp(20);
    while (is_any_open(run.state.offers)) run.answer(0);
    join_run(run.state, PlayerId::at(1), {run.player().character}, {}, run.content);
    EXPECT_EQ(run.state.players.at(1).build.level_of(run.grantable("card")), 6);
}

} // namespace
} // namespace totality
