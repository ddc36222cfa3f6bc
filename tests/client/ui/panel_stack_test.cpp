#include "client/ui/character_select_screen.h"
#include "client/ui/loadout_screen.h"
#include "client/ui/offer_screens.h"
#include "client/ui/screens.h"
#include "client/ui/stage_select_screen.h"
#include "support/scenario.h"

#include "client/ui/bindings_screen.h"
#include "client/ui/options_screen.h"
#include "support/menu_routes.h"
#include <set>

namespace totality {
namespace {

std::optional<int> chosen(PanelStack& stack, const MenuInput& input, float seconds = 0) {
    const std::optional<UiEvent> ui_event = stack.update(input, seconds);
    return ui_event ? std::optional{ui_event->index} : std::nullopt;
}

Panel cards_panel(std::size_t cards, OfferKind kind = OfferKind::level) {
    return offer_panel({.kind = kind, .cards = std::vector<GrantableId>(cards, Id<WeaponDef>::at(0))}, {1, 1, 1});
}

/// Returns a player who holds every grantable.
PlayerView player_with_everything() {
    PlayerView player;
    each_grantable(shipped_content(), [&](GrantableId grantable) { player.build.set(grantable, 1); });
    player.build.each<WeaponDef>([&](Id<WeaponDef> weapon, int) { player.weapons.push_back({weapon}); });
    return player;
}

TEST(Panels, ClosingOptionsOverPauseStaysPaused) {
    PanelStack stack{hud_panel()};
    stack.push(pause_panel(RunSaving::saved));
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
    stack.update({.move_y = 2}, 0);
    stack.pop();
    EXPECT_EQ(stack.top().focus, 0);
}

TEST(Panels, EveryControlOfEveryMenuIsReachedByKeysAndByMouse) {
    for (const Panel& panel :
         {title_panel({}), cards_panel(1), cards_panel(5), cards_panel(2, OfferKind::pact),
          cards_panel(3, OfferKind::chest), characters_panel(shipped_content(), {}, Id<CharacterDef>::at(0)),
          loadout_panel(player_with_everything()), pause_panel(RunSaving::saved), options_panel(false),
          options_panel(true, 3), bindings_panel(), results_panel(false, RunSaving::unsaved),
          results_panel(true, RunSaving::saved), stages_panel(shipped_content(), {}, Id<StageDef>::at(0))}) {
        PanelStack stack{panel};
        stack.update({}, 1);
        EXPECT_EQ(menu_routes_in(panel).size(), panel.controls.size());
        for (int i = 0; i < std::ssize(panel.controls); ++i)
            EXPECT_EQ(chosen(stack, {.pointer = panel.controls[i].box.centre(), .click = true}), i);
    }
}

TEST(Panels, AStationaryOrOffTargetMouseKeepsTheFocus) {
    const Panel panel = pause_panel(RunSaving::saved);
    PanelStack stack{panel};
    stack.update({.move_y = 1, .pointer = panel.controls[3].box.centre()}, 0);
    EXPECT_EQ(chosen(stack, {.pointer = {999, 999}, .pointer_moved = true, .click = true}), std::nullopt);
    EXPECT_EQ(stack.top().focus, 1);
}

TEST(Panels, LeftAndRightChangeAnOptionAndElsewhereMoveTheFocus) {
    PanelStack stack{options_panel(false)};
    const UiEvent ui_event = stack.update({.move_y = 2, .move_x = -1}, 0).value_or(UiEvent{});
    EXPECT_EQ(ui_event.action, UiAction::adjust);
    EXPECT_EQ(ui_event.step, -1);
    stack.push(pause_panel(RunSaving::saved));
    EXPECT_EQ(chosen(stack, {.move_x = 1}), std::nullopt);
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
