#include "bot/party.h"
#include "content/load.h"
#include "lab/trial.h"
#include "runner/snapshot.h"

#include "schema/encode.h"
#include "schema/vet.h"
#include "sim/soundness.h"
#include "support/folder.h"
#include "support/scenario.h"

#include "fuzz/spoil.h"
#include <deque>

namespace totality {
namespace {

Setup unharmed_on(const Content& content, const std::string& stage, std::uint64_t seed = 1) {
    return {.stage = content.stages.find(stage),
            .characters = {content.rules().character},
            .seed = seed,
            .mortality = Mortality::invulnerable};
}

/// Takes snapshots of a run, resumes each, and compares it with the original 600 ticks later.
struct Shadowing {
    const Content& content;
    const Run& run;
    const BotParty& bots;
    std::shared_ptr<const Content> known{std::shared_ptr<void>{}, &content};
    std::string sealed = sealed_content(content);
    std::deque<std::pair<Tick, Hash>> awaited;
    int matched = 0;

    void suspend_now() {
        const Archive archive{suspended_format, "test",
                              suspended_bytes(snapshot_of(run, pack_crew(bots.crew())), sealed)};
        Suspended suspended = read_suspended(archive, known);
        BotParty theirs{unpack_crew(suspended.snapshot.controller, 1), content};
        Run twin = resumed(content, std::move(suspended.snapshot));
        play_out(twin, theirs, run.now() + Tick{600});
        awaited.emplace_back(twin.now(), hash_of(twin.summary()));
    }

