#include "content/career.h"
#include "content/load.h"
#include "lab/sweep/design.h"
#include "lab/sweep/statistics.h"
#include "lab/sweep/stopwatch.h"
#include "support/scenario.h"
#include <gtest/gtest.h>

namespace totality {
namespace {

Sweep planned(const Design& design) {
    static const std::vector<Layer> layers = [] {
        Diagnostics unheard;
        return read_layers(std::array{shipped_folder()}, unheard);
    }();
    Diagnostics diagnostics;
    return plan_sweep(
               design, [](const auto&, Diagnostics&) { return layers; }, diagnostics)
        .value_or(Sweep{});
}

RunResult played(const Arm& arm, float seconds) {
    totality::Run run{*arm.content, arm.setup};
    return measure_run(run, arm, ticks(seconds), {}, {}).value_or(RunResult{});
}

GiftRecord record_in(const RunResult& result, const std::string& id) {
    const auto found = std::ranges::find(result.gifts, id, &GiftRecord::id);
    return found != result.gifts.end() ? *found : GiftRecord{};
}

TEST(Statistics, IntervalsAndTestsMatchTextbookValues) {
    const Estimate share = share_of_runs(8, 10, 10);
    EXPECT_NEAR(share.low, 0.4902, 1e-4);
    EXPECT_NEAR(share.high, 0.9433, 1e-4);
    EXPECT_NEAR(share_of_runs(0, 20, 20).high, 0.1611, 1e-4);
    EXPECT_NEAR(share_of_runs(80, 100, 10).low, share.low, 1e-9) << "ten seeds, each played ten times";

    std::vector<double> changes(40);
    std::fill_n(changes.begin(), 12, 1);
    std::fill_n(changes.rbegin(), 4, -1);
    const PairedDifference difference = paired_difference(changes);
    EXPECT_NEAR(difference.p, 0.0768, 1e-4); // twice the chance of four heads or fewer in sixteen
    EXPECT_NEAR(difference.mean.low, 0.0057, 1e-3);
    EXPECT_THAT(beyond_noise(std::array{0.04, 0.01, 0.03, 0.015}), testing::ElementsAre(false, true, false, true));
}

TEST(Statistics, SmallSamplesAreNotSignificant) {
    const PairedDifference four = paired_difference(std::array{1.0, 2.0, 3.0, 4.0});
    EXPECT_DOUBLE_EQ(four.p, 0.125);
    EXPECT_NEAR(four.mean.high, 4.554, 1e-3);
    EXPECT_NEAR(paired_difference(std::array{1.0, 3.0}).mean.high, 14.706, 1e-3);
    const PairedDifference one = paired_difference(std::array{5.0});
    EXPECT_EQ(one.p, 1);
    EXPECT_LT(one.mean.low, 0);
}

TEST(Statistics, FalsePositivesStayWithinTheErrorRate) {
    constexpr int trials = 4000;
    Random random;
    for (const std::size_t pairs : {3, 10, 40}) {
        int alarms = 0;
        for (int trial = 0; trial < trials; ++trial) {
            std::array<double, 5> ps{};
            for (double& p : ps) {
                std::vector<double> changes(pairs);
                for (double& change : changes) change = power(random.unit(), 4);
                for (double& change : changes) change -= power(random.unit(), 4);
                p = paired_difference(changes).p;
            }
            alarms += std::ranges::count(beyond_noise(ps), true) > 0 ? 1 : 0;
        }
        EXPECT_LE(alarms, error_rate * trials) << pairs;
    }
}

TEST(Sweeps, AnOverrideChangesOnlyTheFieldsItNames) {
    const Content& usual = shipped_content();
    const Sweep sweep = planned({.settings = {"enemies/*.health=x2", "weapons/axe.levels[2].damage=77",
                                              "stages/moor.director.phases[*].rate=x1,x3"}});
    ASSERT_EQ(sweep.arms.size(), 2);
    Content expected = usual;
    for (EnemyDef& enemy : expected.enemies.defs) enemy.health *= 2;
    expected.weapons.defs[usual.weapons.find("axe").index].levels[1].damage = 77;
    EXPECT_EQ(hash_of_content(*sweep.arms[0].content), hash_of_content(expected));
    const Id<StageDef> moor = usual.stages.find("moor");
    EXPECT_FLOAT_EQ(sweep.arms[1].content->stages[moor].director.phases.back().rate,
                    3 * usual.stages[moor].director.phases.back().rate);
}

TEST(Sweeps, TheEnemyCountCanBeCapped) {
    const Sweep sweep = planned({.stages = {"tide"}, .invulnerable = true, .enemies = 60});
    EXPECT_THAT(played(sweep.arms[0], 40).peak_enemies, testing::AllOf(testing::Ge(55), testing::Le(60)));
}

TEST(Sweeps, APlanDependsOnlyOnTheSeedAndNothingOutsideItIsOffered) {
    const Sweep sweep = planned({.difficulties = {"dusk", "midnight"}, .invulnerable = true});
    const Arm easy = seeded(sweep.arms[0], 5, true);
    EXPECT_EQ(seeded(sweep.arms[1], 5, true).briefing.plan, easy.briefing.plan);
    EXPECT_NE(seeded(sweep.arms[0], 6, true).briefing.plan, easy.briefing.plan);
    const RunResult result = played(easy, 150);
    for (const Gift gift : easy.setup.withheld) EXPECT_EQ(record_in(result, path_of(*easy.content, gift)).offered, 0);
    EXPECT_GT(record_in(result, path_of(*easy.content, easy.briefing.plan.front())).picked, 0);
}

TEST(Sweeps, ForcedItemsAreHeldAndAblationsDisableBotBehaviours) {
    const Sweep sweep =
        planned({.forced = {"axe"}, .lapses = {"none", "firing", "shrines", "moving"}, .invulnerable = true});
    const RunResult usual = played(sweep.arms[0], 90);
    EXPECT_GT(record_in(usual, "weapons/axe").damage, 0);
    EXPECT_GT(record_in(usual, "weapons/wand").damage, 0);
    EXPECT_GT(usual.captures, 0);
    EXPECT_EQ(record_in(played(sweep.arms[1], 30), "weapons/wand").damage, 0);
    EXPECT_EQ(played(sweep.arms[2], 90).captures, 0);
    totality::Run still{*sweep.arms[3].content, sweep.arms[3].setup};
    measure_run(still, sweep.arms[3], ticks(30), {}, {});
    EXPECT_EQ(still.state().players.front().position, Vec2{});
}

TEST(Sweeps, TheShrineAblationAppliesInDungeons) {
    const Sweep sweep = planned({.stages = {"crypt"}, .lapses = {"none", "shrines"}, .invulnerable = true});
    EXPECT_GT(played(sweep.arms[0], 240).captures, 0);
    EXPECT_EQ(played(sweep.arms[1], 240).captures, 0);
}

TEST(Sweeps, ABannedPactIsNeverOffered) {
    Scenario run{"[decrees.one]\nname = 'One'\nboon = {}\nprice = {}\n[decrees.other]\nextends = 'one'"};
    run.player().dues.banished.push_back(run.gift("one"));
    ++run.player().dues.decrees;
    run.step();
    EXPECT_THAT(run.state.offer.cards, testing::ElementsAre(run.gift("other")));
}

} // namespace
} // namespace totality
