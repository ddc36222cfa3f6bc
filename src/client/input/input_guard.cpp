#include "client/input/input_guard.h"

namespace totality {
namespace {

/// Presses further apart than this many seconds do not count toward the series' interval.
constexpr float max_press_interval = 1.3F;
constexpr float max_button_wait = 2;
/// Moving the focus confirms nothing, and movement input is irregular, so directions are unblocked sooner.
constexpr float max_direction_wait = 0.7F;
constexpr float explain_after = 1;

bool pressed_fight_button(const Input& input, const Bindings& bindings) {
    return std::ranges::any_of(
        std::array{InputAction::fire, InputAction::ability, InputAction::potion},
        [&](InputAction action) { return bindings.is_bound(action, input.pressed, is_pad(input.device)); });
}

bool has_direction(const MenuInput& menu) {
    return menu.move_y != 0 || menu.move_x != 0;
}

bool has_shortcut(const MenuInput& menu) {
    return menu.shortcut || menu.hotkey;
}

} // namespace

bool InputGuard::PressSeries::update(bool down, bool may_start, float max_wait, float seconds) {
    // A press may have come at any time in its frame, so that frame is not idle time. A stall then unblocks nothing.
    const bool unbroken = active && idle_time < std::clamp(1.4F * interval + 0.2F, reaction_time, max_wait);
    idle_time += seconds;
    if (!down) return false;
    interval = active && idle_time <= max_press_interval ? std::max(idle_time, interval - idle_time / 2) : 0;
    idle_time = 0;
    active = unbroken || may_start;
    return active;
}

bool InputGuard::filter_player(PlayerButtons& buttons, Input& input, const Bindings& bindings, bool fighting,
                               float seconds) const {
    MenuInput& menu = input.menu;
    const MenuInput& held = input.held;
    const bool reacting = fighting || since_interruption_ < reaction_time;
    const bool fight_button = fighting || (reacting && pressed_fight_button(input, bindings));
    bool ignored = false;
    const auto ignores = [&](PressSeries& series, bool pressed, bool down, bool may_start, float max_wait) {
        const bool in_menu = pressed && !fighting;
        const bool ignore = series.update(down || in_menu, may_start, max_wait, seconds) && in_menu;
        // A held stick auto-repeats, and ignoring a direction loses nothing.
        ignored = ignored || (ignore && &series != &buttons.direction);
        return ignore;
    };

    if (ignores(buttons.click, menu.click, held.click, reacting, max_button_wait))
        menu.click = menu.pointer_moved = false;
    const bool walks = has_direction(held) || length(input.move) > 0.5F;
    if (ignores(buttons.direction, has_direction(menu), walks, reacting, max_direction_wait))
        menu.move_y = menu.move_x = 0;
    if (ignores(buttons.confirm, menu.confirm, held.confirm, fight_button, max_button_wait)) menu.confirm = false;
    if (ignores(buttons.back, menu.back, held.back, fight_button, max_button_wait)) menu.back = false;
    if (ignores(buttons.shortcut, has_shortcut(menu), has_shortcut(held), fight_button, max_button_wait)) {
        menu.shortcut.reset();
        menu.hotkey.reset();
    }
    return ignored;
}

bool InputGuard::filter(Input& input, const Bindings& bindings, bool fighting, float seconds) {
    bool ignored = filter_player(players_.front(), input, bindings, fighting, seconds);
    for (std::size_t other_player = 0; other_player < input.other_players.size() && other_player + 1 < players_.size();
         ++other_player)
        ignored =
            filter_player(players_[other_player + 1], input.other_players[other_player], bindings, fighting, seconds) ||
            ignored;
    const bool late = since_interruption_ >= explain_after;
    since_interruption_ += seconds;
    return ignored && late;
}

} // namespace totality
