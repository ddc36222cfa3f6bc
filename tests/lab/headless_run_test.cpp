#include "bot/party.h"
#include "lab/bench_crowd.h"
#include "lab/headless_run.h"
#include "support/allocation_counter.h"
#include "support/scenario.h"

namespace totality {
namespace {

RunConfig moor_config(std::uint64_t seed, Mortality mortality = Mortality::mortal) {
    const Content& content = shipped_content();
    return {content.stages.find("moor"), {content.characters.find("witch")}, seed, mortality};
}

TEST(WholeRun, HasAThousandEnemiesFromEightMinutesConservesXpAndAllocatesNothing) {
    totality::Run run{shipped_content(), moor_config(1, Mortality::invulnerable), {.threads = 1}};
    BotParty bots{Skill::skilled, 1, shipped_content(), 1};
    const Gems& gems = run.state().gems;
    std::size_t allocations = 0;
    while (run.outcome() == Outcome::running && run.now() < ticks(900)) {
        const std::span<const Command> commands = bots.decide(run);
        const std::size_t before = allocations_so_far();
        run.step(commands);
        if (run.now() > Tick{1}) allocations += allocations_so_far() - before;
        ASSERT_EQ(gems.dropped, gems.collected + gems.on_ground() + gems.pending);
        ASSERT_TRUE(run.now() < ticks(480) || run.state().enemies.alive_count() >= 1000) << run.now().seconds();
    }
    EXPECT_EQ(run.outcome(), Outcome::victory);
    EXPECT_EQ(allocations, 0);
    EXPECT_GT(allocations_so_far(), 0);
}

class EveryStage : public testing::TestWithParam<const char*> {
protected:
    static totality::RunConfig stage_config(Mortality mortality) {
        totality::RunConfig stage_config = moor_config(1, mortality);
        stage_config.stage = shipped_content().stages.find(GetParam());
        return stage_config;
    }
};
INSTANTIATE_TEST_SUITE_P(WholeRun, EveryStage, testing::Values("marsh", "citadel", "garden", "crypt", "hearth"));

TEST_P(EveryStage, IsPlayedToItsEndWithNoAllocationAndNoSpawnInsideAWall) {
    totality::Run run{shipped_content(), stage_config(Mortality::invulnerable), {.threads = 1}};
    BotParty bots{Skill::skilled, 1, shipped_content(), 1};
    const State& state = run.state();
    while (run.outcome() == Outcome::running && run.now() < ticks(2400)) {
        const std::span<const Command> commands = bots.decide(run);
        const std::size_t before = allocations_so_far();
        run.step(commands);
        ASSERT_TRUE(run.now() <= Tick{1} || allocations_so_far() == before) << run.now().seconds();
        ASSERT_EQ(state.gems.dropped, state.gems.collected + state.gems.on_ground() + state.gems.pending);
        for (const Spawn& spawn : state.enemies.pending_spawns) {
            const Locomotion locomotion = shipped_content().enemies[spawn.kind].movement.locomotion;
            ASSERT_TRUE(state.terrain.open(tile_at(spawn.at), locomotion)) << run.now().seconds();
        }
    }
    EXPECT_EQ(run.outcome(), Outcome::victory);
}

TEST_P(EveryStage, HashIsIndependentOfThreadsAndSimdAndACopiedStateStaysInSync) {
    totality::Run narrow{shipped_content(), stage_config(Mortality::invulnerable), {1, Simd::scalar}};
    totality::Run wide{shipped_content(), stage_config(Mortality::invulnerable), {3, Simd::best}};
    EXPECT_EQ(run_headless(narrow, Skill::skilled, ticks(100)).state_hash,
              run_headless(wide, Skill::skilled, ticks(100)).state_hash);
    State copy = wide.state();
    TickScratch scratch{copy, shipped_content(), {}};
    BotParty bots{Skill::skilled, 1, shipped_content(), 9};
    for (int i = 0; i < 1200; ++i) {
        const std::span<const Command> commands = bots.decide(wide);
        tick(copy, std::array{quantized(commands[0])}, shipped_content(), scratch);
        wide.step(commands);
    }
    EXPECT_EQ(state_hash(copy), state_hash(wide.state()));
}

TEST(Balance, TheWandDealsAThirdOfTheDamageToElitesAndBosses) {
    const Content& content = shipped_content();
    double aimed = 0, all = 0;
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        totality::Run run{content, moor_config(seed)};
        BotParty bots{Skill::skilled, 1, content, seed};
        while (run.outcome() == Outcome::running && run.now() < ticks(900)) {
            for (const Event& event : run.step(bots.decide(run))) {
                const auto* hit = std::get_if<event::EnemyHit>(&event);
                if (hit == nullptr || content.enemies[hit->kind].rank == EnemyRank::common) continue;
                all += hit->damage;
                aimed += hit->source == GrantableId{run.state().players.front().weapons.front().kind} ? hit->damage : 0;
            }
        }
    }
    RecordProperty("share", std::to_string(aimed / all));
    EXPECT_GE(aimed / all, 1.0 / 3);
}

TEST(Balance, ABotThatNeverFiresWinsAtMostHalfAsOften) {
    const auto wins = [](Ablation ablation) {
        int won = 0;
        for (std::uint64_t seed = 1; seed <= 30; ++seed) {
            totality::Run run{shipped_content(), moor_config(seed)};
            BotParty bots{new_bot_party_state(Skill::skilled, 1, seed), shipped_content(), {.ablation = ablation}};
            run_headless(run, bots, ticks(900));
            won += run.outcome() == Outcome::victory ? 1 : 0;
        }
        return won;
    };
    const int firing = wins(Ablation::none);
    EXPECT_GT(firing, 0);
    EXPECT_LE(2 * wins(Ablation::firing), firing);
}

TEST(WholeRun, AnIdlePlayerLoses) {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        totality::Run run{shipped_content(), moor_config(seed)};
        const RunSummary summary = run_headless(run, Skill::idle, ticks(900));
        EXPECT_EQ(summary.outcome, Outcome::defeat);
        EXPECT_TRUE(summary.killed_by);
    }
}

