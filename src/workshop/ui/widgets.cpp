#include "workshop/ui/widgets.h"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

namespace totality {
namespace {

ImVec4 to_imgui_vec4(Color color, float alpha = 1) {
    return {color.r, color.g, color.b, alpha};
}

/// Returns the box's text once editing has ended, if it differs from `current`.
std::optional<std::string> finished_text(EditorState& editor, ImGuiID id, const std::string& current) {
    if (ImGui::GetActiveID() == id) return std::nullopt;
    auto finished = editor.unfinished_text.extract(id);
    return finished && finished.mapped() != current ? std::optional{std::move(finished.mapped())} : std::nullopt;
}

struct Completion {
    const std::function<std::vector<std::string>()>& names;
    std::vector<std::string> matches; ///< those that begin with the word come first
};

int complete_word(ImGuiInputTextCallbackData* box) {
    Completion& completion = *static_cast<Completion*>(box->UserData);
    const std::string_view before{box->Buf, static_cast<std::size_t>(box->CursorPos)};
    const std::string_view word = before.substr(before.find_last_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.") + 1);
    if (word.empty() || word.front() < 'a') return 0;
    completion.matches = completion.names();
    std::erase_if(completion.matches, [&](const std::string& name) { return name.find(word) == std::string::npos; });
    std::ranges::stable_partition(completion.matches, [&](const std::string& name) { return name.starts_with(word); });
    if (box->EventFlag != ImGuiInputTextFlags_CallbackCompletion || completion.matches.empty()) return 0;
    const auto length = static_cast<int>(word.size());
    box->DeleteChars(box->CursorPos - length, length);
    box->InsertChars(box->CursorPos, completion.matches.front().c_str());
    return 0;
}

} // namespace

void EditorState::register_control(const std::string& name) {
    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 high = ImGui::GetItemRectMax();
    const ImVec2 middle{(low.x + high.x) / 2, (low.y + high.y) / 2};
    if (ImGui::GetCurrentWindow()->ClipRect.Contains(middle))
        control_positions.push_back(
            {name, {Value::List{{std::int64_t{std::lround(middle.x)}}, {std::int64_t{std::lround(middle.y)}}}}});
}

void apply_style() {
    ImGuiStyle& style = ImGui::GetStyle();
    style.FrameRounding = style.GrabRounding = style.PopupRounding = style.TabRounding = 3;
    style.WindowBorderSize = style.FrameBorderSize = 1;
    style.FramePadding = {6, 3};
    style.ItemSpacing = {6, 4};
    style.IndentSpacing = 14;
    style.ScrollbarSize = 12;
    const auto set_colors = [&](std::initializer_list<ImGuiCol> parts, ImVec4 color) {
        for (const ImGuiCol part : parts) style.Colors[part] = color;
    };
    set_colors({ImGuiCol_Text}, to_imgui_vec4(editor_color::plain));
    set_colors({ImGuiCol_TextDisabled}, to_imgui_vec4(editor_color::dim));
    set_colors({ImGuiCol_WindowBg, ImGuiCol_ScrollbarBg}, to_imgui_vec4(rgb(0x1B1726)));
    set_colors({ImGuiCol_PopupBg, ImGuiCol_TableHeaderBg, ImGuiCol_Tab, ImGuiCol_TitleBg},
               to_imgui_vec4(rgb(0x272136)));
    set_colors({ImGuiCol_FrameBg}, to_imgui_vec4(rgb(0x0F0C18)));
    set_colors(
        {ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_TitleBgActive},
        to_imgui_vec4(rgb(0x383050)));
    set_colors({ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_TabHovered, ImGuiCol_TabActive,
                ImGuiCol_ScrollbarGrab},
               to_imgui_vec4(rgb(0x4E446E)));
    set_colors({ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg}, to_imgui_vec4(rgb(0x6E5A34)));
    set_colors({ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong},
               to_imgui_vec4(rgb(0x3A3350)));
    set_colors({ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_NavHighlight},
               to_imgui_vec4(palette::gold));
    set_colors({ImGuiCol_PlotHistogram}, to_imgui_vec4(rgb(0x7A6434)));
    set_colors({ImGuiCol_ModalWindowDimBg}, to_imgui_vec4(palette::ink, 0.6F));
}

ImU32 to_imgui_color(Color color, float alpha) {
    return ImGui::GetColorU32(to_imgui_vec4(color, alpha));
}

float ems(float count) {
    return count * ImGui::GetFontSize();
}

void colored_text(std::string_view text, Color color) {
    ImGui::PushStyleColor(ImGuiCol_Text, to_imgui_vec4(color));
    ImGui::TextUnformatted(std::string{text}.c_str());
    ImGui::PopStyleColor();
}

void wrapped_text(std::string_view text, Color color) {
    ImGui::PushTextWrapPos();
    colored_text(text, color);
    ImGui::PopTextWrapPos();
}

void hover_help(EditorState& editor, const std::string& text) {
    if (!text.empty() && ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) editor.help = text;
}

bool button(EditorState& editor, const std::string& label, const std::string& help, bool enabled) {
    ImGui::BeginDisabled(!enabled);
    const bool pressed = ImGui::Button(label.c_str());
    ImGui::EndDisabled();
    editor.register_control(label);
    hover_help(editor, help);
    return pressed;
}

bool checkbox(EditorState& editor, const std::string& label, bool& value, const std::string& help) {
    const bool changed = ImGui::Checkbox(label.c_str(), &value);
    editor.register_control(label);
    hover_help(editor, help);
    return changed;
}

bool selectable_row(std::string_view text, bool selected, std::string_view note, Color color) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float right = at.x + ImGui::GetContentRegionAvail().x;
    ImGui::PushID(static_cast<int>(ImHashData(text.data(), text.size())));
    const bool picked = ImGui::Selectable("", selected);
    ImGui::PopID();
    if (!ImGui::IsItemVisible()) return picked;
    const auto width_of = [](std::string_view part) { return ImGui::CalcTextSize(std::string{part}.c_str()).x; };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddText(at, to_imgui_color(color), std::string{text}.c_str());
    list.AddText({std::max(right - width_of(note), at.x + width_of(text) + ems(0.6F)), at.y},
                 to_imgui_color(editor_color::dim), std::string{note}.c_str());
    return picked;
}

bool matches_search(std::string_view text, std::string_view wanted) {
    const auto equal_ignoring_case = [](unsigned char a, unsigned char b) {
        return std::tolower(a) == std::tolower(b);
    };
    const std::string_view word = wanted.substr(0, wanted.find(' '));
    return (word.empty() || !std::ranges::search(text, word, equal_ignoring_case).empty()) &&
           (word.size() == wanted.size() || matches_search(text, wanted.substr(word.size() + 1)));
}

std::optional<std::size_t> searchable_combo(EditorState& editor, const std::string& name, std::string_view current,
                                            const std::function<std::vector<std::string>()>& choices,
                                            const std::function<void(const std::string&)>& decorate) {
    constexpr std::size_t search_box_threshold = 8;
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const ImVec4 clip_rect{at.x, at.y, at.x + ImGui::CalcItemWidth() - ImGui::GetFrameHeight(),
                           at.y + ImGui::GetFrameHeight()};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    ImGui::SetNextWindowSizeConstraints({ems(14), 0}, {ems(40), ems(24)});
    const bool is_open = ImGui::BeginCombo(("##" + name).c_str(), "");
    list.AddText(nullptr, 0, {at.x + padding.x, at.y + padding.y}, ImGui::GetColorU32(ImGuiCol_Text),
                 std::string{current}.c_str(), nullptr, 0, &clip_rect);
    if (!is_open) {
        editor.register_control(name);
        return std::nullopt;
    }

    const std::vector<std::string> all = choices();
    bool entered = false;
    if (ImGui::IsWindowAppearing()) editor.filter.clear();
    if (all.size() > search_box_threshold) {
        if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(-1);
        entered = ImGui::InputTextWithHint("##filter", "Type to search", &editor.filter,
                                           ImGuiInputTextFlags_EnterReturnsTrue);
    }
    std::optional<std::size_t> picked;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (!matches_search(all[i], editor.filter)) continue;
        if (selectable_row(all[i], all[i] == current) || (entered && (!picked || all[i] == editor.filter))) picked = i;
        editor.register_control("pick " + all[i]);
        if (decorate) decorate(all[i]);
    }
    if (picked || ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Escape))) ImGui::CloseCurrentPopup();
    ImGui::EndCombo();
    return picked;
}

