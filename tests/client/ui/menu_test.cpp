#include "client/ui/layout.h"
#include "client/ui/loadout.h"
#include "support/menu_routes.h"
#include "support/scenario.h"

namespace totality {
namespace {

/// A column of four buttons, each of which records its index.
struct ButtonMenu {
    ButtonMenu() {
        std::vector<Control> buttons(4);
        for (int i = 0; i < 4; ++i) buttons[i].on_press = [this, i] { pressed.push_back(i); };
        menu.controls = button_column({0, 100}, 200, buttons);
    }

    MenuResponse send(const MenuInput& input) {
        MenuResponse response = menu.update(input);
        if (response.action) response.action();
        return response;
    }

    Menu menu;
    std::vector<int> pressed;
};

TEST(Menu, AStationaryOrOffTargetMouseKeepsTheFocus) {
    ButtonMenu buttons;
    buttons.send({.move_y = 1, .pointer = buttons.menu.controls[3].box.centre()});
    EXPECT_FALSE(buttons.send({.pointer = {999, 999}, .pointer_moved = true, .click = true}).consumed);
    EXPECT_EQ(buttons.menu.focus, 1);
}

TEST(Menu, LeftAndRightChangeAValueAndElsewhereMoveTheFocus) {
    ButtonMenu buttons;
    int value = 0;
    buttons.menu.controls[2].on_adjust = [&](const Adjustment& adjustment) { value += adjustment.step; };
    EXPECT_FALSE(buttons.send({.move_x = 1}).consumed);
    EXPECT_EQ(buttons.menu.focus, 1);
    EXPECT_TRUE(buttons.send({.move_y = 1, .move_x = -1}).activated());
    EXPECT_EQ(buttons.menu.focus, 2);
    EXPECT_EQ(value, -1);
}

TEST(Menu, ALockedControlConsumesAPressAndDoesNothing) {
    ButtonMenu buttons;
    buttons.menu.controls[0].locked = true;
    const MenuResponse response = buttons.send({.confirm = true});
    EXPECT_TRUE(response.consumed);
    EXPECT_FALSE(response.activated());
    EXPECT_THAT(buttons.pressed, testing::IsEmpty());
}

TEST(Menu, BackComesBeforeAHotkeyAndAHotkeyBeforeTheFocus) {
    ButtonMenu buttons;
    buttons.menu.on_back = [&] { buttons.pressed.push_back(-1); };
    buttons.menu.controls[3].hotkey = InputAction::reroll;
    buttons.send({.confirm = true, .back = true, .hotkey = InputAction::reroll});
    buttons.send({.confirm = true, .hotkey = InputAction::reroll});
    buttons.send({.confirm = true, .hotkey = InputAction::skip});
    EXPECT_THAT(buttons.pressed, testing::ElementsAre(-1, 3, 0));
}

TEST(Menu, PagesWrapAroundAndAnEmptyListHasOne) {
    EXPECT_THAT(page_of(20, 9, -1), testing::FieldsAre(2, 3, 18, 2));
    EXPECT_THAT(page_of(20, 9, 3), testing::FieldsAre(0, 3, 0, 9));
    EXPECT_THAT(page_of(0, 9, 0), testing::FieldsAre(0, 1, 0, 0));
}

TEST(Menu, EverythingThatAPlayerCanHoldIsReachedByKeysAndByMouse) {
    PlayerView player;
    each_grantable(shipped_content(), [&](GrantableId grantable) { player.build.set(grantable, 1); });
    player.build.each<WeaponDef>([&](Id<WeaponDef> weapon, int) { player.weapons.push_back({weapon}); });
    EXPECT_THAT(unreachable_controls({loadout_controls(player, shipped_content())}), testing::IsEmpty());
}

} // namespace
} // namespace totality