TEST(Determinism, ARunDependsOnItsSeedAndNotOnThreadsOrSimd) {
    const auto hash = [](std::uint64_t seed, ExecutionOptions execution) {
        totality::Run run{shipped_content(), moor_config(seed), execution};
        return run_headless(run, Skill::skilled, ticks(130)).state_hash;
    };
    const std::string expected = hash(1, {1, Simd::scalar});
    EXPECT_EQ(hash(1, {3, Simd::best}), expected);
    EXPECT_NE(hash(2, {1, Simd::scalar}), expected);
}

/// Six evolved weapons, six items with triggers, and four pacts.
RunConfig with_a_full_build(RunConfig config) {
    const Content& content = shipped_content();
    for (const char* id :
         {"library", "tempest", "plague", "winter", "powder_plot", "murder", "corpse_candle", "tinderbox", "nightshade",
          "hailstone", "wolf_pelt", "owl_feather", "volatile_dead", "restless_earth", "open_barrows", "red_thirst"})
        config.starting_items.set(grantable_named(content, id), max_level_of(content, grantable_named(content, id)));
    return config;
}

TEST(Determinism, AFullBuildIsIndependentOfThreadsAndSimdAndAllocatesNothing) {
    const auto hash = [](ExecutionOptions execution) {
        totality::Run run{shipped_content(), with_a_full_build(moor_config(3, Mortality::invulnerable)), execution};
        BotParty bots{Skill::skilled, 1, shipped_content(), 1};
        std::size_t allocations = 0;
        while (run.now() < ticks(250)) {
            const std::span<const Command> commands = bots.decide(run);
            const std::size_t before = allocations_so_far();
            run.step(commands);
            if (run.now() > Tick{1}) allocations += allocations_so_far() - before;
        }
        EXPECT_EQ(allocations, 0);
        return state_hash(run.state());
    };
    EXPECT_EQ(hash({1, Simd::scalar}), hash({3, Simd::best}));
}

TEST(Determinism, ACopiedStateWithFreshScratchStaysInSync) {
    totality::Run run{shipped_content(), with_a_full_build(moor_config(2, Mortality::invulnerable))};
    run_headless(run, Skill::skilled, ticks(185));
    State copy = run.state();
    TickScratch scratch{copy, shipped_content(), {}};
    BotParty bots{Skill::skilled, 1, shipped_content(), 9};
    for (int i = 0; i < 1200; ++i) {
        const std::span<const Command> commands = bots.decide(run);
        tick(copy, std::array{quantized(commands[0])}, shipped_content(), scratch);
        run.step(commands);
    }
    EXPECT_EQ(state_hash(copy), state_hash(run.state()));
}

TEST(Determinism, AMultithreadedCrowdIsIndependentOfThreadCount) {
    const std::vector<Vec2> positions = chase::starting_positions(13000);
    const auto hash = [&](ExecutionOptions execution) {
        GameCrowdSolver solver{positions, {}, execution};
        for (Tick now; now < Tick{90}; ++now) solver.step(chase::target_at(now));
        return bodies_hash(solver.bodies());
    };
    const Hash expected = hash({1, Simd::scalar});
    for (const int threads : {1, 2, 3}) EXPECT_EQ(hash({threads, Simd::best}), expected);
}

TEST(BenchCrowd, TheCoreNeitherCollapsesNorJittersNorFreezes) {
    const CrowdBenchResult result = bench_crowd(3000, shipped_content().rules(), {});
    EXPECT_LE(result.overlap_mean, 0.08);
    EXPECT_LE(result.jitter, 0.01);
    EXPECT_GE(result.core_speed, 0.2);
}

/// Two discs that overlap by a quarter and move back and forth.
struct JitteringSolver final : CrowdSolver {
    float x = 0.01F;
    void step(Vec2 /*target*/) override { x = -x; }
    std::vector<Vec2> positions() const override { return {{x, 0}, {x, 0.6F}}; }
};

TEST(BenchCrowd, MeasuresOverlapAndJitter) {
    JitteringSolver solver;
    Chase run{solver, {2}};
    run.time({1});
    const CrowdBenchResult result = run.finish();
    EXPECT_NEAR(result.overlap_mean, 0.25, 1e-5);
    EXPECT_EQ(result.jitter, 1);
}

} // namespace
} // namespace totality
