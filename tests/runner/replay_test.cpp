#include "lab/headless_run.h"
#include "runner/autosave.h"
#include "runner/replay_playback.h"
#include "runner/snapshot.h"
#include "runner/verify_replay.h"
#include "store/crowd_cells.h"
#include "support/inline_jobs.h"
#include "support/scenario.h"
#include "support/test_folder.h"

namespace totality {
namespace {

/// A run recorded chunk by chunk, with its view at each tick. `tamper` may modify any chunk.
struct RecordedRun {
    template <class Tamper> RecordedRun(const Content& content, Id<StageDef> stage, float seconds, Tamper tamper) {
        Run run{content,
                {.stage = stage, .characters = {content.rules().character}, .mortality = Mortality::invulnerable}};
        BotParty bots{Skill::skilled, 1, content, 1};
        ReplayRecorder recorder{run};
        bytes = serialize_replay_header(run.state(), true, serialize_content(content));
        const auto cut = [&] {
            ReplayChunk chunk = recorder.end_chunk();
            tamper(chunk);
            bytes += serialize_chunk(std::move(chunk));
        };
        run_headless(run, bots, ticks(seconds), [&](std::span<const Command> commands, const Events& step_events) {
            recorder.record_step(commands, step_events);
            if (recorder.is_full()) cut();
            views.resize(run.now().count + 1);
            run.observe(1000, views.back());
            revisions.resize(views.size(), run.terrain().revision);
            events += std::ssize(step_events);
            return true;
        });
        cut();
        bytes += serialize_replay_footer(snapshot_of(run, {}).record);
        heights = run.terrain().heights;
    }

    RecordedRun(const Content& content, Id<StageDef> stage, float seconds)
        : RecordedRun(content, stage, seconds, [](ReplayChunk&) {}) {}

    Archive archive() const { return {replay_format, "film", bytes}; }

