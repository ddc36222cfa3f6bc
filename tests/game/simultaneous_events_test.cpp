/// Player and system events that arrive in the same frame in which the run ends or makes an offer.
#include "game/modded_game.h"

namespace totality {
namespace {

struct RunEvent {
    const char* name;
    const char* dummy; ///< arrives after a second, and is killed unless it is too strong
    std::string_view screen;
    bool is_boss = false;
};

constexpr std::array run_events{
    RunEvent{"a level", "xp = 50", "cards"}, RunEvent{"a chest", "loot = [{ pickup = 'chest' }]", "chest"},
    RunEvent{"death", "health = 1e9\nattacks = [{ action = { kind = 'blast', damage = 999, radius = 30 }, range = 5 }]",
             "results"},
    RunEvent{"victory", "", "results", true}};

enum class ExternalEvent : std::uint8_t { pause, lost_focus, lost_pad, guest_leaves, reload, quit };

void install(const ModdedGame& game, const RunEvent& event) {
    game.write("m/characters/hero.toml", "trait = { triggers = [{ on = 'timer', cooldown = 0.1, damage = 999, do = [{ "
                                         "kind = 'blast', radius = 5 }] }] }");
    game.write("m/weapons/zap.toml", "levels = [{}, {}, {}]");
    game.write("m/pickups/chest.toml", "name = 'Chest'\neffects = ['chest']");
    game.write("m/rules/test.toml", "loot = { pickup_reach = 20 }");
    game.write("m/enemies/dummy.toml", std::string{"speed = 30\ndrop_gem = false\n"} + event.dummy);
    game.write("m/stages/arena.toml",
               event.is_boss ? "goal.totality = 1" : "director.events = [{ at = 1, enemy = 'dummy' }]");
}

/// A host and a guest, who stand still.
struct TwoPlayerGame : ModdedGame {
    explicit TwoPlayerGame(const RunEvent& event) {
        install(*this, event);
        open({}, {"m"}, [](LaunchOptions& options) {
            options.run_config.characters.push_back(options.run_config.characters.front());
            options.skip_title = true;
        });
        frame({.join_request = PadId{7}}, 0);
    }

    void play(Input input = {}, float seconds = 0.1F) {
        if (input.other_players.empty()) input.other_players = {{.pad = app->guest_pads().front()}};
        frame(input, seconds);
    }

    bool has_happened() const { return is_any_open(view().offers) || view().outcome != Outcome::running; }

    void inject(ExternalEvent what) {
        Input input{.lost_focus = what == ExternalEvent::lost_focus,
                    .quit = what == ExternalEvent::quit,
                    .menu = {.back = what == ExternalEvent::pause},
                    .pad_disconnected = what == ExternalEvent::lost_pad};
        if (what == ExternalEvent::guest_leaves) input.other_players = {{.pad = PadId{7}, .pad_disconnected = true}};
        if (what == ExternalEvent::reload) {
            write("m/upgrades/charm.toml", "name = 'Charm'");
            ASSERT_TRUE(await_files([&] { return services().library.reloads() == 1; }));
        }
        play(input);
    }

    /// Resumes from any pause, until another screen stays.
    void play_on() {
        for (int i = 0; i < 99 && (screen() == "hud" || screen() == "pause"); ++i)
            play({.menu = {.confirm = screen() == "pause"}});
    }
};

int frames_before(const RunEvent& event) {
    TwoPlayerGame game{event};
    int frames = 0;
    for (game.play(); !game.has_happened() && frames < 99; game.play()) ++frames;
    return frames;
}

void check_result(TwoPlayerGame& game, const RunEvent& event, ExternalEvent what) {
    game.play_on();
    // The frames that wait for a reload have no input from the guest, so a bot may have answered in one.
    const bool both_choose = event.screen == "cards" && what != ExternalEvent::guest_leaves &&
                             (what != ExternalEvent::reload || game.view().offers[1].player);
    ASSERT_EQ(game.screen(), both_choose ? "party_cards" : event.screen);
    if (event.screen == "results") {
        game.choose(event.is_boss ? "End the run" : "Continue");
        ASSERT_EQ(game.profile().runs.size(), 1);
        EXPECT_EQ(game.profile().runs.front().outcome, event.is_boss ? RunStatus::victory : RunStatus::defeat);
        return;
    }
    const auto picks = [&] {
        int sum = 0;
        for (const PlayerView& player : game.view().players)
            for (const auto& [grantable, level] : player.build.held) sum += level;
        return sum;
    };
    for (int i = 0; i < 60; ++i)
        game.play({.menu = {.confirm = true},
                   .other_players = {{.menu = {.confirm = true}, .pad = game.app->guest_pads().front()}}});
    EXPECT_EQ(game.screen(), "hud");
    EXPECT_EQ(picks(), event.screen == "cards" ? 6 : 5) << "each had a character and a primary";
}

TEST(SameFrame, NoExternalEventLosesAnOfferOrAResult) {
    for (const RunEvent& event : run_events) {
        const int frames = frames_before(event);
        for (const ExternalEvent what : {ExternalEvent::pause, ExternalEvent::lost_focus, ExternalEvent::lost_pad,
                                         ExternalEvent::guest_leaves, ExternalEvent::reload, ExternalEvent::quit}) {
            for (const int late : {0, 1}) {
                SCOPED_TRACE(testing::Message{} << event.name << ", outside event " << static_cast<int>(what) << ", "
                                                << late << " frames late");
                TwoPlayerGame game{event};
                for (int i = 0; i < frames + late; ++i) game.play();
                game.inject(what);
                if (what == ExternalEvent::quit) {
                    game.app->close();
                    game.open({}, {"m"});
                    ASSERT_EQ(game.profile().runs.size(), 1);
                    const bool died = event.screen == "results" && !event.is_boss;
                    ASSERT_EQ(game.profile().runs.front().outcome == RunStatus::defeat, died);
                    if (died) continue;
                    game.choose("Continue");
                    game.frame({.join_request = PadId{7}}, 0);
                } else if (what != ExternalEvent::reload && what != ExternalEvent::pause && event.screen != "results") {
                    EXPECT_EQ(game.screen(), "pause");
                }
                check_result(game, event, what);
            }
        }
    }
}

TEST(SameFrame, PausingAsTheFocusIsLostLeavesTheGamePaused) {
    TwoPlayerGame game{run_events.front()};
    game.play({.lost_focus = true, .menu = {.back = true}});
    EXPECT_EQ(game.screen(), "pause");
}

TEST(SameFrame, PressingPauseAgainAndAgainAtAVictoryDoesNotForfeitEndlessPlay) {
    TwoPlayerGame game{run_events.back()};
    while (!game.has_happened() && game.view().now < ticks(9)) game.play();
    for (int i = 0; i < 30; ++i) game.play({.menu = {.back = true}});
    game.choose("Go on, endlessly");
    EXPECT_TRUE(game.app->in_control());
}

TEST(SameFrame, ABotTakesTheCardsOfAGuestWhoLeavesWhileTheyAreOpen) {
    TwoPlayerGame game{run_events.front()};
    game.play_on();
    for (int i = 0; i < 19 && game.view().offers[0].player; ++i) game.play({.menu = {.confirm = true}});
    ASSERT_TRUE(!game.view().offers[0].player && game.view().offers[1].player);
    game.inject(ExternalEvent::guest_leaves);
    ASSERT_EQ(game.screen(), "pause");
    game.confirm();
    EXPECT_EQ(game.screen(), "hud");
    EXPECT_EQ(game.view().players[1].build.level_of(grantable_named(game.content, "zap")), 2);
}

} // namespace
} // namespace totality
