/// A menu: a set of controls, one of which has the focus. It turns keys, pads and the pointer into the action to run.
#pragma once

#include "client/input/input.h"
#include "client/ui/box.h"

#include <functional>

namespace totality {

using MenuAction = std::function<void()>;

/// How a control that holds a value was operated.
struct Adjustment {
    int step = 0;                        ///< from left or right; 0 for a press
    std::optional<float> click_fraction; ///< for a click, how far across the control it was, from 0 to 1
};

struct Control {
    std::string label;
    MenuAction on_press;
    Box box;
    bool locked = false; ///< it can be focused but not activated
    std::optional<InputAction> hotkey;
    /// If set, it receives presses in place of `on_press`, and left and right instead of their moving the focus.
    std::function<void(const Adjustment&)> on_adjust;
    /// Runs when left or right moves the focus here, as for a tab.
    MenuAction on_focus;
    /// A click only gives it the focus, unless it has that already. A finger cannot hover to see its details.
    bool previews = false;
};

struct MenuResponse {
    /// A copy, so it stays valid while it rebuilds the menu. Empty if there is nothing to do.
    MenuAction action;
    bool consumed = false; ///< something was pressed, even if it was locked
    bool focus_moved = false;

    bool activated() const { return consumed && action; }
};

struct Menu {
    std::vector<Control> controls;
    MenuAction on_back;
    bool is_grid = false; ///< the focus moves spatially instead of through a list
    int focus = 0;

    int size() const { return static_cast<int>(controls.size()); }

    /// Keeps the focus at its index, or moves it to the last control.
    void replace_controls(std::vector<Control> fresh);

    /// Moves the focus, and returns the action that was requested without running it.
    MenuResponse update(const MenuInput& input);
};

} // namespace totality
