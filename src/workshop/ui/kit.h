/// The workshop's look, and the widgets that its panels share. Whatever a mod has written is shown as it is: never as a
/// format, and never as an ImGui label.
#pragma once

#include "client/palette.h"
#include "workshop/ui/desk.h"

#include <imgui.h>

namespace totality {

namespace hue {
constexpr Color plain = rgb(0xE8E2D4);
constexpr Color dim = rgb(0x9A93A8);
constexpr Color own = palette::magic;
constexpr Color overriding = rgb(0xFF9A5C);
constexpr Color inherited = rgb(0x8FB4F0);
constexpr Color trouble = rgb(0xFF7A7A);
} // namespace hue

void apply_style();
ImU32 packed(Color color, float alpha = 1);
/// A length in heights of the font.
float ems(float count);
void words(std::string_view text, Color color = hue::plain);
void wrapped_words(std::string_view text, Color color = hue::plain);
/// At the foot of the window, while the last item is pointed at.
void explain_item(Desk& desk, const std::string& text);
bool button(Desk& desk, const std::string& label, const std::string& help = {}, bool enabled = true);
bool tick_box(Desk& desk, const std::string& label, bool& value, const std::string& help = {});
/// A row of a list, with `note` dim at its right.
bool choice_row(std::string_view text, bool selected, std::string_view note = {}, Color color = hue::plain);
/// Ignoring case, it has every word of `wanted`.
bool matches(std::string_view text, std::string_view wanted);
/// A drop-down that can be searched by typing. Returns what was just picked.
std::optional<std::size_t> picker(Desk& desk, const std::string& name, std::string_view current,
                                  const std::function<std::vector<std::string>()>& choices);
/// A text box. Returns what was typed, once that is finished and if it differs.
std::optional<std::string> text_box(Desk& desk, const std::string& name, const std::string& current, ImVec2 size = {});
/// What has been typed so far into the box of that name; null if nothing has.
const std::string* typed_so_far(const Desk& desk, const std::string& name);
/// Whether the box of that name has the keyboard.
bool is_box_active(const std::string& name);
/// Empty for a kind that has none.
std::string display_name(const Content& content, const DefName& def);

} // namespace totality
