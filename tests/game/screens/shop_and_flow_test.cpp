#include "game/screens/offer_screens.h"
#include "game/test_game.h"
#include "support/scenario.h"

namespace totality {
namespace {

constexpr const char* shop_game = R"(
[variables.gold]
name = "Gold"
start = 50
[variables.bank]
name = "Bank"
owner = "profile"
start = 5
[weapons.knife]
name = "Knife"
copies = 4
merge = { into = "sword", timing = "by_choice" }
levels = [{}]
[offers.shop]
shop = true
currency = "gold"
reroll_price = 100
sell_price = 7
locks = true
[stages.arena]
win_when = "phase.done"
flow = [{ duration = 0.5, offer = "shop" }, { duration = 0.5, begin = [{ kind = "add", variable = "bank", amount = 3 }] }]
next = [{ stage = "beyond" }]
[stages.beyond]
name = "Beyond"
goal = { kind = "eclipse", totality = 1000, boss = "dummy" }
[weapons.sword]
name = "Sword"
levels = [{}]
)";

struct ShopGame : TestGame {
    explicit ShopGame(int sword_weight = 0)
        : TestGame(test_content(std::string{shop_game} + "weight = " + std::to_string(sword_weight))) {
        start();
    }

    void start() {
        launch({.skip_title = true, .user_paths = {folder.path}});
        wait_for("card_shop");
    }

    void wait_for(std::string_view name) {
        for (int i = 0; i < 200 && screen() != name; ++i) frame();
        ASSERT_EQ(screen(), name);
    }

    float variable(std::string_view id) const {
        const Loadout loadout{content, self().build, &self().facts};
        return BuildScope{loadout, Stats{}}.variable(content.variables.find(id));
    }

    int held(std::string_view weapon) const { return self().build.level_of(content.weapons.find(weapon)); }
};

TEST(ShopScreen, BuysLocksMergesSellsAndLeavesWithoutClosingInBetween) {
    ShopGame game;
    EXPECT_TRUE(game.controls()[game.index_of("Reroll for 100")].locked);
    game.choose("Lock");
    game.click_control(0);
    EXPECT_TRUE(game.view().offers.front().terms.front().locked);
    for (int i = 0; i < 3; ++i) game.click_control(0);
    EXPECT_EQ(game.held("knife"), 3);
    EXPECT_EQ(game.variable("gold"), 20);
    game.choose("Sell");
    game.choose("Merge");
    game.click_control(0);
    EXPECT_EQ(game.held("sword"), 1);
    game.click_control(0);
    EXPECT_EQ(game.held("knife"), 0);
    EXPECT_EQ(game.variable("gold"), 27);
    game.choose("Back");
    game.choose("Leave");
    EXPECT_EQ(game.screen(), "hud");
}

TEST(ShopScreen, ADoubleClickBuysOneCard) {
    ShopGame game{1};
    game.click_control(0);
    game.click_control(0);
    EXPECT_EQ(game.held("knife") + game.held("sword"), 1);
    EXPECT_EQ(game.variable("gold"), 40);
}

TEST(StageFlow, TheNextStageKeepsTheBuildAndTheProfileKeepsItsVariable) {
    ShopGame game;
    game.click_control(0);
    game.choose("Leave");
    game.wait_for("results");
    game.choose("On to Beyond");
    game.frame();
    EXPECT_EQ(game.app->render_scene().stage.name, "Beyond");
    EXPECT_EQ(game.held("knife"), 1);
    EXPECT_EQ(game.variable("gold"), 40);
    EXPECT_EQ(game.variable("bank"), 8);
    game.app->close();
    game.start();
    EXPECT_EQ(game.variable("gold"), 50);
    EXPECT_EQ(game.variable("bank"), 8);
}

} // namespace
} // namespace totality
