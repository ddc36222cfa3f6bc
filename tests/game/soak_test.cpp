#include "fuzz/all_features.h"
#include "game/game_driver.h"
#include <malloc.h>
#include <set>

namespace totality {
namespace {

/// Once all writing is done, since a save that is still on its way holds a copy of the run.
std::size_t heap_at_rest(App& app) {
    app.close();
    return mallinfo2().uordblks + mallinfo2().hblkhd;
}

void send_random_input(GameDriver& game, std::optional<VirtualPad>& pad, Random& random) {
    constexpr std::array keys{SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP,    SDL_SCANCODE_DOWN,
                              SDL_SCANCODE_LEFT,   SDL_SCANCODE_RIGHT,  SDL_SCANCODE_SPACE, SDL_SCANCODE_TAB,
                              SDL_SCANCODE_R,      SDL_SCANCODE_X,      SDL_SCANCODE_B,     SDL_SCANCODE_Q};
    const float x = random.symmetric(1);
    const Vec2 deflection{x, random.symmetric(1)};
    const Vec2 anywhere{560 * deflection.x, 360 * deflection.y};
    const std::vector<Control>& controls = game.controls();
    const int pick = random.below(1000);
    switch (random.below(12)) {
        case 0: return game.press(keys[pick % keys.size()]);
        case 1: return game.hold(keys[pick % keys.size()], random.chance(0.3F));
        case 2: return game.press(static_cast<SDL_Scancode>(pick % SDL_NUM_SCANCODES));
        case 3: return game.click(anywhere + Vec2{560, 360});
        case 4:
            return game.touch(std::array{SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP}[pick % 3], anywhere, pick % 4);
        case 5: return pad ? pad.reset() : void(pad.emplace());
        case 6:
            return pad ? game.press(*pad, static_cast<SDL_GameControllerButton>(pick % SDL_CONTROLLER_BUTTON_MAX))
                       : void();
        case 7:
            return pad ? pad->tilt(pick % 2 == 0 ? SDL_CONTROLLER_AXIS_LEFTX : SDL_CONTROLLER_AXIS_RIGHTX, deflection)
                       : void();
        case 8: return game.wait(game.screen() == "hud" ? 4 : 0.5F);
        default: return controls.empty() ? game.wait(1) : game.tap(controls[pick % controls.size()].box.centre());
    }
}

TEST(Soak, RandomInputReachesEveryScreenAndLeavesOneControlFocused) {
    const int inputs = sample_size("TOTALITY_INPUTS", 12000);
    std::set<std::string_view> unseen{all_screen_names.begin(), all_screen_names.end()};
    Random random{1};
    for (int made = 0; made < inputs || (!unseen.empty() && made < 20 * inputs);) {
        GameDriver game{all_features_content()};
        std::optional<VirtualPad> pad;
        for (const int last = made + 3000; made < last && !game.app->wants_to_quit(); ++made) {
            send_random_input(game, pad, random);
            const Menu& menu = game.top().menu();
            unseen.erase(game.screen());
            ASSERT_TRUE(menu.controls.empty() || (menu.focus >= 0 && menu.focus < std::ssize(menu.controls)))
                << game.screen();
            ASSERT_TRUE(std::isfinite(length(game.self().position) + game.self().health));
        }
        game.app->close();
    }
    EXPECT_THAT(unseen, testing::IsEmpty());
}

TEST(Soak, RunAfterRunInOneGameTakesNoMoreMemory) {
    const Content content =
        test_content("[enemies.dummy]\nspeed = 30\ntouch_damage = 999\n[stages.arena.director]\nevents = [{ at = 0, "
                     "enemy = 'dummy', count = 50 }]");
    const int runs = sample_size("TOTALITY_RUNS", 24);
    GameDriver game{content};
    std::size_t halfway = 0;
    for (int run = 1; run <= runs; ++run) {
        for (int i = 0; i < 10 && game.screen() != "hud"; ++i) {
            game.wait(game.top().traits().input_delay);
            game.press(SDL_SCANCODE_RETURN);
        }
        game.wait_for_next_screen();
        ASSERT_EQ(game.screen(), "results") << "run " << run;
        if (run == runs / 2) halfway = heap_at_rest(*game.app);
    }
    const std::size_t at_the_end = heap_at_rest(*game.app);
    RecordProperty("heap_halfway", std::to_string(halfway));
    RecordProperty("heap_at_the_end", std::to_string(at_the_end));
    EXPECT_LT(at_the_end, halfway + 100'000) << "less than one run's pools";
    EXPECT_EQ(Profile{game.folder.path}.history().size(), std::min(runs, Profile::max_history));
}

} // namespace
} // namespace totality
