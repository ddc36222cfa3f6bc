#include "lab/trial.h"
#include "runner/chronicle.h"
#include "runner/playback.h"
#include "runner/snapshot.h"
#include "runner/verify.h"
#include "support/folder.h"
#include "support/scenario.h"

namespace totality {
namespace {

/// A run recorded chunk by chunk, with its view at each tick. `tamper` may modify any chunk.
struct Filmed {
    template <class Tamper> Filmed(const Content& content, Id<StageDef> stage, float seconds, Tamper tamper) {
        Run run{content,
                {.stage = stage, .characters = {content.rules().character}, .mortality = Mortality::invulnerable}};
        BotParty bots{Skill::skilled, 1, content, 1};
        Recorder recorder{run};
        bytes = replay_opening(run.state(), true, sealed_content(content));
        const auto cut = [&] {
            Reel reel = recorder.cut();
            tamper(reel);
            bytes += sealed_reel(std::move(reel));
        };
        play_out(run, bots, ticks(seconds), [&](std::span<const Command> commands, const Events& happened) {
            recorder.note(commands, happened);
            if (recorder.is_full()) cut();
            views.resize(run.now().count + 1);
            run.observe(1000, views.back());
            revisions.resize(views.size(), run.terrain().revision);
            events += std::ssize(happened);
            return true;
        });
        cut();
        bytes += replay_closing(snapshot_of(run, {}).record);
        heights = run.terrain().heights;
    }

    Filmed(const Content& content, Id<StageDef> stage, float seconds) : Filmed(content, stage, seconds, [](Reel&) {}) {}

    Archive archive() const { return {replay_format, "film", bytes}; }

