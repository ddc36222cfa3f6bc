#include "game/game_driver.h"
#include "game/screens/offer_screens.h"

#include <functional>

namespace totality {
namespace {

/// An enemy approaches after a few seconds, and the hero's trait kills it.
std::string ambush(const std::string& more) {
    return R"(
[characters.hero]
stats = { rerolls = 9, skips = 9, banishes = 9 }
ability = { cooldown = 2, effects = [{ kind = "mana", amount = 1 }] }
trait = { triggers = [{ on = "timer", cooldown = 0.1, damage = 999, do = [{ kind = "blast", radius = 5 }] }] }
[upgrades.a]
name = "A"
[upgrades.b]
name = "B"
[pickups.chest]
name = "Chest"
effects = ["chest"]
[rules.test.loot]
pickup_reach = 20
[enemies.dummy]
speed = 30
drop_gem = false
)" + more;
}

constexpr const char* one_dummy = "\n[stages.arena.director]\nevents = [{ at = 3, enemy = 'dummy' }]";

struct Interruption {
    const char* name;
    std::string toml;
    std::string_view screen;
};

std::vector<Interruption> interruptions() {
    return {
        {"cards", ambush(std::string{"xp = 50"} + one_dummy), "cards"},
        {"a chest", ambush(std::string{"loot = [{ pickup = 'chest' }]"} + one_dummy), "chest"},
        {"a shrine",
         ambush("[decrees.law]\nname = 'L'\nboon = {}\nprice = {}\n[stages.arena.shrines]\ncount = 1\nhold = "
                "3\nfirst_at = 4\nradius = 12"),
         "cards"},
        {"death",
         ambush(std::string{
                    "health = 1e9\nattacks = [{ action = { kind = 'blast', damage = 999, radius = 30 }, range = 5 }]"} +
                one_dummy),
         "results"},
        {"victory", ambush("[stages.arena.goal]\ntotality = 1"), "results"},
        {"a lost focus", ambush(""), "pause"}};
}

/// The centre of the screen's first control, if it has one.
Vec2 first_control(const GameDriver& game) {
    return game.controls().empty() ? Vec2{} : game.controls().front().box.centre();
}

struct Masher {
    const char* name;
    std::function<void(GameDriver&, VirtualPad&)> press;
};

std::vector<Masher> mashers() {
    const auto key = [](SDL_Scancode code) { return [code](GameDriver& game, VirtualPad&) { game.press(code); }; };
    const auto button = [](SDL_GameControllerButton code) {
        return [code](GameDriver& game, VirtualPad& pad) { game.press(pad, code); };
    };
    return {{"clicks",
             [](GameDriver& game, VirtualPad&) {
                 game.click(first_control(game) + Vec2{560, 360});
             }},
            {"taps", [](GameDriver& game, VirtualPad&) { game.tap(first_control(game)); }},
            {"Enter", key(SDL_SCANCODE_RETURN)},
            {"Space", key(SDL_SCANCODE_SPACE)},
            {"R", key(SDL_SCANCODE_R)},
            {"X", key(SDL_SCANCODE_X)},
            {"B", key(SDL_SCANCODE_B)},
            {"1", key(SDL_SCANCODE_1)},
            {"the pad's A", button(SDL_CONTROLLER_BUTTON_A)},
            {"the pad's B", button(SDL_CONTROLLER_BUTTON_B)},
            {"the pad's shoulder", button(SDL_CONTROLLER_BUTTON_LEFTSHOULDER)}};
}

void lose_focus() {
    SDL_Event event{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
    SDL_PushEvent(&event);
}

/// Repeats an input until the screen has been open for `repeats` presses. Returns false if it is not open by then.
template <class Repeat> bool keep_fighting(GameDriver& game, std::string_view screen, int repeats, Repeat repeat) {
    for (int i = 0; i < 200 && game.screen() == "hud"; ++i) {
        if (screen == "pause" && game.view().now > ticks(3)) lose_focus();
        repeat();
    }
    for (int i = 0; i < repeats && game.screen() == screen; ++i) repeat();
    return game.screen() == screen;
}

TEST(InputGuard, ButtonMashingOperatesNoScreenButAPressAfterAGapDoes) {
    for (const Interruption& interruption : interruptions()) {
        const Content content = test_content(interruption.toml);
        for (const Masher& masher : mashers()) {
            for (const float period : {0.15F, 0.35F, 1.0F}) {
                SCOPED_TRACE(testing::Message{} << masher.name << " every " << period << " s at " << interruption.name);
                GameDriver game{content, {}, GameDriver::Start::in_a_run};
                VirtualPad pad;
                ASSERT_TRUE(keep_fighting(game, interruption.screen, 12, [&] {
                    masher.press(game, pad);
                    game.wait(period - 0.1F);
                }));
                EXPECT_GT(game.top().age(), 11 * period) << "it is the screen that first opened";
                EXPECT_FALSE(game.screen() == "cards" && game.top_as<CardsScreen>().marking() == OfferAction::banish);

                const int serial = game.services().run.serial();
                game.wait(0.5F * period + 0.45F);
                game.click(first_control(game) + Vec2{560, 360});
                if (game.screen() == "chest") game.click(first_control(game) + Vec2{560, 360});
                EXPECT_TRUE(game.screen() != interruption.screen || game.services().run.serial() != serial);
            }
        }
    }
}

TEST(InputGuard, AButtonUnusedInCombatWorksWhileAnotherIsStillMashed) {
    const Content content = test_content(interruptions().front().toml);
    GameDriver game{content, {}, GameDriver::Start::in_a_run};
    ASSERT_TRUE(keep_fighting(game, "cards", 12, [&] { game.click({560, 360}); }));
    EXPECT_THAT(game.services().toast.text, testing::HasSubstr("Stop pressing"));
    game.press(SDL_SCANCODE_1);
    EXPECT_EQ(game.screen(), "hud");
}

TEST(InputGuard, APressWithinTheReactionTimeIsIgnored) {
    const Content content = test_content(interruptions().front().toml);
    Settings space_chooses;
    space_chooses.bindings.choose[1] = "Space";
    for (const std::size_t masher : {0, 1, 3, 8}) {
        GameDriver game{content, space_chooses, GameDriver::Start::in_a_run};
        VirtualPad pad;
        ASSERT_TRUE(keep_fighting(game, "cards", 6, [&] { game.wait(); }));
        mashers()[masher].press(game, pad);
        EXPECT_EQ(game.screen(), "cards") << mashers()[masher].name;
        game.wait(InputGuard::reaction_time);
        mashers()[masher].press(game, pad);
        EXPECT_EQ(game.screen(), "hud") << mashers()[masher].name;
    }
}

TEST(InputGuard, WalkingMovesNoFocusUntilItHasStopped) {
    const Content content = test_content(interruptions().front().toml);
    for (const bool by_stick : {false, true}) {
        GameDriver game{content, {}, GameDriver::Start::in_a_run};
        VirtualPad pad;
        const auto walk = [&](float sign, float seconds) {
            const SDL_Scancode key = sign > 0 ? SDL_SCANCODE_D : SDL_SCANCODE_A;
            by_stick ? pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, {sign, 0}) : game.hold(key, true);
            game.wait(seconds);
            by_stick ? pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, {}) : game.hold(key, false);
            game.wait();
        };
        ASSERT_TRUE(keep_fighting(game, "cards", 4, [&] {
            for (const float sign : {1.0F, -1.0F}) {
                walk(sign, 1.5F);
                EXPECT_EQ(game.focus(), 0);
            }
        }));
        game.wait(0.5F);
        walk(1, 0.1F);
        EXPECT_EQ(game.focus(), 1);
    }
}

