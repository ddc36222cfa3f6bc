#include "workshop/ui/kit.h"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

namespace totality {
namespace {

ImVec4 as_vector(Color color, float alpha = 1) {
    return {color.r, color.g, color.b, alpha};
}

} // namespace

void Desk::name_item(const std::string& name) {
    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 high = ImGui::GetItemRectMax();
    const ImVec2 middle{(low.x + high.x) / 2, (low.y + high.y) / 2};
    if (ImGui::GetCurrentWindow()->ClipRect.Contains(middle))
        places.push_back(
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
    const auto colour = [&](std::initializer_list<ImGuiCol> parts, ImVec4 color) {
        for (const ImGuiCol part : parts) style.Colors[part] = color;
    };
    colour({ImGuiCol_Text}, as_vector(hue::plain));
    colour({ImGuiCol_TextDisabled}, as_vector(hue::dim));
    colour({ImGuiCol_WindowBg, ImGuiCol_ScrollbarBg}, as_vector(rgb(0x1B1726)));
    colour({ImGuiCol_PopupBg, ImGuiCol_TableHeaderBg, ImGuiCol_Tab, ImGuiCol_TitleBg}, as_vector(rgb(0x272136)));
    colour({ImGuiCol_FrameBg}, as_vector(rgb(0x0F0C18)));
    colour({ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_TitleBgActive},
           as_vector(rgb(0x383050)));
    colour({ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_TabHovered, ImGuiCol_TabActive,
            ImGuiCol_ScrollbarGrab},
           as_vector(rgb(0x4E446E)));
    colour({ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg}, as_vector(rgb(0x6E5A34)));
    colour({ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong},
           as_vector(rgb(0x3A3350)));
    colour({ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_NavHighlight},
           as_vector(palette::gold));
    colour({ImGuiCol_PlotHistogram}, as_vector(rgb(0x7A6434)));
    colour({ImGuiCol_ModalWindowDimBg}, as_vector(palette::ink, 0.6F));
}

ImU32 packed(Color color, float alpha) {
    return ImGui::GetColorU32(as_vector(color, alpha));
}

float ems(float count) {
    return count * ImGui::GetFontSize();
}

void words(std::string_view text, Color color) {
    ImGui::PushStyleColor(ImGuiCol_Text, as_vector(color));
    ImGui::TextUnformatted(std::string{text}.c_str());
    ImGui::PopStyleColor();
}

void wrapped_words(std::string_view text, Color color) {
    ImGui::PushTextWrapPos();
    words(text, color);
    ImGui::PopTextWrapPos();
}

void explain_item(Desk& desk, const std::string& text) {
    if (!text.empty() && ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) desk.help = text;
}

bool button(Desk& desk, const std::string& label, const std::string& help, bool enabled) {
    ImGui::BeginDisabled(!enabled);
    const bool pressed = ImGui::Button(label.c_str());
    ImGui::EndDisabled();
    desk.name_item(label);
    explain_item(desk, help);
    return pressed;
}

bool tick_box(Desk& desk, const std::string& label, bool& value, const std::string& help) {
    const bool changed = ImGui::Checkbox(label.c_str(), &value);
    desk.name_item(label);
    explain_item(desk, help);
    return changed;
}

bool choice_row(std::string_view text, bool selected, std::string_view note, Color color) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float right = at.x + ImGui::GetContentRegionAvail().x;
    ImGui::PushID(static_cast<int>(ImHashData(text.data(), text.size())));
    const bool picked = ImGui::Selectable("", selected);
    ImGui::PopID();
    if (!ImGui::IsItemVisible()) return picked;
    const auto width_of = [](std::string_view part) { return ImGui::CalcTextSize(std::string{part}.c_str()).x; };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddText(at, packed(color), std::string{text}.c_str());
    list.AddText({std::max(right - width_of(note), at.x + width_of(text) + ems(0.6F)), at.y}, packed(hue::dim),
                 std::string{note}.c_str());
    return picked;
}

bool matches(std::string_view text, std::string_view wanted) {
    const auto alike = [](unsigned char a, unsigned char b) { return std::tolower(a) == std::tolower(b); };
    const std::string_view word = wanted.substr(0, wanted.find(' '));
    return (word.empty() || !std::ranges::search(text, word, alike).empty()) &&
           (word.size() == wanted.size() || matches(text, wanted.substr(word.size() + 1)));
}

std::optional<std::size_t> picker(Desk& desk, const std::string& name, std::string_view current,
                                  const std::function<std::vector<std::string>()>& choices) {
    constexpr std::size_t searched_above = 8;
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const ImVec4 room{at.x, at.y, at.x + ImGui::CalcItemWidth() - ImGui::GetFrameHeight(),
                      at.y + ImGui::GetFrameHeight()};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    ImGui::SetNextWindowSizeConstraints({ems(14), 0}, {ems(40), ems(24)});
    const bool is_open = ImGui::BeginCombo(("##" + name).c_str(), "");
    list.AddText(nullptr, 0, {at.x + padding.x, at.y + padding.y}, ImGui::GetColorU32(ImGuiCol_Text),
                 std::string{current}.c_str(), nullptr, 0, &room);
    if (!is_open) {
        desk.name_item(name);
        return std::nullopt;
    }

    const std::vector<std::string> all = choices();
    bool entered = false;
    if (ImGui::IsWindowAppearing()) desk.filter.clear();
    if (all.size() > searched_above) {
        if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(-1);
        entered =
            ImGui::InputTextWithHint("##filter", "Type to search", &desk.filter, ImGuiInputTextFlags_EnterReturnsTrue);
    }
    std::optional<std::size_t> picked;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (!matches(all[i], desk.filter)) continue;
        if (choice_row(all[i], all[i] == current) || (entered && (!picked || all[i] == desk.filter))) picked = i;
        desk.name_item("pick " + all[i]);
    }
    if (picked || ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Escape))) ImGui::CloseCurrentPopup();
    ImGui::EndCombo();
    return picked;
}

std::optional<std::string> text_box(Desk& desk, const std::string& name, const std::string& current, ImVec2 size) {
    const std::string label = "##" + name;
    const ImGuiID id = ImGui::GetID(label.c_str());
    std::string text = current;
    const bool is_multiline = size.y != 0;
    const bool changed = is_multiline ? ImGui::InputTextMultiline(label.c_str(), &text, size)
                                      : ImGui::InputText(label.c_str(), &text, ImGuiInputTextFlags_AutoSelectAll);
    // In ImGui, Escape reverts a box with no undo. For a whole file, keep the text and only end the edit.
    if (changed && !(is_multiline && ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Escape)))) desk.typed[id] = text;
    desk.name_item(name);
    if (ImGui::GetActiveID() == id) return std::nullopt;
    auto finished = desk.typed.extract(id);
    return finished && finished.mapped() != current ? std::optional{std::move(finished.mapped())} : std::nullopt;
}

const std::string* typed_so_far(const Desk& desk, const std::string& name) {
    const auto typed = desk.typed.find(ImGui::GetID(("##" + name).c_str()));
    return typed != desk.typed.end() ? &typed->second : nullptr;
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