    std::string bytes;
    std::vector<View> views;
    std::vector<int> revisions;
    std::vector<float> heights;
    std::ptrdiff_t events = 0;
};

constexpr const char* skirmish = "[enemies.dummy]\nspeed = 3\nhealth = 30\nxp = 20\n[stages.arena.director]\nevents = "
                                 "[{ at = 0, enemy = 'dummy', count = 60 }]";

TEST(Replays, PlayBackEveryEventAndApproximatePositionsAtEveryTick) {
    const Content& content = shipped_content();
    const Filmed film{content, content.stages.find("crypt"), 35};
    ASSERT_NE(film.revisions.front(), film.revisions.back()) << "no door moved";
    Playback playback{film.archive()};
    std::ptrdiff_t events = 0;
    double strayed = 0;
    int compared = 0;
    for (int tick = 1; !playback.is_over(); ++tick) {
        events += std::ssize(playback.step());
        const View& shown = playback.view();
        const View& real = film.views.at(tick);
        ASSERT_EQ(shown.now, real.now);
        ASSERT_THAT(shown.players.front().position, IsNear(real.players.front().position, 0.01));
        for (std::size_t row = 0; row < shown.enemies.size(); ++row) {
            const auto same = std::ranges::find(real.enemies.handle, shown.enemies.handle[row]);
            if (same == real.enemies.handle.end()) continue;
            strayed += distance(shown.enemies.position[row], real.enemies.position[same - real.enemies.handle.begin()]);
            ++compared;
        }
    }
    EXPECT_EQ(events, film.events);
    EXPECT_GT(compared, 1000);
    EXPECT_LT(strayed / compared, 0.08);
    EXPECT_EQ(playback.terrain().heights, film.heights);
    EXPECT_EQ(playback.view().chart.known, film.views.back().chart.known);

    const std::vector<float> at_first = Playback{film.archive()}.terrain().heights;
    playback.seek({});
    EXPECT_EQ(playback.terrain().heights, at_first) << "doors go back too";
}

TEST(Replays, SeekToAnyTickInAnyOrderAndMarkEachLevel) {
    const Content content = test_content(skirmish);
    const Filmed film{content, Id<StageDef>::at(0), 32};
    Playback playback{film.archive()};
    for (const int tick : {1500, 600, 601, 1, 1199, 1920, 599}) {
        playback.seek({tick});
        EXPECT_EQ(playback.view().now.count, tick);
        EXPECT_THAT(playback.view().players.front().position, IsNear(film.views[tick].players.front().position, 0.01));
    }
    playback.seek({99999});
    EXPECT_TRUE(playback.is_over());
    ASSERT_GT(film.views.back().level, 2);
    EXPECT_EQ(std::ranges::count(playback.bookmarks(), Milestone::level, &Bookmark::kind), film.views.back().level - 1);
}

TEST(Replays, VerifyOrNameTheFirstCheckpointThatDiffers) {
    const Content content = test_content(skirmish);
    EXPECT_EQ(verify(Filmed(content, Id<StageDef>::at(0), 25).archive()).ticks, ticks(25));
    const Filmed forged{content, Id<StageDef>::at(0), 25, [](Reel& reel) {
                            if (reel.heading.from > Tick{}) reel.commands.front().move = {0.3F, 0.7F};
                        }};
    EXPECT_THAT(refusal_of([&] { verify(forged.archive()); }), testing::HasSubstr("film: checkpoint 2 of 3"));
}

TEST(Replays, OfAnotherSimulationVersionStillPlayAndSayWhyTheyCannotBeVerified) {
    const Content content = test_content(skirmish);
    const Filmed film{content, Id<StageDef>::at(0), 12, [](Reel& reel) { --reel.heading.simulation; }};
    EXPECT_THAT(refusal_of([&] { verify(film.archive()); }), testing::HasSubstr("simulation version"));
    Playback playback{film.archive()};
    while (!playback.is_over()) playback.step();
    EXPECT_EQ(playback.view().kills, film.views.back().kills);
}

TEST(Replays, OfEveryVersionPlayToTheirEnd) {
    std::vector<Tick> ends;
    for (const auto& version : std::filesystem::directory_iterator(samples_folder())) {
        Playback playback{Archive{replay_format, version.path() / "hearth.replay"}};
        while (!playback.is_over()) playback.step();
        ends.push_back(playback.view().now);
    }
    EXPECT_THAT(ends, testing::AllOf(testing::Not(testing::IsEmpty()), testing::Each(ticks(30))));
}

TEST(Replays, WithAWrongIndexInTheirTrackAreRefusedBeforeAnythingIsDrawn) {
    const Content content = test_content(skirmish);
    const auto refusal = [&](auto spoil) {
        const Filmed film{content, Id<StageDef>::at(0), 1, [&](Reel& reel) {
                              spoil(reel.footage.beats.back().events, reel.footage.stills.back().view);
                          }};
        return refusal_of([&] { Playback{film.archive()}; });
    };
    EXPECT_THAT(refusal([](Events& events, View&) { events.emplace_back(event::PlayerHurt{PlayerId::at(3)}); }),
                testing::HasSubstr("refers to player 3"));
    EXPECT_THAT(refusal([](Events& events, View&) { events.emplace_back(event::Announced{5}); }),
                testing::HasSubstr("announced"));
    EXPECT_THAT(refusal([](Events& events, View&) { events.emplace_back(event::EnemyDied{Id<EnemyDef>::at(8)}); }),
                testing::HasSubstr("none of the enemies"));
    EXPECT_THAT(refusal([](Events&, View& view) { view.scene.goal = DescentView{}; }), testing::HasSubstr("game mode"));
    EXPECT_THAT(refusal([](Events&, View& view) { view.players.front().weapons.clear(); }),
                testing::HasSubstr("weapons is empty"));
}

TEST(Replays, TrackTheNearestTwoThousandEnemiesAndCountTheRest) {
    Footage footage{{{.players = {{}}}}, {{}}};
    View& view = footage.stills.front().view;
    view.players.resize(1);
    view.enemies.each_column([](auto& column) { column.resize(3000); });
    for (int i = 0; i < 3000; ++i) view.enemies.position[i] = {static_cast<float>(2999 - i) / 100, 0};
    thin_out(footage.stills.front());
    EXPECT_THAT(view.enemies.position, testing::AllOf(testing::SizeIs(2000), testing::Each(IsNear(Vec2{}, 19.995))));

    View shown;
    show_beat(footage, 0, 0, shown);
    EXPECT_EQ(std::ranges::count_if(shown.enemies.position, [](Vec2 at) { return at.x >= 20 && at.x <= 30; }), 1000);
}

TEST(Autosave, SavesEveryThirtySecondsAndAResumedRunHasOneCompleteReplay) {
    const TestFolder folder;
    const auto content = std::make_shared<const Content>(test_content(skirmish));
    const auto play = [&](totality::Run& run, const Crew& crew, const Reels& reels, float until, bool settles) {
        Steward steward{Profile{folder.path}};
        BotParty bots{crew, *content};
        Chronicle chronicle{run, content, steward, [&] { return pack_crew(bots.crew()); }, reels};
        play_out(run, bots, ticks(until), [&](std::span<const Command> commands, const Events& events) {
            chronicle.note(commands, events);
            return true;
        });
        if (settles) chronicle.settle(content);
    };
    totality::Run first{*content, {Id<StageDef>::at(0), {Id<CharacterDef>::at(0)}}};
    play(first, new_crew(Skill::skilled, 1, 1), {}, 75, false);

    Profile profile{folder.path};
    ASSERT_EQ(profile.suspended().at(0).ticks, ticks(60));
    const HeldRun held = profile.held(profile.suspended().at(0));
    Suspended suspended = read_suspended(Archive{suspended_format, "held", held.snapshot});
    const Crew crew = unpack_crew(suspended.snapshot.controller, 1);
    totality::Run second = resumed(*content, std::move(suspended.snapshot));
    play(second, crew, held.reels, 75, true);

    EXPECT_THAT(profile.suspended(), testing::IsEmpty());
    const std::string replay = profile.history().at(0).replay;
    EXPECT_EQ(verify(Archive(replay_format, replay)).state_hash, state_hash(first.state()));
    EXPECT_EQ(Playback{Archive(replay_format, replay)}.start(), Tick{});
}

TEST(Autosave, SavesAtASavePoint) {
    const auto content = std::make_shared<const Content>(test_content());
    totality::Run run{*content, {Id<StageDef>::at(0), {Id<CharacterDef>::at(0)}}};
    Steward steward{Profile{}};
    Chronicle chronicle{run, content, steward, [] { return Column{}; }};
    const auto saves_after = [&](Moment moment) {
        run.step({});
        chronicle.note({}, {event::Came{moment}});
        std::size_t held = 0;
        steward.attempt([&](Profile& profile) { held = profile.suspended().size(); });
        return held > 0;
    };
    EXPECT_FALSE(saves_after(Moment::room_entered));
    EXPECT_TRUE(saves_after(Moment::rested));
}

} // namespace
} // namespace totality
