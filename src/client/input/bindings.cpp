#include "client/input/bindings.h"

#include "content/assets/built_in_fonts.h"
#include "content/defs/stats.h"
#include "core/utf8.h"
#include "schema/describe.h"

#include <SDL.h>
#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace totality {
namespace {

struct PadLabel {
    std::string_view name;
    std::array<std::string_view, 3> labels; ///< in the order of Device
};

/// Buttons are identified by position, so Nintendo's A/B and X/Y labels are swapped.
constexpr std::array<PadLabel, 16> pad_labels{
    {{"a", {"A", translatable_in("key", "Cross"), "B"}},
     {"b", {"B", translatable_in("key", "Circle"), "A"}},
     {"x", {"X", translatable_in("key", "Square"), "Y"}},
     {"y", {"Y", translatable_in("key", "Triangle"), "X"}},
     {"leftshoulder", {"LB", "L1", "L"}},
     {"rightshoulder", {"RB", "R1", "R"}},
     {"lefttrigger", {"LT", "L2", "ZL"}},
     {"righttrigger", {"RT", "R2", "ZR"}},
     {"leftstick", {"LS", "L3", "LS"}},
     {"rightstick", {"RS", "R3", "RS"}},
     {"start", {translatable_in("key", "Menu"), translatable_in("key", "Options"), "+"}},
     {"back", {translatable_in("key", "View"), translatable_in("key", "Share"), "-"}},
     {"dpup", {"Up", "Up", "Up"}},
     {"dpdown", {"Down", "Down", "Down"}},
     {"dpleft", {"Left", "Left", "Left"}},
     {"dpright", {"Right", "Right", "Right"}}}};

/// SDL's names for the keys whose labels differ between languages. The arrows' also label a D-pad.
constexpr std::array translated_keys{
    translatable_in("key", "Space"),     translatable_in("key", "Tab"),        translatable_in("key", "Backspace"),
    translatable_in("key", "Up"),        translatable_in("key", "Down"),       translatable_in("key", "Left"),
    translatable_in("key", "Right"),     translatable_in("key", "Left Shift"), translatable_in("key", "Right Shift"),
    translatable_in("key", "Left Ctrl"), translatable_in("key", "Right Ctrl"), translatable_in("key", "Left Alt"),
    translatable_in("key", "Right Alt"), translatable_in("key", "CapsLock"),   translatable_in("key", "Insert"),
    translatable_in("key", "Delete"),    translatable_in("key", "Home"),       translatable_in("key", "End"),
    translatable_in("key", "PageUp"),    translatable_in("key", "PageDown"),   translatable_in("key", "Keypad Enter")};

static_assert(card_action(max_offer_cards - 1) == InputAction::card_5);

/// Returns whether two actions are never needed at the same time, or mean the same when they are.
bool may_share_binding(InputAction earlier, InputAction later) {
    return (earlier >= InputAction::fire && earlier <= InputAction::camera && is_menu_action(later)) ||
           (earlier == InputAction::pause && later == InputAction::back);
}

constexpr std::string_view unnamed_key_prefix = "Key ";
constexpr std::string_view mouse_prefix = "Mouse ";

int scancode_from_name(const std::string& name) {
    if (!name.starts_with(unnamed_key_prefix)) return SDL_GetScancodeFromName(name.c_str());
    int scancode = 0;
    std::from_chars(name.data() + unnamed_key_prefix.size(), name.data() + name.size(), scancode);
    return scancode > 0 && scancode < SDL_NUM_SCANCODES ? scancode : 0;
}

/// A key in a script that no font covers goes by its name on a US keyboard.
bool can_be_drawn(std::string_view label) {
    if (label.empty()) return false;
    const char32_t first = pop_code_point(label);
    return first < 0x80 || (!is_invisible(first) && fallback_fonts_for(first).size() > 1);
}

} // namespace

std::string key_name(int scancode) {
    const std::string name = SDL_GetScancodeName(static_cast<SDL_Scancode>(scancode));
    return name.empty() ? fmt::format("{}{}", unnamed_key_prefix, scancode) : name;
}

int key_in_layout(int scancode) {
    return SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(scancode));
}

void* Bindings::binding_address(InputAction action) const {
    static constexpr auto rows = fields<Bindings>();
    static_assert(rows.size() == input_action_labels.size() + 1);
    return rows[static_cast<std::size_t>(action)].locate(const_cast<Bindings*>(this));
}