    std::string bytes;
    std::vector<View> views;
    std::vector<int> revisions;
    CowArray<float> heights;
    std::ptrdiff_t events = 0;
};

constexpr const char* skirmish = "[enemies.dummy]\nspeed = 3\nhealth = 30\nxp = 20\n[stages.arena.director]\nevents = "
                                 "[{ at = 0, enemy = 'dummy', count = 60 }]";

TEST(Replays, PlayBackEveryEventAndApproximatePositionsAtEveryTick) {
    const Content& content = shipped_content();
    const RecordedRun recorded{content, content.stages.find("crypt"), 35};
    ASSERT_NE(recorded.revisions.front(), recorded.revisions.back()) << "no door moved";
    Playback playback{recorded.archive()};
    std::ptrdiff_t events = 0;
    double total_error = 0;
    int compared = 0;
    for (int tick = 1; !playback.is_over(); ++tick) {
        events += std::ssize(playback.step());
        const View& shown = playback.view();
        const View& real = recorded.views.at(tick);
        ASSERT_EQ(shown.now, real.now);
        ASSERT_THAT(shown.players.front().position, IsNear(real.players.front().position, 0.01));
        for (std::size_t row = 0; row < shown.enemies.size(); ++row) {
            const auto same = std::ranges::find(real.enemies.handle, shown.enemies.handle[row]);
            if (same == real.enemies.handle.end()) continue;
            total_error +=
                distance(shown.enemies.position[row], real.enemies.position[same - real.enemies.handle.begin()]);
            ++compared;
        }
    }
    EXPECT_EQ(events, recorded.events);
    EXPECT_GT(compared, 1000);
    EXPECT_LT(total_error / compared, 0.08);
    EXPECT_EQ(playback.terrain().heights, recorded.heights);
    EXPECT_EQ(playback.view().explored_map.explored, recorded.views.back().explored_map.explored);

    const CowArray<float> at_first = Playback{recorded.archive()}.terrain().heights;
    playback.seek({});
    EXPECT_EQ(playback.terrain().heights, at_first) << "doors go back too";
}

TEST(Replays, SeekToAnyTickInAnyOrderAndMarkEachLevel) {
    const Content content = test_content(skirmish);
    const RecordedRun recorded{content, Id<StageDef>::at(0), 32};
    Playback playback{recorded.archive()};
    for (const int tick : {1500, 600, 601, 1, 1199, 1920, 599}) {
        playback.seek({tick});
        EXPECT_EQ(playback.view().now.count, tick);
        EXPECT_THAT(playback.view().players.front().position,
                    IsNear(recorded.views[tick].players.front().position, 0.01));
    }
    playback.seek({99999});
    EXPECT_TRUE(playback.is_over());
    ASSERT_GT(recorded.views.back().level, 2);
    EXPECT_EQ(std::ranges::count(playback.bookmarks(), Milestone::level, &Bookmark::kind),
              recorded.views.back().level - 1);
}

TEST(Replays, ReadTheNextChunkAheadInAnInlineJob) {
    const InlineJobs inline_jobs;
    const Content content = test_content(skirmish);
    const RecordedRun recorded{content, Id<StageDef>::at(0), 15};
    const TestFolder folder;
    for (const bool pumps : {true, false}) {
        folder.write("run.replay", recorded.bytes);
        Playback playback{Archive{replay_format, folder.path / "run.replay"}};
        if (pumps) InlineJobs::pump_all();
        folder.write("run.replay", ""); // so only what has been read already can be played
        const std::string error = thrown_message_of([&] {
            while (!playback.is_over()) playback.step();
        });
        EXPECT_EQ(error.empty(), pumps) << error;
        EXPECT_EQ(playback.view().now == ticks(15), pumps);
    }
}

TEST(Replays, VerifyOrNameTheFirstCheckpointThatDiffers) {
    const Content content = test_content(skirmish);
    EXPECT_EQ(verify_replay(RecordedRun(content, Id<StageDef>::at(0), 25).archive()).ticks, ticks(25));
    const RecordedRun forged{content, Id<StageDef>::at(0), 25, [](ReplayChunk& chunk) {
                                 if (chunk.header.from > Tick{}) chunk.commands.front().move = {0.3F, 0.7F};
                             }};
    EXPECT_THAT(thrown_message_of([&] { verify_replay(forged.archive()); }),
                testing::HasSubstr("film: checkpoint 2 of 3"));
}

TEST(Replays, OfAnotherSimulationVersionStillPlayAndSayWhyTheyCannotBeVerified) {
    const Content content = test_content(skirmish);
    const RecordedRun recorded{content, Id<StageDef>::at(0), 12, [](ReplayChunk& chunk) { --chunk.header.simulation; }};
    EXPECT_THAT(thrown_message_of([&] { verify_replay(recorded.archive()); }),
                testing::HasSubstr("simulation version"));
    Playback playback{recorded.archive()};
    while (!playback.is_over()) playback.step();
    EXPECT_EQ(playback.view().kills, recorded.views.back().kills);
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
    const auto error = [&](auto mutate) {
        const RecordedRun recorded{content, Id<StageDef>::at(0), 1, [&](ReplayChunk& chunk) {
                                       mutate(chunk.track.frames.back().events, chunk.track.keyframes.back().view);
                                   }};
        return thrown_message_of([&] { Playback{recorded.archive()}; });
    };
    EXPECT_THAT(error([](Events& events, View&) { events.emplace_back(event::PlayerHurt{PlayerId::at(3)}); }),
                testing::HasSubstr("refers to player 3"));
    EXPECT_THAT(error([](Events& events, View&) { events.emplace_back(event::DirectorEventStarted{5}); }),
                testing::HasSubstr("announced"));
    EXPECT_THAT(error([](Events& events, View&) { events.emplace_back(event::EnemyDied{Id<EnemyDef>::at(8)}); }),
                testing::HasSubstr("none of the enemies"));
    EXPECT_THAT(error([](Events&, View& view) { view.mode.status = DungeonView{}; }), testing::HasSubstr("game mode"));
    EXPECT_THAT(error([](Events&, View& view) { view.players.front().weapons.clear(); }),
                testing::HasSubstr("weapons is empty"));
}

TEST(Replays, TrackTheNearestTwoThousandEnemiesAndCountTheRest) {
    TrackChunk track{{{.players = {{}}}}, {{}}};
    View view;
    view.players.resize(1);
    view.distant_enemies.resize(50, {{25, 1}});
    view.enemies.each_column([](auto& column) { column.resize(3000); });
    for (int i = 0; i < 3000; ++i) view.enemies.position[i] = {static_cast<float>(2999 - i) / 100, 0};
    store_view(view, track.keyframes.front());
    EXPECT_THAT(track.keyframes.front().view.enemies.position,
                testing::AllOf(testing::SizeIs(2000), testing::Each(IsNear(Vec2{}, 19.995))));

    View shown;
    interpolate_view(track, 0, 0, shown);
    EXPECT_EQ(
        std::ranges::count_if(shown.distant_enemies,
                              [](const DistantEnemy& one) { return one.position.x >= 20 && one.position.x <= 30; }),
        1050);
}

TEST(Autosave, SavesEveryThirtySecondsAndAResumedRunHasOneCompleteReplay) {
    const TestFolder folder;
    const auto content = std::make_shared<const Content>(test_content(skirmish));
    const auto play = [&](totality::Run& run, const BotPartyState& bot_state, const EncodedChunks& chunks, float until,
                          bool finalizes) {
        ProfileWriter writer{Profile{folder.path}};
        BotParty bots{bot_state, *content};
        RunSaver saver{run, content, writer, [&] { return pack_bot_party(bots.state()); }, chunks};
        run_headless(run, bots, ticks(until), [&](std::span<const Command> commands, const Events& events) {
            saver.record_step(commands, events);
            return true;
        });
        if (finalizes) saver.finalize(content);
    };
    totality::Run first{*content, {Id<StageDef>::at(0), {Id<CharacterDef>::at(0)}}};
    play(first, new_bot_party_state(Skill::skilled, 1, 1), {}, 75, false);

    Profile profile{folder.path};
    ASSERT_EQ(profile.suspended_runs().at(0).ticks, ticks(60));
    const SavedRun held = profile.load_save(profile.suspended_runs().at(0));
    SuspendedRun suspended = read_suspended(Archive{suspended_format, "held", held.snapshot});
    const BotPartyState bot_state = unpack_bot_party(suspended.snapshot.controller, 1);
    totality::Run second = resume_run(*content, std::move(suspended.snapshot));
    play(second, bot_state, held.chunks, 75, true);

    EXPECT_THAT(profile.suspended_runs(), testing::IsEmpty());
    const std::string replay = profile.history().at(0).replay;
    EXPECT_EQ(verify_replay(Archive(replay_format, replay)).state_hash, state_hash(first.state()));
    EXPECT_EQ(Playback{Archive(replay_format, replay)}.start(), Tick{});
}

TEST(Autosave, InlineItWritesWhenPumpedOrWhenTheRunIsSuspended) {
    const InlineJobs inline_jobs;
    const TestFolder folder;
    const auto content = std::make_shared<const Content>(test_content());
    totality::Run run{*content, {Id<StageDef>::at(0), {Id<CharacterDef>::at(0)}}};
    ProfileWriter writer{Profile{folder.path}};
    RunSaver saver{run, content, writer, [] { return Column{}; }};
    const std::array<Command, 1> commands{};
    saver.record_step(commands, run.step(commands));
    saver.save();
    EXPECT_THAT(Profile{folder.path}.suspended_runs(), testing::IsEmpty());
    InlineJobs::pump_all();
    EXPECT_EQ(Profile{folder.path}.suspended_runs().at(0).ticks, Tick{1});

    saver.record_step(commands, run.step(commands));
    EXPECT_TRUE(saver.suspend());
    EXPECT_EQ(Profile{folder.path}.suspended_runs().at(0).ticks, Tick{2});
}

TEST(Autosave, SavesAtASavePoint) {
    const auto content = std::make_shared<const Content>(test_content());
    totality::Run run{*content, {Id<StageDef>::at(0), {Id<CharacterDef>::at(0)}}};
    ProfileWriter writer{Profile{}};
    RunSaver saver{run, content, writer, [] { return Column{}; }};
    const auto saves_after = [&](WorldEventKind event_kind) {
        run.step({});
        saver.record_step({}, {event::World{event_kind}});
        std::size_t held = 0;
        writer.run_now([&](Profile& profile) { held = profile.suspended_runs().size(); });
        return held > 0;
    };
    EXPECT_FALSE(saves_after(WorldEventKind::room_entered));
    EXPECT_TRUE(saves_after(WorldEventKind::rested));
}

} // namespace
} // namespace totality
