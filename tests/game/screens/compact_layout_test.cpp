#include "game/screens/ability_select_screen.h"
#include "game/screens/bindings_screen.h"
#include "game/screens/challenges_screen.h"
#include "game/screens/character_select_screen.h"
#include "game/screens/collection_screen.h"
#include "game/screens/connect_screens.h"
#include "game/screens/difficulty_select_screen.h"
#include "game/screens/drop_in_screen.h"
#include "game/screens/file_picker_screen.h"
#include "game/screens/files_screen.h"
#include "game/screens/handicaps_screen.h"
#include "game/screens/loadout_screen.h"
#include "game/screens/lobby_screen.h"
#include "game/screens/mods_screen.h"
#include "game/screens/notice_screen.h"
#include "game/screens/offer_screens.h"
#include "game/screens/options_screen.h"
#include "game/screens/pause_screen.h"
#include "game/screens/photo_screen.h"
#include "game/screens/results_screen.h"
#include "game/screens/rewards_screen.h"
#include "game/screens/stage_select_screen.h"
#include "game/screens/text_entry_screen.h"
#include "game/screens/title_screen.h"
#include "game/screens/waiting_screen.h"
#include "game/test_game.h"
#include "support/menu_routes.h"

namespace totality {
namespace {

struct PhoneGame : TestGame {
    explicit PhoneGame(Size screen_size) : TestGame(shipped_content()), size(screen_size) {
        launch({.skip_title = true, .user_paths = {folder.path}});
        touch({});
    }

    /// `at` is in canvas units.
    void touch(const MenuInput& menu, Vec2 at = {}) {
        const Vec2 extent = services().shape.extent;
        app->update({.pointer = {at.x / extent.x, -at.y / extent.y}, .menu = menu, .device = Device::touch}, size, 0.5F,
                    cues);
    }
    void tap(int control) {
        const Vec2 at = controls().at(control).box.centre() - Vec2{0, top().scroll()};
        touch({.click = true, .by_touch = true}, at);
        touch({.tap_ended = true}, at);
    }

    template <class Kind, class... Args> void expect_touchable(Args... args) {
        const Kind opened{app->services(), args...};
        const std::vector<Control>& all = opened.menu().controls;
        const Box bounds = services().shape.bounds();
        const float pixels = static_cast<float>(size.width) / bounds.size().x;
        for (const Control& control : all) {
            SCOPED_TRACE(std::string{opened.traits().name} + ": " + control.label);
            EXPECT_GE(pixels * std::min(control.box.size().x, control.box.size().y), 44);
            EXPECT_TRUE(bounds.contains({control.box.low.x, 0}) && bounds.contains({control.box.high.x, 0}) &&
                        control.box.low.y >= bounds.low.y);
            const auto overlaps = [&](const Control& other) {
                return other.box.low.x < control.box.high.x && control.box.low.x < other.box.high.x &&
                       other.box.low.y < control.box.high.y && control.box.low.y < other.box.high.y;
            };
            EXPECT_EQ(std::ranges::count_if(all, overlaps), 1);
        }
        EXPECT_EQ(menu_routes_in(opened.menu()).size(), all.size()) << opened.traits().name << " by keys";
    }

    Size size;
};

TEST(CompactLayouts, EveryControlIsBigEnoughToTouchOnScreenAndClearOfTheRest) {
    // Two are whole phones, and two are what a browser's bars and a notch leave of one.
    for (const Size size : {Size{390, 844}, Size{844, 390}, Size{360, 560}, Size{750, 332}}) {
        SCOPED_TRACE(std::to_string(size.width) + " wide");
        PhoneGame game{size};
        ASSERT_TRUE(game.services().shape.is_compact());
        game.app->save_now();
        game.app->services().user_data.refresh();
        Offer offer{.kind = OfferKind::level, .cards = std::vector<GrantableId>(5, Id<WeaponDef>::at(0))};
        offer.player = PlayerId::at(0);

        game.expect_touchable<TitleScreen>();
        game.expect_touchable<StageSelectScreen>();
        game.expect_touchable<CharacterSelectScreen>(PlayerId::at(0));
        game.expect_touchable<DifficultySelectScreen>();
        game.expect_touchable<AbilitySelectScreen>(PlayerId::at(0), MenuAction{});
        game.expect_touchable<HandicapsScreen>(std::vector<std::string>{}, HandicapsScreen::OnChange{});
        game.expect_touchable<ChallengesScreen>();
        game.expect_touchable<CardsScreen>(offer);
        game.expect_touchable<ChestScreen>(offer);
        game.expect_touchable<PauseScreen>();
        game.expect_touchable<PhotoScreen>();
        game.expect_touchable<LoadoutScreen>(PlayerId::at(0));
        game.expect_touchable<OptionsScreen>();
        game.expect_touchable<BindingsScreen>();
        game.expect_touchable<ResultsScreen>(true);
        game.expect_touchable<RewardsScreen>(RunRewards{});
        game.expect_touchable<ModsScreen>();
        game.expect_touchable<FilesScreen>();
        game.expect_touchable<FilePickerScreen>(FileListing{game.folder.path, ".db"});
        game.expect_touchable<NoticeScreen>("", "", std::vector<Control>(3));
        for (int tab = 0; tab <= static_cast<int>(CollectionTab::shop); ++tab)
            game.expect_touchable<CollectionScreen>(static_cast<CollectionTab>(tab));
        game.expect_touchable<HostScreen>();
        game.expect_touchable<JoinScreen>();
        game.expect_touchable<TextEntryScreen>(TextRequest{});
        game.expect_touchable<DropInScreen>(PadId{1});
        game.expect_touchable<WaitingScreen>();
        game.app->services().online.host(test_room());
        game.expect_touchable<LobbyScreen>(false);
    }
}

TEST(CompactLayouts, ADragScrollsAndPressesNothingAndATapThenLandsOnWhatIsShown) {
    PhoneGame game{{844, 390}};
    game.app->services().screens.open<BindingsScreen>();
    const int swap = game.index_of("Swap sticks");
    ASSERT_FALSE(game.services().shape.bounds().contains(game.controls()[swap].box.centre()));

    game.touch({.click = true, .by_touch = true}, game.controls()[game.index_of("Back")].box.centre());
    game.touch({.scroll = 5000});
    ASSERT_EQ(game.screen(), "bindings");
    EXPECT_LT(game.controls()[swap].box.high.y - game.top().scroll(), game.services().shape.extent.y);
    game.tap(swap);
    EXPECT_TRUE(game.app->settings().bindings.swap_sticks);
}

TEST(CompactLayouts, TheFirstTapOnACardShowsItAndTurningThePhoneKeepsIt) {
    PhoneGame game{{390, 844}};
    game.app->services().screens.open<StageSelectScreen>();
    game.tap(1);
    EXPECT_EQ(game.screen(), "stages");
    game.size = {844, 390};
    game.touch({});
    EXPECT_EQ(game.focus(), 1);
    EXPECT_EQ(game.controls()[game.index_of("Choose")].locked, game.controls()[1].locked);
    game.tap(0);
    game.tap(0);
    EXPECT_EQ(game.screen(), "characters");
}

} // namespace
} // namespace totality