TEST(InputGuard, ADoubleClickTakesOnlyOneOfTwoLevels) {
    const Content content = test_content(ambush(std::string{"xp = 500"} + one_dummy));
    GameDriver game{content, {}, GameDriver::Start::in_a_run};
    game.wait_for_next_screen();
    const int first = game.view().offers[0].serial;
    for (int i = 0; i < 4; ++i) {
        game.click(first_control(game) + Vec2{560, 360});
        game.wait(0.2F);
    }
    EXPECT_EQ(game.view().offers[0].serial, first + 1);
}

TEST(InputGuard, AMashingGuestSelectsNothingAndDoesNotBlockOtherPlayers) {
    for (const Interruption& interruption : interruptions()) {
        SCOPED_TRACE(interruption.name);
        const Content content = test_content(interruption.toml);
        GameDriver game{content};
        VirtualPad guest;
        game.wait();
        game.press(guest, SDL_CONTROLLER_BUTTON_START);
        game.start_run_by_keyboard();
        game.press(guest, SDL_CONTROLLER_BUTTON_A);
        ASSERT_EQ(game.view().players.size(), 2);
        const auto dash = [&] {
            game.press(guest, SDL_CONTROLLER_BUTTON_A);
            game.wait(0.2F);
        };
        const std::string_view screen =
            std::string_view{interruption.name} == "cards" ? "party_cards" : interruption.screen;
        ASSERT_TRUE(keep_fighting(game, screen, 12, dash));
        const float age = game.top().age();
        EXPECT_GT(age, 3);
        if (screen == "cards" && game.top().player().index == 1) continue;
        const Offers before = game.view().offers;
        game.press(SDL_SCANCODE_RETURN);
        if (screen != "party_cards") {
            EXPECT_LT(game.screen() == screen ? game.top().age() : 0, age) << "the host has answered";
            continue;
        }
        const Offers& after = game.view().offers;
        EXPECT_TRUE(!after[0].player || after[0].serial != before[0].serial) << "the host has answered";
        ASSERT_TRUE(keep_fighting(game, screen, 12, dash));
        EXPECT_TRUE(after[1].player && after[1].serial == 1) << "the guest's own cards";
    }
}

TEST(InputGuard, PauseTogglesWithoutDelay) {
    const Content content = test_content();
    GameDriver game{content, {}, GameDriver::Start::in_a_run};
    for (const char* next : {"pause", "hud", "pause", "hud"}) {
        game.press(SDL_SCANCODE_ESCAPE);
        EXPECT_EQ(game.screen(), next);
    }
}

TEST(InputGuard, AStallBetweenTwoClicksDoesNotCountAsAGap) {
    InputGuard guard;
    const auto clicks_through = [&](bool fighting, float seconds) {
        Input input{.menu = {.click = !fighting}, .held = {.click = true}};
        guard.filter(input, {}, fighting, seconds);
        return input.menu.click;
    };
    clicks_through(true, tick_seconds);
    guard.interrupt();
    for (int i = 0; i < 3; ++i) EXPECT_FALSE(clicks_through(false, 2));
}

} // namespace
} // namespace totality
