/// Maps keys and buttons to input actions. Keys are bound by scancode and labelled by the current keyboard layout.
#pragma once

#include "content/translation/translator.h"
#include "schema/field.h"

#include <optional>
#include <string>
#include <utility>

namespace totality {

enum class InputAction : std::uint8_t {
    up,
    down,
    left,
    right,
    fire,
    ability,
    potion,
    mark,
    camera,
    pause,
    full_screen,
    // Menus and cards
    choose,
    back,
    reroll,
    skip,
    banish,
    card_1,
    card_2,
    card_3,
    card_4,
    card_5
};
/// They are translated with the context "action".
inline constexpr std::array input_action_labels{
    translatable_in("action", "Walk up"),      translatable_in("action", "Walk down"),
    translatable_in("action", "Walk left"),    translatable_in("action", "Walk right"),
    translatable_in("action", "Attack"),       translatable_in("action", "Ability"),
    translatable_in("action", "Throw or use"), translatable_in("action", "Mark a spot"),
    translatable_in("action", "Camera"),       translatable_in("action", "Pause"),
    translatable_in("action", "Full screen"),  translatable_in("action", "Choose"),
    translatable_in("action", "Go back"),      translatable_in("action", "Reroll"),
    translatable_in("action", "Skip"),         translatable_in("action", "Banish"),
    translatable_in("action", "First card"),   translatable_in("action", "Second card"),
    translatable_in("action", "Third card"),   translatable_in("action", "Fourth card"),
    translatable_in("action", "Fifth card")};

constexpr bool is_menu_action(InputAction action) {
    return action >= InputAction::choose;
}
/// Returns the shortcut action that picks the card at `index`.
constexpr InputAction card_action(int index) {
    return static_cast<InputAction>(static_cast<int>(InputAction::card_1) + index);
}

/// Two keys or mouse buttons, then one gamepad button, by their SDL names. Mouse buttons are "Mouse 1" and so on. Any
/// slot may be empty.
using Keys = std::array<std::string, 3>;
constexpr std::size_t pad_slot = 2;

/// Returns the name stored in a binding: SDL's name, or "Key 100" where SDL has none, as for the key beside a European
/// left Shift.
std::string key_name(int scancode);
/// Returns SDL's keycode for a scancode in the current keyboard layout.
int key_in_layout(int scancode);

struct Bindings {
    Keys up{"W", "Up", "dpup"};
    Keys down{"S", "Down", "dpdown"};
    Keys left{"A", "Left", "dpleft"};
    Keys right{"D", "Right", "dpright"};
    Keys fire{"Mouse 1", "", "righttrigger"};
    Keys ability{"Space", "Mouse 3", "a"};
    Keys potion{"Q", "Mouse 2", "x"};
    Keys mark{"F", "", "y"};
    Keys camera{"C", "Tab", "rightstick"};
    Keys pause{"Escape", "P", "start"};
    Keys full_screen{"F11", "", ""};
    Keys choose{"Return", "Keypad Enter", "a"};
    Keys back{"Escape", "", "b"};
    Keys reroll{"R", "", "y"};
    Keys skip{"X", "", "leftshoulder"};
    Keys banish{"B", "", "rightshoulder"};
    Keys card_1{"1", "", ""};
    Keys card_2{"2", "", ""};
    Keys card_3{"3", "", ""};
    Keys card_4{"4", "", ""};
    Keys card_5{"5", "", ""};
    bool swap_sticks = false; ///< the right stick moves and the left aims

    Keys& operator[](InputAction action) { return const_cast<Keys&>(std::as_const(*this)[action]); }
    const Keys& operator[](InputAction action) const { return *static_cast<const Keys*>(binding_address(action)); }
    bool operator==(const Bindings&) const = default;
    /// Returns whether a key or gamepad button is bound to the action.
    bool is_bound(InputAction action, const std::string& name, bool from_pad) const;
    /// Returns the button with which another pad joins or leaves the party: the one for Pause, or Start if Pause has
    /// none.
    std::string join_button() const { return pause[pad_slot].empty() ? "start" : pause[pad_slot]; }
    /// Choose and Back swap keys rather than share one, which would leave no way to choose.
    void bind(InputAction action, std::size_t slot, const std::string& name);
    /// Returns another action that the same key triggers in the same context (in play, or in a menu).
    std::optional<InputAction> find_conflict(InputAction action, std::size_t slot) const;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::up>("bind_up"),
                          field<&S::down>("bind_down"),
                          field<&S::left>("bind_left"),
                          field<&S::right>("bind_right"),
                          field<&S::fire>("bind_fire"),
                          field<&S::ability>("bind_ability"),
                          field<&S::potion>("bind_potion"),
                          field<&S::mark>("bind_mark"),
                          field<&S::camera>("bind_camera"),
                          field<&S::pause>("bind_pause"),
                          field<&S::full_screen>("bind_full_screen"),
                          field<&S::choose>("bind_choose"),
                          field<&S::back>("bind_back"),
                          field<&S::reroll>("bind_reroll"),
                          field<&S::skip>("bind_skip"),
                          field<&S::banish>("bind_banish"),
                          field<&S::card_1>("bind_card_1"),
                          field<&S::card_2>("bind_card_2"),
                          field<&S::card_3>("bind_card_3"),
                          field<&S::card_4>("bind_card_4"),
                          field<&S::card_5>("bind_card_5"),
                          field<&S::swap_sticks>("swap_sticks")};
    }

    /// Relies on the field table being in the same order as the actions.
    void* binding_address(InputAction action) const;
};

enum class Device : std::uint8_t { keys, xbox, playstation, nintendo, touch };
constexpr auto names_of(Device /*tag*/) {
    return names("keys", "xbox", "playstation", "nintendo", "touch");
}
constexpr bool is_pad(Device device) {
    return device != Device::keys && device != Device::touch;
}

/// What the Choose action does on a screen.
enum class ConfirmAction : std::uint8_t { choose, begin };

/// Builds button prompts for the device that the player is using.
struct Prompts {
    const Bindings& bindings;
    const Translator& tr;
    Device device = Device::keys;
    int (*key_at)(int scancode) = key_in_layout;

    /// Returns the label for one slot of a binding.
    std::string label(const std::string& name, bool from_pad) const;
    std::string operator()(InputAction action) const;
    std::string move_label() const;
    std::string aim_label() const;
    std::string join_label() const;
    /// For example, "Enter to choose. Esc to go back".
    std::string confirm_hint(ConfirmAction action) const;
};

} // namespace totality
