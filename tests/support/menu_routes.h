/// Finds the arrow-key sequences that reach a menu's controls. It runs none of their actions.
#pragma once

#include "client/ui/menu.h"

#include <deque>
#include <map>

namespace totality {

/// The shortest sequence from the focused control to each reachable control.
inline std::map<int, std::vector<MenuInput>> menu_routes_in(Menu menu) {
    std::map<int, std::vector<MenuInput>> routes{{menu.focus, {}}};
    for (std::deque<int> open{menu.focus}; !open.empty(); open.pop_front()) {
        for (const MenuInput& arrow : {MenuInput{1}, MenuInput{-1}, MenuInput{0, 1}, MenuInput{0, -1}}) {
            menu.focus = open.front();
            menu.update(arrow);
            if (!routes.emplace(menu.focus, routes[open.front()]).second) continue;
            routes[menu.focus].push_back(arrow);
            open.push_back(menu.focus);
        }
    }
    return routes;
}

/// The indices of the controls that the arrow keys cannot reach, or that a click on their centre does not press.
inline std::vector<int> unreachable_controls(Menu menu) {
    const auto routes = menu_routes_in(menu);
    std::vector<int> missed;
    for (int i = 0; i < menu.size(); ++i) {
        const bool pressed = menu.update({.pointer = menu.controls[i].box.centre(), .click = true}).consumed;
        if (!routes.contains(i) || !pressed || menu.focus != i) missed.push_back(i);
    }
    return missed;
}

} // namespace totality
