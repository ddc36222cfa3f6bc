#include "content/loading/load_content.h"
#include "content/rules/meta_progress.h"
#include "lab/content_lookup.h"
#include "lab/sweep/overrides.h"
#include "lab/sweep/run_metrics.h"
#include "lab/sweep/statistics.h"
#include "lab/sweep/sweep_plan.h"
#include "schema/json.h"
#include "support/scenario.h"
#include <gtest/gtest.h>

namespace totality {
namespace {

Sweep planned(const SweepSpec& spec) {
    static const std::vector<ContentPack> packs = [] {
        Diagnostics ignored;
        return read_content_packs(std::array{shipped_folder()}, ignored);
    }();
    Diagnostics diagnostics;
    return plan_sweep(
               spec, [](const auto&, Diagnostics&) { return packs; }, diagnostics)
        .value_or(Sweep{});
}

RunResult played(const Arm& arm, float seconds) {
    totality::Run run{*arm.content, arm.config};
    return measure_run(run, arm, ticks(seconds));
}

GrantableRecord record_in(const RunResult& result, const std::string& id) {
    const auto found = std::ranges::find(result.grantables, id, &GrantableRecord::id);
    return found != result.grantables.end() ? *found : GrantableRecord{};
}

TEST(Statistics, IntervalsAndTestsMatchTextbookValues) {
    const Estimate interval = wilson_interval(8, 10, 10);
    EXPECT_NEAR(interval.low, 0.4902, 1e-4);
    EXPECT_NEAR(interval.high, 0.9433, 1e-4);
    EXPECT_NEAR(wilson_interval(0, 20, 20).high, 0.1611, 1e-4);
    EXPECT_NEAR(wilson_interval(80, 100, 10).low, interval.low, 1e-9) << "ten seeds, each played ten times";

    std::vector<double> changes(40);
    std::fill_n(changes.begin(), 12, 1);
    std::fill_n(changes.rbegin(), 4, -1);
    const PairedDifference difference = paired_difference(changes);
    EXPECT_NEAR(difference.p, 0.0768, 1e-4); // twice the chance of four heads or fewer in sixteen
    EXPECT_NEAR(difference.mean.low, 0.0057, 1e-3);
    EXPECT_THAT(holm_significant(std::array{0.04, 0.01, 0.03, 0.015}), testing::ElementsAre(false, true, false, true));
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
            std::array<double, 5> p_values{};
            for (double& p : p_values) {
                std::vector<double> changes(pairs);
                for (double& change : changes) change = power(random.unit(), 4);
                for (double& change : changes) change -= power(random.unit(), 4);
                p = paired_difference(changes).p;
            }
            alarms += std::ranges::count(holm_significant(p_values), true) > 0 ? 1 : 0;
        }
        EXPECT_LE(alarms, error_rate * trials) << pairs;
    }
}

TEST(Sweeps, AnOverrideChangesOnlyTheFieldsItNames) {
    const Content& usual = shipped_content();
    const Sweep sweep = planned({.overrides = {"enemies/*.health=x2", "weapons/axe.levels[2].damage=77",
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

TEST(Sweeps, AnyFormulaCanBeMultipliedAndNoOtherText) {
    const Content content = test_content(R"(
[items.clock]
name = "Clock"
description = "It ticks."
triggers = [{ on = "kill", damage = "10 + time", do = [{ kind = "heal", amount = "time" }] }]
)");
    const auto doubled = [&](const std::string& field) {
        return to_json(pack_for_override("items/clock." + field, "x2", content).sources.at(0).table);
    };
    EXPECT_THAT(doubled("triggers[1].damage"), testing::HasSubstr("(10 + time) * 2"));
    EXPECT_THAT(doubled("triggers[1].do[1].amount"), testing::HasSubstr("(time) * 2"));
    EXPECT_THROW(doubled("description"), BadCommand);
}

TEST(Sweeps, TheEnemyCountCanBeCapped) {
    const Sweep sweep = planned({.stages = {"tide"}, .invulnerable = true, .enemies = 60});
    EXPECT_THAT(played(sweep.arms[0], 40).peak_enemies, testing::AllOf(testing::Ge(55), testing::Le(60)));
}

TEST(Sweeps, APlanDependsOnlyOnTheSeedAndNothingOutsideItIsOffered) {
    const Sweep sweep = planned({.difficulties = {"dusk", "midnight"}, .invulnerable = true});
    const Arm easy = arm_for_seed(sweep.arms[0], 5, true);
    EXPECT_EQ(arm_for_seed(sweep.arms[1], 5, true).bot_config.card_priority, easy.bot_config.card_priority);
    EXPECT_NE(arm_for_seed(sweep.arms[0], 6, true).bot_config.card_priority, easy.bot_config.card_priority);
    const RunResult result = played(easy, 300);
    for (const GrantableId grantable : easy.config.locked)
        EXPECT_EQ(record_in(result, id_path_of(*easy.content, grantable)).offered, 0);
    EXPECT_GT(record_in(result, id_path_of(*easy.content, easy.bot_config.card_priority.front())).picked, 0);
}

TEST(Sweeps, ForcedItemsAreHeldAndAblationsDisableBotBehaviours) {
    const Sweep sweep =
        planned({.forced = {"axe"}, .ablations = {"none", "firing", "shrines", "moving"}, .invulnerable = true});
    const RunResult usual = played(sweep.arms[0], 90);
    EXPECT_GT(record_in(usual, "weapons/axe").damage, 0);
    EXPECT_GT(record_in(usual, "weapons/wand").damage, 0);
    EXPECT_GT(usual.captures, 0);
    EXPECT_EQ(record_in(played(sweep.arms[1], 30), "weapons/wand").damage, 0);
    EXPECT_EQ(played(sweep.arms[2], 90).captures, 0);
    totality::Run still{*sweep.arms[3].content, sweep.arms[3].config};
    measure_run(still, sweep.arms[3], ticks(30));
    EXPECT_EQ(still.state().players.front().position, Vec2{});
}

TEST(Sweeps, TheShrineAblationAppliesInDungeons) {
    const Sweep sweep = planned({.stages = {"crypt"}, .ablations = {"none", "shrines"}, .invulnerable = true});
    EXPECT_GT(played(sweep.arms[0], 420).captures, 0);
    EXPECT_EQ(played(sweep.arms[1], 420).captures, 0);
}

TEST(Sweeps, ABannedPactIsNeverOffered) {
    Scenario run{"[decrees.one]\nname = 'One'\nboon = {}\nprice = {}\n[decrees.other]\nextends = 'one'"};
    run.player().pending_offers.banished.push_back(run.grantable("one"));
    ++run.player().pending_offers.pacts;
    run.step();
    EXPECT_THAT(run.state.offers[0].cards, testing::ElementsAre(run.grantable("other")));
}

} // namespace
} // namespace totality
