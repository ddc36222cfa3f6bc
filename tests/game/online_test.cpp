/// Whole games, through their screens, on a simulated network.
#include "game/game_driver.h"
#include "game/screens/notice_screen.h"
#include "game/screens/text_entry_screen.h"
#include "runner/verify_replay.h"

#include <thread>

namespace totality {
namespace {

using testing::HasSubstr;

constexpr const char* won_in_forty_seconds = R"(
[rules.test.rewards]
victory_coins = 30
[stages.arena.goal]
totality = 40
[enemies.dummy]
health = 1
speed = 6
)";

struct Friends {
    explicit Friends(std::string game_toml = won_in_forty_seconds) : toml(std::move(game_toml)) {}

    TestGame& add(const std::string& own_toml = {}) {
        TestGame& game = games.emplace_back(test_content(own_toml.empty() ? toml : own_toml), 2 * tick_seconds);
        game.internet = &internet;
        launch(game);
        return game;
    }
    void launch(TestGame& game) const {
        game.app.reset();
        const Settings settings{.auto_aim = true,
                                .auto_fire = true,
                                .name = "P" + std::to_string(games.size()),
                                .relay = "ws://relay.test/"};
        game.launch({.settings = settings, .user_paths = {game.folder.path}});
    }

    template <class Predicate> bool run_until(Predicate done, float seconds = 60) {
        for (int left = ticks(seconds).count / 2; left > 0 && !done(); --left) {
            internet.tick();
            internet.tick();
            for (TestGame& game : games) game.frame();
            // The simulated clock must not outrun a job's thread.
            for (const TestGame& game : games)
                if (game.services().online.is_active() &&
                    game.services().online.room().phase == PeerPhase::fetching_run)
                    std::this_thread::sleep_for(std::chrono::milliseconds{5});
        }
        return done();
    }
    void run_for(float seconds) {
        run_until([] { return false; }, seconds);
    }
    bool all_reach(std::string_view screen) {
        return run_until(
            [&] { return std::ranges::all_of(games, [&](const TestGame& game) { return game.screen() == screen; }); });
    }

    std::string host(TestGame& game) {
        game.choose("Open the room");
        run_for(1);
        return game.services().online.link();
    }
    void join(TestGame& game, const std::string& link) {
        game.choose("Join");
        game.choose("Link or code");
        game.choose("Clear");
        game.frame({.text = link});
        game.choose("Done");
        game.choose("Join");
        run_for(2);
        game.choose(game.services().online.room().status.is_running ? "Join the run" : "I am ready");
        run_for(1);
    }
    void start_together() {
        games[0].choose("Host");
        const std::string link = host(games[0]);
        for (std::size_t i = 1; i < games.size(); ++i) join(games[i], link);
        games[0].choose("Start the run");
        ASSERT_TRUE(all_reach("hud"));
    }
    void finish_together() {
        ASSERT_TRUE(all_reach("results"));
        for (TestGame& game : games) game.confirm();
        ASSERT_TRUE(all_reach("rewards"));
    }

