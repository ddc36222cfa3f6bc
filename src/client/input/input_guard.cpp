#include "client/input/input_guard.h"

namespace totality {
namespace {

/// Presses further apart than this many seconds do not count toward the series' interval.
constexpr float slowest_beat = 1.3F;
constexpr float longest_button_wait = 2;
/// Moving the focus confirms nothing, and movement input is irregular, so directions are unblocked sooner.
constexpr float longest_direction_wait = 0.7F;
constexpr float explain_after = 1;

bool pressed_fight_button(const Input& input, const Bindings& bindings) {
    return std::ranges::any_of(std::array{Deed::fire, Deed::ability, Deed::potion}, [&](Deed action) {
        return bindings.works(action, input.pressed, is_pad(input.device));
    });
}

bool has_direction(const MenuInput& menu) {
    return menu.move != 0 || menu.across != 0;
}

bool has_shortcut(const MenuInput& menu) {
    return menu.shortcut || menu.hotkey;
}

} // namespace

bool InputGuard::Rhythm::follow(bool down, bool may_start, float longest_wait, float seconds) {
    // A press may have come at any time in its frame, so that frame is not idle time. A stall then unblocks nothing.
    const bool unbroken = active && rest < std::clamp(1.4F * interval + 0.2F, reaction_time, longest_wait);
    rest += seconds;
    if (!down) return false;
    interval = active && rest <= slowest_beat ? std::max(rest, interval - rest / 2) : 0;
    rest = 0;
    active = unbroken || may_start;
    return active;
}

bool InputGuard::filter_seat(Seat& seat, Input& input, const Bindings& bindings, bool fighting, float seconds) const {
    MenuInput& menu = input.menu;
    const MenuInput& held = input.held;
    const bool reacting = fighting || since_interruption_ < reaction_time;
    const bool fight_button = fighting || (reacting && pressed_fight_button(input, bindings));
    bool ignored = false;
    const auto ignores = [&](Rhythm& rhythm, bool pressed, bool down, bool may_start, float longest_wait) {
        const bool in_menu = pressed && !fighting;
        const bool ignore = rhythm.follow(down || in_menu, may_start, longest_wait, seconds) && in_menu;
        // A held stick auto-repeats, and ignoring a direction loses nothing.
        ignored = ignored || (ignore && &rhythm != &seat.direction);
        return ignore;
    };

    if (ignores(seat.click, menu.click, held.click, reacting, longest_button_wait)) menu.click = menu.pointed = false;
    const bool walks = has_direction(held) || length(input.move) > 0.5F;
    if (ignores(seat.direction, has_direction(menu), walks, reacting, longest_direction_wait))
        menu.move = menu.across = 0;
    if (ignores(seat.confirm, menu.confirm, held.confirm, fight_button, longest_button_wait)) menu.confirm = false;
    if (ignores(seat.back, menu.back, held.back, fight_button, longest_button_wait)) menu.back = false;
    if (ignores(seat.shortcut, has_shortcut(menu), has_shortcut(held), fight_button, longest_button_wait)) {
        menu.shortcut.reset();
        menu.hotkey.reset();
    }
    return ignored;
}

bool InputGuard::filter(Input& input, const Bindings& bindings, bool fighting, float seconds) {
    bool ignored = filter_seat(seats_.front(), input, bindings, fighting, seconds);
    for (std::size_t guest = 0; guest < input.guests.size() && guest + 1 < seats_.size(); ++guest)
        ignored = filter_seat(seats_[guest + 1], input.guests[guest], bindings, fighting, seconds) || ignored;
    const bool late = since_interruption_ >= explain_after;
    since_interruption_ += seconds;
    return ignored && late;
}

} // namespace totality