    void compare() {
        for (; !awaited.empty() && awaited.front().first == run.now(); awaited.pop_front()) {
            EXPECT_EQ(awaited.front().second, hash_of(run.summary())) << "at tick " << run.now().count;
            ++matched;
        }
    }
};

class OnEachStage : public testing::TestWithParam<std::string> {};

TEST_P(OnEachStage, ResumesFromRandomTicksAsIfItHadNeverStopped) {
    const int points = sample_size("TOTALITY_SUSPENSIONS", 3);
    const Content& content = shipped_content();
    totality::Run whole{content, unharmed_on(content, GetParam())};
    const Tick span = points > 3 ? play_out(whole, Skill::skilled, ticks(3600)).ticks - Tick{1} : ticks(70);
    totality::Run run{content, unharmed_on(content, GetParam())};
    BotParty bots{Skill::skilled, 1, content, 1};
    Shadowing shadowing{content, run, bots};
    Random random{7};
    std::vector<Tick> moments(points);
    for (Tick& moment : moments) moment = {1 + random.below(span.count)};
    std::ranges::sort(moments, std::greater{});

    bool at_cards = false;
    play_out(run, bots, span + Tick{700}, [&](auto, const Events&) {
        shadowing.compare();
        check_state(run.state(), content);
        for (; !moments.empty() && moments.back() == run.now() && run.outcome() == Outcome::running; moments.pop_back())
            shadowing.suspend_now();
        if (run.state().offer.player && !std::exchange(at_cards, true)) shadowing.suspend_now();
        return true;
    });
    EXPECT_EQ(shadowing.matched, points + 1);
}

// Validation must never reject a state that play can reach, because that would lose a run.
TEST_P(OnEachStage, EveryStateThatAPartyReachesIsAccepted) {
    const Content& content = shipped_content();
    const Directory directory = directory_of(content);
    const int seeds = sample_size("TOTALITY_SOUND_SEEDS", 0);
    for (int seed = 0; seed < std::max(seeds, 1); ++seed) {
        totality::Setup setup{.stage = content.stages.find(GetParam()),
                              .seed = 100U + seed,
                              .difficulty = Id<DifficultyDef>::at(seed % content.difficulties.size())};
        for (int seat = 0; seat <= (seed + 1) % most_players; ++seat)
            setup.characters.push_back(Id<CharacterDef>::at((3 * seed + seat) % content.characters.size()));
        totality::Run run{content, setup};
        BotParty bots{Skill::skilled, setup.characters.size(), content, setup.seed};
        play_out(run, bots, ticks(seeds > 0 ? 3600 : 15), [&](auto, const Events&) {
            EXPECT_EQ(refusal_of([&] {
                          check_state(run.state(), content);
                          if (run.now().count % 300 == 0) vet(run.state(), directory);
                      }),
                      "")
                << "seed " << setup.seed << ", tick " << run.now().count;
            return !HasFailure();
        });
    }
}

INSTANTIATE_TEST_SUITE_P(Suspending, OnEachStage,
                         testing::Values("moor", "marsh", "citadel", "garden", "crypt", "hearth"),
                         [](const testing::TestParamInfo<std::string>& stage) { return stage.param; });

/// Plays until the predicate is true, and suspends there.
template <class Holds> void expect_resumes_when(const Content& content, const Setup& setup, Skill skill, Holds holds) {
    Run run{content, setup};
    BotParty bots{skill, 1, content, 1};
    Shadowing shadowing{content, run, bots};
    play_out(run, bots, ticks(400), [&](auto, const Events&) {
        shadowing.compare();
        if (shadowing.matched == 0 && shadowing.awaited.empty() && holds(run)) shadowing.suspend_now();
        return shadowing.matched == 0;
    });
    EXPECT_EQ(shadowing.matched, 1);
}

TEST(Suspending, WorksInMidLaser) {
    const Content content = test_content("[enemies.dummy]\nhealth = 1e6\nattacks = [{ action = 'laser', range = 90 }]\n"
                                         "[stages.arena.director]\nevents = [{ at = 0, enemy = 'dummy' }]");
    expect_resumes_when(content, unharmed_on(content, "arena"), Skill::idle, [](const totality::Run& run) {
        const std::vector<Mind>& minds = run.state().minds.all;
        return !minds.empty() && run.state().enemies.slots.front().pose == Pose::acting &&
               run.now() > minds.front().pose_began + Tick{40};
    });
}

TEST(Suspending, WorksWhileTheObjectiveIsStolen) {
    expect_resumes_when(
        shipped_content(), unharmed_on(shipped_content(), "hearth"), Skill::idle,
        [](const totality::Run& run) { return std::get<VigilGoal>(run.state().goal).ember.is == EmberIs::stolen; });
}

TEST(Suspending, AfterTenHoursOfEndlessLapsEveryNumberIsFiniteAndHasItsSign) {
    Scenario run{"[stages.arena.goal]\ntotality = 1\n[enemies.dummy]\nscore = 1000000\nxp = 1"};
    run.command.go_on = true;
    while (run.state.now < ticks(36000)) {
        run.state.now = std::max(run.state.now, std::get<EclipseGoal>(run.state.goal).boss_due);
        ASSERT_TRUE(run.run_until([&] { return run.state.enemies.alive() > 0; }, 3));
        ASSERT_GT(run.health(run.living().front()), 0);
        run.slay_all();
        run.step(2);
    }
    EXPECT_EQ(refusal_of([&] { vet(unpack<State>(pack(run.state)), directory_of(run.content)); }), "");
    EXPECT_GT(score_of(run.state, run.content).total(), 250'000'000);
}

TEST_P(OnEachStage, AMutatedSnapshotIsRejectedOrRunsSafely) {
    const Content& content = shipped_content();
    totality::Run run{content, unharmed_on(content, GetParam())};
    play_out(run, Skill::skilled, ticks(static_cast<float>(sample_size("TOTALITY_SPOILT_AT", 40))));
    const Column sound = pack(run.state());
    const Directory directory = directory_of(content);
    Random random{3};
    int refused = 0;
    const int tries = sample_size("TOTALITY_SPOILT", 24);
    for (int i = 0; i < tries; ++i) {
        Column spoilt = sound;
        ASSERT_TRUE(spoil(spoilt, random));
        try {
            auto state = unpack<State>(spoilt);
            vet(state, directory);
            check_state(state, content);
            totality::Run twin{content, {}, std::move(state), {}};
            BotParty bots{Skill::skilled, 1, content, 1};
            for (int step = 0; step < 40; ++step) twin.step(bots.decide(twin));
        } catch (const Unsound&) {
            ++refused;
        }
    }
    EXPECT_THAT(refused, testing::AllOf(testing::Gt(0), testing::Lt(tries)));
}

} // namespace
} // namespace totality
