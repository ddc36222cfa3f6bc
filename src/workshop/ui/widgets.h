/// The workshop's ImGui style and shared widgets. Text from a mod is always drawn literally, never used as a format
/// string or an ImGui label.
#pragma once

#include "client/palette.h"
#include "workshop/ui/editor_state.h"

#include <imgui.h>

namespace totality {

namespace editor_color {
constexpr Color plain = rgb(0xE8E2D4);
constexpr Color dim = rgb(0x9A93A8);
constexpr Color own = palette::magic;
constexpr Color overriding = rgb(0xFF9A5C);
constexpr Color inherited = rgb(0x8FB4F0);
constexpr Color error = rgb(0xFF7A7A);
} // namespace editor_color

void apply_style();
ImU32 to_imgui_color(Color color, float alpha = 1);
/// Converts a multiple of the font height to pixels.
float ems(float count);
void colored_text(std::string_view text, Color color = editor_color::plain);
void wrapped_text(std::string_view text, Color color = editor_color::plain);
/// Shows help text in the window's footer while the last item is hovered.
void hover_help(EditorState& editor, const std::string& text);
bool button(EditorState& editor, const std::string& label, const std::string& help = {}, bool enabled = true);
bool checkbox(EditorState& editor, const std::string& label, bool& value, const std::string& help = {});
/// A list row, with `note` dimmed and right-aligned.
bool selectable_row(std::string_view text, bool selected, std::string_view note = {},
                    Color color = editor_color::plain);
/// Whether `text` contains every word of `wanted`, ignoring case.
bool matches_search(std::string_view text, std::string_view wanted);
/// A drop-down that can be searched by typing. Returns the index picked in this frame, if any.
std::optional<std::size_t> searchable_combo(EditorState& editor, const std::string& name, std::string_view current,
                                            const std::function<std::vector<std::string>()>& choices,
                                            const std::function<void(const std::string&)>& decorate = {});
/// Returns the new text once editing ends, if it differs from `current`.
std::optional<std::string> text_box(EditorState& editor, const std::string& name, const std::string& current,
                                    ImVec2 size = {});
/// A one-line box that lists the names that fit the word at the cursor, and completes it on Tab. `names` is called
/// only while it is being edited.
std::optional<std::string> completing_box(EditorState& editor, const std::string& name, const std::string& current,
                                          const std::function<std::vector<std::string>()>& names);
/// The uncommitted text in the named box, or null if there is none.
const std::string* typed_so_far(const EditorState& editor, const std::string& name);
/// Whether the named box has keyboard focus.
bool is_box_active(const std::string& name);
/// Empty for a kind that has no display name.
std::string display_name(const Content& content, const DefName& def);

} // namespace totality