    std::string toml;
    SimulatedInternet internet;
    std::deque<TestGame> games;
};

void expect_one_victory_with_a_replay(TestGame& game, bool is_paid = true) {
    game.app->services().user_data.refresh();
    ASSERT_EQ(game.profile().runs.size(), 1) << "a save was left behind, or the run was recorded twice";
    const RunRecord& record = game.profile().runs[0];
    EXPECT_EQ(record.outcome, RunStatus::victory);
    EXPECT_EQ(record.coins >= 30, is_paid);
    EXPECT_EQ(game.profile().meta_progress.coins, record.coins);
    EXPECT_EQ(verify_replay(Archive{replay_format, record.replay}, {}).ticks, record.ticks);
}

TEST(OnlineScreens, NothingIsContactedUntilThePlayerAsks) {
    Friends friends;
    TestGame& game = friends.add();
    game.choose("Host");
    friends.run_for(1);
    EXPECT_THAT(friends.internet.relay().health(), HasSubstr(R"("connections": 0)"));
    friends.host(game);
    EXPECT_THAT(friends.internet.relay().health(), HasSubstr(R"("connections": 1)"));
}

TEST(OnlineScreens, EachProfileIsPaidOnceAndGetsTheReplayThoughOneReloadsAndOneComesLate) {
    Friends friends;
    TestGame& host = friends.add();
    TestGame& guest = friends.add();
    friends.start_together();
    friends.run_for(22);

    const PlayerId seat = guest.services().run.local_players().primary();
    friends.launch(guest);
    guest.choose("Join");
    guest.choose("Join");
    ASSERT_TRUE(friends.all_reach("hud"));
    EXPECT_EQ(guest.services().run.local_players().primary(), seat);

    friends.join(friends.add(), host.services().online.link());
    friends.finish_together();
    for (TestGame& game : friends.games) expect_one_victory_with_a_replay(game);

    for (TestGame& game : friends.games) game.choose("Back to the room");
    friends.run_for(1);
    guest.choose("I am ready");
    friends.run_for(1);
    host.choose("Start the run");
    EXPECT_TRUE(friends.run_until([&] { return guest.screen() == "hud" && guest.view().now > ticks(1); }));
    EXPECT_EQ(guest.view().players.size(), 2);
}

TEST(OnlineScreens, WhenTheRelayDiesAGuestCanHostTheRunAgainAndEveryoneKeepsTheirSeat) {
    Friends friends;
    TestGame& host = friends.add();
    TestGame& guest = friends.add();
    friends.start_together();
    friends.run_for(5);
    friends.internet.kill_relay();
    ASSERT_TRUE(friends.all_reach("notice"));
    for (const TestGame& game : friends.games) {
        EXPECT_THAT(game.top_as<NoticeScreen>().text(), HasSubstr("Your run is saved"));
        EXPECT_EQ(game.profile().runs.at(0).ticks, host.profile().runs.at(0).ticks);
    }
    const Tick stopped_at = host.profile().runs[0].ticks;

    friends.internet.restart_relay();
    guest.choose("Host again");
    host.choose("Title");
    friends.join(host, friends.host(guest));
    guest.choose("Start the run");
    ASSERT_TRUE(friends.all_reach("hud"));
    EXPECT_GE(host.view().now, stopped_at);
    EXPECT_EQ(host.services().run.local_players().primary(), PlayerId::at(0));
    EXPECT_EQ(guest.services().run.local_players().primary(), PlayerId::at(1));
    friends.finish_together();
    for (TestGame& game : friends.games) expect_one_victory_with_a_replay(game);
}

TEST(OnlineScreens, AGuestWhoLeavesCanContinueAloneInTheirOwnSeat) {
    Friends friends;
    friends.add();
    TestGame& guest = friends.add();
    friends.start_together();
    guest.frame({.menu = {.back = true}});
    const Tick paused_at = guest.view().now;
    friends.run_for(1);
    EXPECT_GT(guest.view().now, paused_at + ticks(0.5F)) << "a menu paused the others";
    guest.choose("Save, and go to the title");
    guest.choose("Continue");
    EXPECT_EQ(guest.services().run.local_players().size(), 1);
    EXPECT_EQ(guest.services().run.local_players().primary(), PlayerId::at(1));
}

TEST(OnlineScreens, ARunOnTheHostsModsPaysTheGuestNothingAndLeavesTheirContentAlone) {
    Friends friends;
    TestGame& host = friends.add();
    TestGame& guest = friends.add("[enemies.dummy]\nhealth = 55");
    friends.start_together();
    friends.finish_together();
    expect_one_victory_with_a_replay(host);
    expect_one_victory_with_a_replay(guest, false);
    guest.choose("Title");
    EXPECT_EQ(guest.app->render_scene().content->enemies.defs[0].health, 55);
}

TEST(OnlineScreens, BotsHostAndJoinFromTheCommandLine) {
    Friends friends;
    for (const bool hosts : {true, false}) {
        friends.add().launch(
            {.skip_title = true, .bot = Skill::skilled, .room = test_room(), .hosts = hosts, .awaited_guests = 1});
        friends.run_for(1);
    }
    ASSERT_TRUE(friends.all_reach("hud"));
    EXPECT_EQ(friends.games[0].view().players.size(), 2);
}

TEST(OnlineScreens, ARefusalSaysWhy) {
    Friends friends;
    TestGame& host = friends.add();
    TestGame& guest = friends.add();
    host.choose("Host");
    friends.join(guest, friends.host(host));
    host.choose("Remove P2");
    host.choose("Remove and lock");
    ASSERT_TRUE(friends.run_until([&] { return guest.screen() == "notice"; }));
    EXPECT_THAT(guest.top_as<NoticeScreen>().text(), HasSubstr("removed you"));
    guest.choose("Join again");
    guest.choose("Join");
    ASSERT_TRUE(friends.run_until([&] { return guest.screen() == "notice"; }));
    EXPECT_THAT(guest.top_as<NoticeScreen>().text(), HasSubstr("Ask the host to unlock it"));
}

TEST(OnlineScreens, APadAloneCanWriteANameAndHostARun) {
    GameDriver game{test_content(), {.relay = "ws://relay.test/"}};
    VirtualPad pad;
    game.wait();
    for (const char* label : {"Host", "Your name", "A", "L", "X", "Delete", "Done", "Open the room"})
        game.pick(pad, game.index_of(label));
    game.wait(1);
    game.pick(pad, game.index_of("Start the run"));
    game.wait(1);
    ASSERT_EQ(game.screen(), "hud");
    EXPECT_EQ(game.services().online.seat_labels({}).at(0).name, "Al");
    game.press(pad, SDL_CONTROLLER_BUTTON_Y);
    game.wait(0.5F);
    EXPECT_EQ(game.app->render_scene().frame.vfx.marks.size(), 1);
}

TEST(OnlineScreens, TypedLettersDoNotTriggerTheirBindings) {
    GameDriver game{test_content()};
    game.choose("Join");
    game.choose("Link or code");
    game.press(SDL_SCANCODE_P);
    game.frame({.text = "pé\bq\r\n"});
    EXPECT_EQ(game.top_as<TextEntryScreen>().text(), "pq");
}

TEST(DropIn, APadJoinsARunThatHasBegunOfflineOrOnline) {
    for (const bool is_online : {false, true}) {
        GameDriver game{test_content("[characters.other]\nextends = 'hero'"), {.relay = "ws://relay.test/"}};
        for (const char* label :
             is_online ? std::vector{"Host", "Open the room", "Start the run"} : std::vector{"Begin"}) {
            game.choose(label);
            game.wait(0.5F);
        }
        if (!is_online) game.start_run_by_keyboard();
        VirtualPad pad;
        game.wait(1);
        game.press(pad, SDL_CONTROLLER_BUTTON_START);
        game.pick(pad, game.index_of("Character"));
        game.pick(pad, game.index_of("Join the run"));
        game.wait(1);
        ASSERT_EQ(game.view().players.size(), 2);
        EXPECT_NE(game.self(0).character, game.self(1).character);
        const std::array before{game.self(0).position, game.self(1).position};
        pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, {0, 1});
        game.wait(0.5F);
        EXPECT_THAT(game.self(0).position, IsNear(before[0], 0.01));
        EXPECT_GT(game.self(1).position.y, before[1].y + 1);

        game.app->services().run.finalize();
        game.app->services().user_data.refresh();
        Playback playback{Archive{replay_format, game.profile().runs.at(0).replay}};
        EXPECT_EQ(playback.view().players.size(), 1);
        while (!playback.is_over()) playback.step();
        EXPECT_EQ(playback.view().players.size(), 2);
        EXPECT_NO_THROW(verify_replay(Archive{replay_format, game.profile().runs.at(0).replay}, {}));
    }
}

} // namespace
} // namespace totality
