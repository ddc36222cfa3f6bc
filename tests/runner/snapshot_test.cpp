#include "bot/party.h"
#include "content/loading/load_content.h"
#include "lab/headless_run.h"
#include "runner/snapshot.h"

#include "schema/encode.h"
#include "schema/validate.h"
#include "sim/validate_state.h"
#include "support/scenario.h"
#include "support/test_folder.h"

#include "fuzz/mutate_columns.h"
#include <deque>

namespace totality {
namespace {

RunConfig invulnerable_on(const Content& content, const std::string& stage, std::uint64_t seed = 1) {
    return {.stage = content.stages.find(stage),
            .characters = {content.rules().character},
            .seed = seed,
            .mortality = Mortality::invulnerable};
}

/// Takes snapshots of a run, resumes each, and compares it with the original 600 ticks later.
struct ResumeChecker {
    const Content& content;
    const Run& run;
    const BotParty& bots;
    std::shared_ptr<const Content> known{std::shared_ptr<void>{}, &content};
    std::string content_section = serialize_content(content);
    std::deque<std::pair<Tick, Hash>> expected_hashes;
    int matched = 0;

    void suspend_now() {
        const Archive archive{suspended_format, "test",
                              serialize_snapshot(snapshot_of(run, pack_bot_party(bots.state())), content_section)};
        SuspendedRun suspended = read_suspended(archive, known);
        EXPECT_EQ(state_hash(suspended.snapshot.state), state_hash(run.state())) << "at tick " << run.now().count;
        BotParty theirs{unpack_bot_party(suspended.snapshot.controller, 1), content};
        Run twin = resume_run(content, std::move(suspended.snapshot));
        run_headless(twin, theirs, run.now() + Tick{600});
        expected_hashes.emplace_back(twin.now(), hash_of(twin.summary()));
    }

