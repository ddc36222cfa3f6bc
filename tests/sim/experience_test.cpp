#include "support/scenario.h"

namespace totality {
namespace {

using testing::ElementsAre;

constexpr const char* worth_one = "[enemies.dummy]\nxp = 1\n";

constexpr const char* cards = R"(
[weapons.zap]
levels = [{}, {}]
[weapons.spare]
name = "Spare"
levels = [{}]
[weapons.other]
extends = "spare"
[upgrades.first]
name = "First"
stacks = 2
[upgrades.second]
name = "Second"
stacks = 1
requires = ["first"]
[upgrades.never]
name = "Never"
weight = 0
[characters.hero.stats]
weapon_slots = 1
)";

void kill_at(Scenario& run, Vec2 at) {
    run.damage(run.spawn("dummy", at), 100);
}

TEST(Levels, CostFiftyAndThenTwentyFiveMoreEachWithSurplusCarried) {
    Scenario run;
    run.command.choice = Choice{};
    for (const auto& [xp, level] : {std::pair{49, 1}, std::pair{11, 2}, std::pair{64, 2}, std::pair{1, 3}}) {
        run.earn(xp);
        run.step();
        EXPECT_EQ(run.state.progress.level, level);
    }
}

TEST(Levels, EachQueuesItsOwnChoiceAndPlayWaitsForThem) {
    Scenario run{cards};
    run.earn(50 + 75 + 100);
    const Tick paused_at = run.state.now;
    run.command = {.move = {1, 0}, .choice = Choice{7}};
    run.step(10);
    EXPECT_EQ(run.player().dues.levels, 3);

    run.command.choice = Choice{};
    run.step(3);
    EXPECT_EQ(run.state.now, paused_at);
    EXPECT_EQ(run.player().position, Vec2{});
    EXPECT_FALSE(run.state.offer.player);
}

TEST(Levels, EachPlayerChoosesInTurn) {
    Scenario run{cards, 2};
    run.earn(50);
    run.command.choice = Choice{};
    run.step(5);
    EXPECT_EQ(run.state.offer.player, PlayerId::at(1));
    EXPECT_EQ(run.player().build.level_of(run.gift("zap")), 2);
    EXPECT_EQ(run.state.players[1].build.level_of(run.gift("zap")), 1);
}

TEST(Offers, LeadWithSomethingHeldAndMixTheirKinds) {
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        Scenario run{std::string{cards} + "choices = 3", 1, seed};
        run.earn(50);
        const std::vector<Gift>& offered = run.state.offer.cards;
        ASSERT_EQ(offered.size(), 3);
        EXPECT_EQ(offered[0], run.gift("zap"));
        EXPECT_EQ(std::ranges::count(offered, run.gift("first")), 1);
    }
}

TEST(Offers, RespectLimitsNeverRepeatAndEndInARest) {
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        Scenario run{cards, 1, seed};
        run.harm(50);
        run.earn(50 + 75 + 100 + 125 + 150 + 175);
        for (int choice = 0; choice < 5; ++choice) {
            const std::vector<Gift> offered = run.state.offer.cards;
            ASSERT_TRUE(offered.size() == 1 || (offered.size() == 2 && offered[0] != offered[1]));
            ASSERT_TRUE(run.player().build.has(run.gift("first")) ||
                        std::ranges::count(offered, run.gift("second")) == 0);
            run.answer(static_cast<int>((seed + choice) % offered.size()));
        }
        for (const auto& [upgrade, stacks] : {std::pair{"first", 2}, std::pair{"second", 1}, std::pair{"never", 0}})
            EXPECT_EQ(run.player().build.level_of(run.gift(upgrade)), stacks);
        EXPECT_EQ(run.player().weapons.size(), 2);
        EXPECT_THAT(run.state.offer.cards, ElementsAre(Gift{}));
        run.command.choice = Choice{};
        run.step();
        EXPECT_EQ(run.player().health, 80);
    }
}