bool Bindings::is_bound(InputAction action, const std::string& name, bool from_pad) const {
    const Keys& keys = (*this)[action];
    return !name.empty() && (from_pad ? keys[pad_slot] == name : keys[0] == name || keys[1] == name);
}

void Bindings::bind(InputAction action, std::size_t slot, const std::string& name) {
    const std::string previous = std::exchange((*this)[action][slot], name);
    if (name.empty() || (action != InputAction::choose && action != InputAction::back)) return;
    Keys& opposite = action == InputAction::choose ? back : choose;
    for (std::size_t each = 0; each < opposite.size(); ++each)
        if ((each == pad_slot) == (slot == pad_slot) && opposite[each] == name) opposite[each] = previous;
}

std::optional<InputAction> Bindings::find_conflict(InputAction action, std::size_t slot) const {
    for (std::size_t i = 0; i < input_action_labels.size(); ++i) {
        const auto other = static_cast<InputAction>(i);
        if (other != action && !may_share_binding(std::min(action, other), std::max(action, other)) &&
            is_bound(other, (*this)[action][slot], slot == pad_slot))
            return other;
    }
    return std::nullopt;
}

std::string Prompts::label(const std::string& name, bool from_pad) const {
    if (from_pad) {
        const auto known = std::ranges::find(pad_labels, name, &PadLabel::name);
        if (known == pad_labels.end()) return name;
        return tr.in("key", known->labels[is_pad(device) ? static_cast<std::size_t>(device) - 1 : 0]);
    }
    if (name == "Mouse 1") return tr.in("key", "Left click");
    if (name == "Mouse 2") return tr.in("key", "Middle click");
    if (name == "Mouse 3") return tr.in("key", "Right click");
    if (name.starts_with(mouse_prefix))
        return tr.in("key", "Mouse {number}", {{"number", name.substr(mouse_prefix.size())}});
    if (name == "Return") return tr.in("key", "Enter");
    if (name == "Escape") return tr.in("key", "Esc");
    const std::string printed = SDL_GetKeyName(key_at(scancode_from_name(name)));
    if (printed.empty() && name.starts_with(unnamed_key_prefix))
        return tr.in("key", "Key {number}", {{"number", name.substr(unnamed_key_prefix.size())}});
    const std::string& shown = can_be_drawn(printed) ? printed : name;
    return std::ranges::count(translated_keys, std::string_view{shown}) > 0 ? tr.in("key", shown) : shown;
}

std::string Prompts::operator()(InputAction action) const {
    const Keys& binding = bindings[action];
    if (device == Device::touch) return tr.in("key", "Tap its button");
    return label(binding[is_pad(device) ? pad_slot : binding[0].empty() ? 1 : 0], is_pad(device));
}

std::string Prompts::move_label() const {
    if (device == Device::touch) return tr.in("key", "Drag");
    if (is_pad(device)) return bindings.swap_sticks ? tr.in("key", "Right stick") : tr.in("key", "Left stick");
    const std::array keys{(*this)(InputAction::up), (*this)(InputAction::left), (*this)(InputAction::down),
                          (*this)(InputAction::right)};
    return fmt::format(
        "{}",
        fmt::join(keys, std::ranges::all_of(keys, [](const std::string& key) { return key.size() == 1; }) ? "" : " "));
}

std::string Prompts::aim_label() const {
    if (is_pad(device)) return bindings.swap_sticks ? tr.in("key", "Left stick") : tr.in("key", "Right stick");
    return device == Device::keys ? tr.in("key", "Mouse") : tr.in("key", "Drag on the right");
}

std::string Prompts::join_label() const {
    // The joining pad may be of any brand.
    return bindings.join_button() == "start" ? tr.in("key", "Start") : label(bindings.join_button(), true);
}

std::string Prompts::confirm_hint(ConfirmAction action) const {
    const bool begins = action == ConfirmAction::begin;
    if (device == Device::touch) return begins ? tr("Tap to begin") : tr("Tap to choose");
    const Arguments keys{{"key", (*this)(InputAction::choose)}, {"back_key", (*this)(InputAction::back)}};
    if (is_pad(device))
        return begins ? tr("{key} to begin. {back_key} to go back", keys)
                      : tr("{key} to choose. {back_key} to go back", keys);
    return begins ? tr("{key} or a click to begin. {back_key} to go back", keys)
                  : tr("{key} or a click to choose. {back_key} to go back", keys);
}

} // namespace totality
