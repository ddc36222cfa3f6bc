/// Finds the arrow-key sequences that reach a panel's controls.
#pragma once

#include "client/ui/panel_stack.h"
#include <deque>
#include <map>

namespace totality {

/// The shortest sequence from the focused control to each reachable control.
inline std::map<int, std::vector<MenuInput>> menu_routes_in(Panel panel) {
    panel.input_delay = 0;
    std::map<int, std::vector<MenuInput>> routes{{panel.focus, {}}};
    PanelStack stack{panel};
    for (std::deque<int> open{panel.focus}; !open.empty(); open.pop_front()) {
        for (const MenuInput& arrow : {MenuInput{1}, MenuInput{-1}, MenuInput{0, 1}, MenuInput{0, -1}}) {
            stack.top().focus = open.front();
            stack.update(arrow, 0);
            if (!routes.emplace(stack.top().focus, routes[open.front()]).second) continue;
            routes[stack.top().focus].push_back(arrow);
            open.push_back(stack.top().focus);
        }
    }
    return routes;
}

} // namespace totality