TEST(Gems, NoneIsLostPastTheCapTheBudgetOrTheirLife) {
    Scenario run{
        "[enemies.dummy]\nxp = 2.5\n[rules.test.loot]\ngem_cap = 12\ngems_per_tick = 3\ngem_life = 1\ndrift = { "
        "above = 2, beyond = 0, delay = 0.1 }"};
    Random random{5};
    const Gems& gems = run.state.gems;
    std::int64_t most_pending = 0;
    run.command.choice = Choice{};
    for (int i = 0; i < 600; ++i) {
        for (int deaths = run.state.offer.player ? 0 : random.below(8); deaths > 0; --deaths)
            kill_at(run, random.in_ring(0, 40));
        const std::size_t before = gems.lying.size();
        run.command.move = direction(static_cast<float>(i) / 50);
        run.step();
        ASSERT_EQ(gems.dropped, gems.collected + gems.on_ground() + gems.pending);
        ASSERT_LE(gems.lying.size(), std::min<std::size_t>(12, before + 3));
        most_pending = std::max(most_pending, gems.pending);
    }
    EXPECT_EQ(gems.dropped, run.state.progress.kills * 5 / 2);
    EXPECT_GT(most_pending, 0);
    EXPECT_GT(gems.collected, 0);
}

TEST(Gems, MayBeSkippedSoThatXpIsGrantedAtOnce) {
    Scenario run{std::string{worth_one} + "[rules.test.loot]\ndrop_gems = false"};
    kill_at(run, {20, 0});
    run.step();
    EXPECT_EQ(run.state.gems.collected, 1);
    EXPECT_TRUE(run.state.gems.lying.empty());
}

TEST(Gems, ThoseThatLatchCatchEvenAPlayerWhoOutrunsTheMagnet) {
    Scenario run{std::string{worth_one} + "[characters.hero]\nstats = { speed = 20, magnet = 3 }"};
    kill_at(run, {-2.9F, 0});
    kill_at(run, {-3.1F, 0});
    run.step(2);
    run.command.move = {1, 0};
    run.run_for(2);
    EXPECT_EQ(run.state.gems.collected, 1);
    EXPECT_EQ(run.state.gems.on_ground(), 1);
}

TEST(Gems, AVacuumDrawsInAllOfThem) {
    Scenario run{std::string{worth_one} + "[characters.hero.ability]\neffects = ['vacuum']"};
    for (const float x : {-40.0F, 10.0F, 30.0F}) kill_at(run, {x, 0});
    run.command.ability = true;
    run.run_for(1.9F);
    EXPECT_EQ(run.state.gems.collected, 3);
}

TEST(Gems, ThoseLeftBehindDriftToTheViewsEdgeInBatchesAndAwardNothing) {
    Scenario run{std::string{worth_one} +
                 "[rules.test.loot]\ndrift = { above = 3, beyond = 35, delay = 1, batch = 2 }"};
    const auto xs = [&] {
        std::vector<long> found;
        found.reserve(run.state.gems.lying.size());
        for (const Gem& gem : run.state.gems.lying) found.push_back(std::lround(gem.position.x));
        return found;
    };
    for (const float x : {40.0F, 41.0F, 42.0F}) kill_at(run, {x, 0});
    run.run_for(2);
    EXPECT_THAT(xs(), ElementsAre(40, 41, 42));

    kill_at(run, {30, 0});
    kill_at(run, {43, 0});
    run.step();
    EXPECT_THAT(xs(), ElementsAre(26, 26, 42, 30, 43));
    run.run_for(0.9F);
    EXPECT_THAT(xs(), ElementsAre(26, 26, 26, 30, 43));
    run.run_for(0.2F);
    EXPECT_THAT(xs(), ElementsAre(26, 26, 26, 30, 26));
    EXPECT_EQ(run.state.gems.collected, 0);
}

} // namespace
} // namespace totality
