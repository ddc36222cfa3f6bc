#include "client/input/bindings.h"

#include "content/defs/stats.h"
#include "schema/describe.h"

#include <SDL.h>
#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace totality {
namespace {

struct PadLabel {
    std::string_view name;
    std::array<const char*, 3> labels; ///< in the order of Device
};

/// Buttons are identified by position, so Nintendo's A/B and X/Y labels are swapped.
constexpr std::array<PadLabel, 16> pad_labels{{{"a", {"A", "Cross", "B"}},
                                               {"b", {"B", "Circle", "A"}},
                                               {"x", {"X", "Square", "Y"}},
                                               {"y", {"Y", "Triangle", "X"}},
                                               {"leftshoulder", {"LB", "L1", "L"}},
                                               {"rightshoulder", {"RB", "R1", "R"}},
                                               {"lefttrigger", {"LT", "L2", "ZL"}},
                                               {"righttrigger", {"RT", "R2", "ZR"}},
                                               {"leftstick", {"LS", "L3", "LS"}},
                                               {"rightstick", {"RS", "R3", "RS"}},
                                               {"start", {"Menu", "Options", "+"}},
                                               {"back", {"View", "Share", "-"}},
                                               {"dpup", {"Up", "Up", "Up"}},
                                               {"dpdown", {"Down", "Down", "Down"}},
                                               {"dpleft", {"Left", "Left", "Left"}},
                                               {"dpright", {"Right", "Right", "Right"}}}};

static_assert(card_action(max_offer_cards - 1) == InputAction::card_5);

/// Returns whether two actions are never needed at the same time, or mean the same when they are.
bool may_share_binding(InputAction earlier, InputAction later) {
    return (earlier >= InputAction::fire && earlier <= InputAction::camera && is_menu_action(later)) ||
           (earlier == InputAction::pause && later == InputAction::back);
}

constexpr std::string_view unnamed_key_prefix = "Key ";

int scancode_from_name(const std::string& name) {
    if (!name.starts_with(unnamed_key_prefix)) return SDL_GetScancodeFromName(name.c_str());
    int scancode = 0;
    std::from_chars(name.data() + unnamed_key_prefix.size(), name.data() + name.size(), scancode);
    return scancode > 0 && scancode < SDL_NUM_SCANCODES ? scancode : 0;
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
        return known == pad_labels.end() ? name
                                         : known->labels[is_pad(device) ? static_cast<std::size_t>(device) - 1 : 0];
    }
    if (name == "Mouse 1" || name == "Mouse 2" || name == "Mouse 3")
        return std::array{"Left click", "Middle click", "Right click"}[name.back() - '1'];
    if (name == "Return" || name == "Escape") return name == "Return" ? "Enter" : "Esc";
    const std::string printed = SDL_GetKeyName(key_at(scancode_from_name(name)));
    return printed.empty() ? name : printed;
}

std::string Prompts::operator()(InputAction action) const {
    const Keys& binding = bindings[action];
    if (device == Device::touch) return "Tap its button";
    return label(binding[is_pad(device) ? pad_slot : binding[0].empty() ? 1 : 0], is_pad(device));
}

std::string Prompts::move_label() const {
    if (device != Device::keys) return !is_pad(device) ? "Drag" : bindings.swap_sticks ? "Right stick" : "Left stick";
    const std::array keys{(*this)(InputAction::up), (*this)(InputAction::left), (*this)(InputAction::down),
                          (*this)(InputAction::right)};
    return fmt::format(
        "{}",
        fmt::join(keys, std::ranges::all_of(keys, [](const std::string& key) { return key.size() == 1; }) ? "" : " "));
}

std::string Prompts::aim_label() const {
    if (is_pad(device)) return bindings.swap_sticks ? "Left stick" : "Right stick";
    return device == Device::keys ? "Mouse" : "Drag on the right";
}

std::string Prompts::join_label() const {
    // The joining pad may be of any brand.
    return bindings.join_button() == "start" ? "Start" : label(bindings.join_button(), true);
}

std::string Prompts::confirm_hint(std::string_view verb) const {
    if (device == Device::touch) return fmt::format("Tap to {}", verb);
    return fmt::format("{}{} to {}. {} to go back", (*this)(InputAction::choose), is_pad(device) ? "" : " or a click",
                       verb, (*this)(InputAction::back));
}

} // namespace totality