    void compare() {
        for (; !expected_hashes.empty() && expected_hashes.front().first == run.now(); expected_hashes.pop_front()) {
            EXPECT_EQ(expected_hashes.front().second, hash_of(run.summary())) << "at tick " << run.now().count;
            ++matched;
        }
    }
};

class OnEachStage : public testing::TestWithParam<std::string> {};

TEST_P(OnEachStage, ResumesFromRandomTicksAsIfItHadNeverStopped) {
    const int points = sample_size("TOTALITY_SUSPENSIONS", 3);
    const Content& content = shipped_content();
    totality::Run full_run{content, invulnerable_on(content, GetParam())};
    const Tick span = points > 3 ? run_headless(full_run, Skill::skilled, ticks(3600)).ticks - Tick{1} : ticks(70);
    totality::Run run{content, invulnerable_on(content, GetParam())};
    BotParty bots{Skill::skilled, 1, content, 1};
    ResumeChecker checker{content, run, bots};
    Random random{7};
    std::vector<Tick> suspend_ticks(points);
    for (Tick& suspend_tick : suspend_ticks) suspend_tick = {1 + random.below(span.count)};
    std::ranges::sort(suspend_ticks, std::greater{});

    bool at_cards = false;
    run_headless(run, bots, span + Tick{700}, [&](auto, const Events&) {
        checker.compare();
        validate_state(run.state(), content);
        for (; !suspend_ticks.empty() && suspend_ticks.back() == run.now() && run.outcome() == Outcome::running;
             suspend_ticks.pop_back())
            checker.suspend_now();
        if (run.state().offers[0].player && !std::exchange(at_cards, true)) checker.suspend_now();
        return true;
    });
    EXPECT_EQ(checker.matched, points + 1);
}

// Validation must never reject a state that play can reach, because that would lose a run.
TEST_P(OnEachStage, EveryStateThatAPartyReachesIsAccepted) {
    const Content& content = shipped_content();
    const int seeds = sample_size("TOTALITY_SOUND_SEEDS", 0);
    for (int seed = 0; seed < std::max(seeds, 1); ++seed) {
        totality::RunConfig config{.stage = content.stages.find(GetParam()),
                                   .seed = 100U + seed,
                                   .difficulty = Id<DifficultyDef>::at(seed % content.difficulties.size())};
        for (int player_index = 0; player_index <= (seed + 1) % max_players; ++player_index)
            config.characters.push_back(Id<CharacterDef>::at((3 * seed + player_index) % content.characters.size()));
        totality::Run run{content, config};
        BotParty bots{Skill::skilled, config.characters.size(), content, config.seed};
        run_headless(run, bots, ticks(seeds > 0 ? 3600 : 15), [&](auto, const Events&) {
            EXPECT_EQ(thrown_message_of([&] {
                          validate_state(run.state(), content);
                          if (run.now().count % 300 != 0) return;
                          EXPECT_EQ(state_hash(unpack_state(pack(run.state()), content)), state_hash(run.state()));
                      }),
                      "")
                << "seed " << config.seed << ", tick " << run.now().count;
            return !HasFailure();
        });
    }
}

INSTANTIATE_TEST_SUITE_P(Suspending, OnEachStage,
                         testing::Values("moor", "marsh", "citadel", "garden", "crypt", "hearth"),
                         [](const testing::TestParamInfo<std::string>& stage) { return stage.param; });

/// Plays until the predicate is true, and suspends there.
template <class Predicate>
void expect_resumes_when(const Content& content, const RunConfig& config, Skill skill, Predicate predicate) {
    Run run{content, config};
    BotParty bots{skill, 1, content, 1};
    ResumeChecker checker{content, run, bots};
    run_headless(run, bots, ticks(400), [&](auto, const Events&) {
        checker.compare();
        if (checker.matched == 0 && checker.expected_hashes.empty() && predicate(run)) checker.suspend_now();
        return checker.matched == 0;
    });
    EXPECT_EQ(checker.matched, 1);
}

TEST(Suspending, WorksInMidLaser) {
    const Content content = test_content("[enemies.dummy]\nhealth = 1e6\nattacks = [{ action = 'laser', range = 90 }]\n"
                                         "[stages.arena.director]\nevents = [{ at = 0, enemy = 'dummy' }]");
    expect_resumes_when(content, invulnerable_on(content, "arena"), Skill::idle, [](const totality::Run& run) {
        const std::vector<AiState>& ai_states = run.state().ai_states.all;
        return !ai_states.empty() && run.state().enemies.slots.front().pose == Pose::acting &&
               run.now() > ai_states.front().pose_began + Tick{40};
    });
}

TEST(Suspending, WorksWhileTheObjectiveIsStolen) {
    expect_resumes_when(shipped_content(), invulnerable_on(shipped_content(), "hearth"), Skill::idle,
                        [](const totality::Run& run) {
                            return std::get<DefenseMode>(run.state().mode).objective.state == ObjectiveState::stolen;
                        });
}

TEST(Suspending, ADashKeepsItsMassAcrossASave) {
    Scenario run{"[enemies.dummy]\nmass = 2\nattacks = [{ action = { kind = 'dash', mass = 5 }, range = 20 }]"};
    const EnemyHandle dasher = run.spawn("dummy", {12, 0});
    ASSERT_TRUE(run.run_until([&] { return run.state.enemies.bodies.get(dasher).mass == 10; }, 5));
    EXPECT_EQ(state_hash(unpack_state(pack(run.state), run.content)), state_hash(run.state));
    EXPECT_TRUE(run.run_until([&] { return run.state.enemies.bodies.get(dasher).mass == 2; }, 5));
}

TEST(Suspending, AfterTenHoursOfEndlessLapsEveryNumberIsFiniteAndHasItsSign) {
    Scenario run{"[stages.arena.goal]\ntotality = 1\n[enemies.dummy]\nscore = 1000000\nxp = 1"};
    run.command.continue_run = true;
    while (run.state.now < ticks(36000)) {
        run.state.now = std::max(run.state.now, std::get<SurvivalMode>(run.state.mode).next_boss_at);
        ASSERT_TRUE(run.run_until([&] { return run.state.enemies.alive_count() > 0; }, 3));
        ASSERT_GT(run.health(run.living_enemies().front()), 0);
        run.kill_all();
        run.step(2);
    }
    EXPECT_EQ(thrown_message_of([&] { validate_fields(unpack<State>(pack(run.state)), id_registry_of(run.content)); }),
              "");
    EXPECT_GT(score_of(run.state, run.content).total(), 250'000'000);
}

TEST_P(OnEachStage, AMutatedSnapshotIsRejectedOrRunsSafely) {
    const Content& content = shipped_content();
    totality::Run run{content, invulnerable_on(content, GetParam())};
    run_headless(run, Skill::skilled, ticks(static_cast<float>(sample_size("TOTALITY_SPOILT_AT", 40))));
    const Column valid = pack(run.state());
    Random random{3};
    int refused = 0;
    const int tries = sample_size("TOTALITY_SPOILT", 24);
    for (int i = 0; i < tries; ++i) {
        Column mutated = valid;
        ASSERT_TRUE(mutate_columns(mutated, random));
        try {
            totality::Run twin{content, {}, unpack_state(mutated, content), {}};
            BotParty bots{Skill::skilled, 1, content, 1};
            for (int step = 0; step < 40; ++step) twin.step(bots.decide(twin));
        } catch (const CorruptData&) {
            ++refused;
        }
    }
    EXPECT_THAT(refused, testing::AllOf(testing::Gt(0), testing::Lt(tries)));
}

} // namespace
} // namespace totality
