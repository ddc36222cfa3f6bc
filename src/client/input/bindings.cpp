#include "client/input/bindings.h"

#include "content/stats.h"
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

static_assert(deed_of_card(most_cards - 1) == Deed::card_5);

/// Returns whether two actions are never needed at the same time, or mean the same when they are.
bool may_share(Deed earlier, Deed later) {
    return (earlier >= Deed::fire && earlier <= Deed::camera && is_for_menus(later)) ||
           (earlier == Deed::pause && later == Deed::back);
}

constexpr std::string_view nameless_key = "Key ";

int scancode_named(const std::string& name) {
    if (!name.starts_with(nameless_key)) return SDL_GetScancodeFromName(name.c_str());
    int scancode = 0;
    std::from_chars(name.data() + nameless_key.size(), name.data() + name.size(), scancode);
    return scancode > 0 && scancode < SDL_NUM_SCANCODES ? scancode : 0;
}

} // namespace

std::string key_name(int scancode) {
    const std::string name = SDL_GetScancodeName(static_cast<SDL_Scancode>(scancode));
    return name.empty() ? fmt::format("{}{}", nameless_key, scancode) : name;
}

int key_in_layout(int scancode) {
    return SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(scancode));
}

void* Bindings::row(Deed action) const {
    static constexpr auto rows = fields<Bindings>();
    static_assert(rows.size() == deed_labels.size() + 1);
    return rows[static_cast<std::size_t>(action)].locate(const_cast<Bindings*>(this));
}

bool Bindings::works(Deed action, const std::string& name, bool of_pad) const {
    const Keys& keys = (*this)[action];
    return !name.empty() && (of_pad ? keys[pad_slot] == name : keys[0] == name || keys[1] == name);
}

void Bindings::bind(Deed action, std::size_t slot, const std::string& name) {
    const std::string former = std::exchange((*this)[action][slot], name);
    if (name.empty() || (action != Deed::choose && action != Deed::back)) return;
    Keys& opposite = action == Deed::choose ? back : choose;
    for (std::size_t each = 0; each < opposite.size(); ++each)
        if ((each == pad_slot) == (slot == pad_slot) && opposite[each] == name) opposite[each] = former;
}

std::optional<Deed> Bindings::rival(Deed action, std::size_t slot) const {
    for (std::size_t i = 0; i < deed_labels.size(); ++i) {
        const auto other = static_cast<Deed>(i);
        if (other != action && !may_share(std::min(action, other), std::max(action, other)) &&
            works(other, (*this)[action][slot], slot == pad_slot))
            return other;
    }
    return std::nullopt;
}

std::string Prompts::label(const std::string& name, bool of_pad) const {
    if (of_pad) {
        const auto* known = std::ranges::find(pad_labels, name, &PadLabel::name);
        return known == pad_labels.end() ? name
                                         : known->labels[is_pad(device) ? static_cast<std::size_t>(device) - 1 : 0];
    }
    if (name == "Mouse 1" || name == "Mouse 2" || name == "Mouse 3")
        return std::array{"Left click", "Middle click", "Right click"}[name.back() - '1'];
    if (name == "Return" || name == "Escape") return name == "Return" ? "Enter" : "Esc";
    const std::string printed = SDL_GetKeyName(key_at(scancode_named(name)));
    return printed.empty() ? name : printed;
}

std::string Prompts::operator()(Deed action) const {
    const Keys& binding = bindings[action];
    if (device == Device::touch) return "Its button";
    return label(binding[is_pad(device) ? pad_slot : binding[0].empty() ? 1 : 0], is_pad(device));
}

std::string Prompts::walking() const {
    if (device != Device::keys) return !is_pad(device) ? "Drag" : bindings.swap_sticks ? "Right stick" : "Left stick";
    const std::array keys{(*this)(Deed::up), (*this)(Deed::left), (*this)(Deed::down), (*this)(Deed::right)};
    return fmt::format(
        "{}",
        fmt::join(keys, std::ranges::all_of(keys, [](const std::string& key) { return key.size() == 1; }) ? "" : " "));
}

std::string Prompts::aiming() const {
    if (is_pad(device)) return bindings.swap_sticks ? "Left stick" : "Right stick";
    return device == Device::keys ? "Mouse" : "Drag on the right";
}

std::string Prompts::joining() const {
    // The joining pad may be of any brand.
    return bindings.joining() == "start" ? "Start" : label(bindings.joining(), true);
}

std::string Prompts::choosing(std::string_view verb) const {
    if (device == Device::touch) return fmt::format("Tap to {}", verb);
    return fmt::format("{}{} to {}. {} to go back", (*this)(Deed::choose), is_pad(device) ? "" : " or a click", verb,
                       (*this)(Deed::back));
}

} // namespace totality
