#include "client/ui/build.h"
#include "client/ui/characters.h"
#include "client/ui/offers.h"
#include "client/ui/screens.h"
#include "client/ui/stages.h"
#include "support/scenario.h"

#include "client/ui/key_table.h"
#include "client/ui/options.h"
#include "support/routes.h"
#include <set>

namespace totality {
namespace {

std::optional<int> chosen(PanelStack& stack, const MenuInput& input, float seconds = 0) {
    const std::optional<Request> request = stack.update(input, seconds);
    return request ? std::optional{request->index} : std::nullopt;
}

Panel cards_panel(std::size_t cards, OfferKind kind = OfferKind::level) {
    return offer_panel({.kind = kind, .cards = std::vector<Gift>(cards, Id<WeaponDef>::at(0))}, {1, 1, 1});
}

/// Returns a player who holds every grantable.
PlayerView hoarder() {
    PlayerView player;
    each_gift(shipped_content(), [&](Gift gift) { player.build.set(gift, 1); });
    player.build.each<WeaponDef>([&](Id<WeaponDef> weapon, int) { player.weapons.push_back({weapon}); });
    return player;
}

TEST(Panels, ClosingOptionsOverPauseStaysPaused) {
    PanelStack stack{hud_panel()};
    stack.push(pause_panel(Keeping::kept));
    stack.push(options_panel(false));
    EXPECT_TRUE(stack.paused());
    stack.pop();
    EXPECT_TRUE(stack.paused());
    stack.pop();
    EXPECT_FALSE(stack.paused());
}

TEST(Panels, OnlyTheTopOneTakesInput) {
    PanelStack stack{title_panel({})};
    stack.push(options_panel(false));
    stack.update({.move = 2}, 0);
    stack.pop();
    EXPECT_EQ(stack.top().focus, 0);
}

TEST(Panels, EveryControlOfEveryMenuIsReachedByKeysAndByMouse) {
    for (const Panel& panel :
         {title_panel({}), cards_panel(1), cards_panel(5), cards_panel(2, OfferKind::decree),
          cards_panel(3, OfferKind::chest), characters_panel(shipped_content(), {}, Id<CharacterDef>::at(0)),
          build_panel(hoarder()), pause_panel(Keeping::kept), options_panel(false), options_panel(true, 3),
          bindings_panel(), results_panel(false, Keeping::unkept), results_panel(true, Keeping::kept),
          stages_panel(shipped_content(), {}, Id<StageDef>::at(0))}) {
        PanelStack stack{panel};
        stack.update({}, 1);
        EXPECT_EQ(routes_in(panel).size(), panel.controls.size());
        for (int i = 0; i < std::ssize(panel.controls); ++i)
            EXPECT_EQ(chosen(stack, {.pointer = panel.controls[i].box.centre(), .click = true}), i);
    }
}

TEST(Panels, AStationaryOrOffTargetMouseKeepsTheFocus) {
    const Panel panel = pause_panel(Keeping::kept);
    PanelStack stack{panel};
    stack.update({.move = 1, .pointer = panel.controls[3].box.centre()}, 0);
    EXPECT_EQ(chosen(stack, {.pointer = {999, 999}, .pointed = true, .click = true}), std::nullopt);
    EXPECT_EQ(stack.top().focus, 1);
}

TEST(Panels, LeftAndRightChangeAnOptionAndElsewhereMoveTheFocus) {
    PanelStack stack{options_panel(false)};
    const Request request = stack.update({.move = 2, .across = -1}, 0).value_or(Request{});
    EXPECT_EQ(request.intent, Intent::adjust);
    EXPECT_EQ(request.step, -1);
    stack.push(pause_panel(Keeping::kept));
    EXPECT_EQ(chosen(stack, {.across = 1}), std::nullopt);
    EXPECT_EQ(stack.top().focus, 1);
}

TEST(Panels, CardsIgnoreInputForAQuarterOfASecond) {
    PanelStack stack{cards_panel(3)};
    EXPECT_EQ(chosen(stack, {.confirm = true}, 0.2F), std::nullopt);
    EXPECT_EQ(chosen(stack, {.shortcut = 2}, 0.06F), std::nullopt);
    EXPECT_EQ(chosen(stack, {.shortcut = 3}), std::nullopt);
    EXPECT_EQ(chosen(stack, {.shortcut = 2}), 2);
}

} // namespace
} // namespace totality