std::optional<std::string> text_box(EditorState& editor, const std::string& name, const std::string& current,
                                    ImVec2 size) {
    const std::string label = "##" + name;
    const ImGuiID id = ImGui::GetID(label.c_str());
    std::string text = current;
    const bool is_multiline = size.y != 0;
    const bool changed = is_multiline ? ImGui::InputTextMultiline(label.c_str(), &text, size)
                                      : ImGui::InputText(label.c_str(), &text, ImGuiInputTextFlags_AutoSelectAll);
    // In ImGui, Escape reverts a box with no undo. For a whole file, keep the text and only end the edit.
    if (changed && !(is_multiline && ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Escape))))
        editor.unfinished_text[id] = text;
    editor.register_control(name);
    editor.canvas->require_widget_text(text);
    return finished_text(editor, id, current);
}

std::optional<std::string> completing_box(EditorState& editor, const std::string& name, const std::string& current,
                                          const std::function<std::vector<std::string>()>& names) {
    constexpr std::size_t max_listed = 8;
    const std::string label = "##" + name;
    const ImGuiID id = ImGui::GetID(label.c_str());
    std::string text = current;
    Completion completion{names};
    // Tab moves on from a plain number, as it does from any other box.
    const std::string* so_far = typed_so_far(editor, name);
    const bool has_word =
        std::ranges::any_of(so_far != nullptr ? *so_far : current, [](char letter) { return letter >= 'a'; });
    if (ImGui::InputText(label.c_str(), &text,
                         ImGuiInputTextFlags_AutoSelectAll | ImGuiInputTextFlags_CallbackAlways |
                             (has_word ? ImGuiInputTextFlags_CallbackCompletion : 0),
                         complete_word, &completion))
        editor.unfinished_text[id] = text;
    editor.register_control(name);
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    ImVec2 at{std::min(ImGui::GetItemRectMin().x, ImGui::GetIO().DisplaySize.x - ems(16)), ImGui::GetItemRectMax().y};
    for (std::size_t i = 0; i < std::min(completion.matches.size(), max_listed); ++i, at.y += ems(1.2F)) {
        list.AddRectFilled(at, {at.x + ems(16), at.y + ems(1.2F)}, ImGui::GetColorU32(ImGuiCol_PopupBg));
        list.AddText({at.x + 6, at.y}, to_imgui_color(i == 0 ? editor_color::own : editor_color::plain),
                     (completion.matches[i] + (i == 0 ? "   (Tab)" : "")).c_str());
    }
    return finished_text(editor, id, current);
}

const std::string* typed_so_far(const EditorState& editor, const std::string& name) {
    const auto typed = editor.unfinished_text.find(ImGui::GetID(("##" + name).c_str()));
    return typed != editor.unfinished_text.end() ? &typed->second : nullptr;
}

bool is_box_active(const std::string& name) {
    return ImGui::GetActiveID() == ImGui::GetID(("##" + name).c_str());
}

std::string display_name(const Content& content, const DefName& def) {
    std::string name;
    for_each_kind(content, [&]<class Def>(const Catalog<Def>& catalog) {
        if constexpr (requires { Def::name; })
            if (const Id<Def> id = Def::kind == def.kind ? catalog.find(def.id) : Id<Def>{}) name = catalog[id].name;
    });
    return name;
}

} // namespace totality
