#include "game/screens/bindings_screen.h"
#include "game/screens/character_select_screen.h"
#include "game/screens/collection_screen.h"
#include "game/screens/difficulty_select_screen.h"
#include "game/screens/offer_screens.h"
#include "game/screens/options_screen.h"
#include "game/screens/pause_screen.h"
#include "game/screens/results_screen.h"
#include "game/screens/stage_select_screen.h"
#include "game/screens/title_screen.h"
#include "game/test_game.h"
#include "support/menu_routes.h"

namespace totality {
namespace {

/// At the start of a run that is saved.
struct GameInSavedRun : TestGame {
    explicit GameInSavedRun(Content game_content = test_content()) : TestGame(std::move(game_content)) {
        launch({.skip_title = true, .user_paths = {folder.path}});
    }

    template <class Kind, class... Args> Menu menu_of(Args... args) { return Kind(app->services(), args...).menu(); }
};

Offer offer_of(std::size_t cards, OfferKind kind = OfferKind::level) {
    Offer offer{.kind = kind, .cards = std::vector<GrantableId>(cards, Id<WeaponDef>::at(0))};
    offer.player = PlayerId::at(0);
    return offer;
}

TEST(Screens, ClosingOptionsOverPauseStaysPaused) {
    GameInSavedRun game;
    game.frame({.menu = {.back = true}});
    game.choose("Options");
    for (const char* screen : {"options", "pause"}) {
        game.frame();
        EXPECT_EQ(game.screen(), screen);
        EXPECT_EQ(game.view().now, Tick{});
        game.frame({.menu = {.back = true}});
    }
    EXPECT_GT(game.view().now, Tick{});
}

TEST(Screens, OnlyTheTopOneTakesInput) {
    GameInSavedRun game;
    game.frame({.menu = {.back = true}});
    game.choose("Options");
    game.frame({.menu = {.move_y = 2}});
    game.frame({.menu = {.back = true}});
    EXPECT_EQ(game.focus(), game.index_of("Options"));
}

TEST(Screens, LeftAndRightOpenATabAndChangeAnOption) {
    GameInSavedRun game;
    game.app->services().screens.open<OptionsScreen>();
    game.frame({.menu = {.move_x = 1}});
    const int volume = game.app->settings().volume;
    game.frame({.menu = {.move_y = 1, .move_x = -1}});
    EXPECT_EQ(game.app->settings().volume, volume - 10);
}

TEST(Screens, EveryControlOfEveryMenuIsReachedByKeysAndByMouse) {
    GameInSavedRun game{shipped_content()};
    int index = 0;
    for (const Menu& menu :
         {game.menu_of<TitleScreen>(), game.menu_of<CardsScreen>(offer_of(1)), game.menu_of<CardsScreen>(offer_of(5)),
          game.menu_of<CardsScreen>(offer_of(2, OfferKind::pact)),
          game.menu_of<ChestScreen>(offer_of(3, OfferKind::chest)), game.menu_of<StageSelectScreen>(),
          game.menu_of<CharacterSelectScreen>(PlayerId::at(0)), game.menu_of<DifficultySelectScreen>(),
          game.menu_of<PauseScreen>(), game.menu_of<OptionsScreen>(), game.menu_of<BindingsScreen>(),
          game.menu_of<ResultsScreen>(false), game.menu_of<ResultsScreen>(true)}) {
        EXPECT_THAT(unreachable_controls(menu), testing::IsEmpty()) << "menu " << index;
        ++index;
    }
    for (int tab = 0; tab <= static_cast<int>(CollectionTab::shop); ++tab)
        EXPECT_THAT(unreachable_controls(game.menu_of<CollectionScreen>(static_cast<CollectionTab>(tab))),
                    testing::IsEmpty())
            << "tab " << tab;
}

TEST(Screens, EveryControlOfEveryPageOfOptionsIsReachedByKeysAndByMouse) {
    TestGame game{test_content()};
    game.launch({});
    game.choose("Options");
    for (const char* page : {"Picture", "Sound", "Controls", "Pad", "Comfort"}) {
        game.choose(page);
        EXPECT_THAT(unreachable_controls(game.top().menu()), testing::IsEmpty()) << page;
    }
}

TEST(Screens, AFullHistoryIsReachedByKeysAndKeepsItsFocusWhenItChanges) {
    GameInSavedRun game;
    for (int run = 0; run < 12; ++run) {
        game.frame({.menu = {.back = true}});
        game.choose("Abandon the run");
        game.choose("Abandon it");
        game.choose(run < 11 ? "Play again" : "Title");
    }
    for (std::size_t run = 0; run < 12; run += 3) std::filesystem::remove(game.profile().runs.at(run).replay);
    game.app->services().user_data.refresh();
    game.choose("Records");
    game.choose("History");
    EXPECT_THAT(unreachable_controls(game.top().menu()), testing::IsEmpty());

    game.choose("Keep", 1);
    EXPECT_TRUE(game.profile().runs.at(2).kept);
    EXPECT_EQ(game.focus(), game.index_of("Keep", 1));
    game.choose("Next ›");
    EXPECT_EQ(std::ranges::count(game.controls(), "Watch", &Control::label), 3);
    EXPECT_EQ(game.focus(), game.index_of("Next ›"));
}

TEST(Screens, CardsIgnoreInputForAQuarterOfASecond) {
    GameInSavedRun game;
    CardsScreen cards{game.app->services(), offer_of(3)};
    EXPECT_FALSE(cards.respond({.confirm = true}, 0.2F).consumed);
    EXPECT_FALSE(cards.respond({.shortcut = 2}, 0.06F).consumed);
    EXPECT_FALSE(cards.respond({.shortcut = 3}, 0).consumed);
    EXPECT_TRUE(cards.respond({.shortcut = 2}, 0).activated());
    EXPECT_EQ(cards.menu().focus, 2);
}

} // namespace
} // namespace totality
