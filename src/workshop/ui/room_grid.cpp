#include "workshop/ui/room_grid.h"

#include "workshop/ui/widgets.h"

#include <fmt/format.h>

namespace totality {
namespace {

/// In the order of `all_room_symbols`.
constexpr auto room_symbol_names =
    names("ground", "water", "wall", "pillar", "cover", "pit", "ornament", "barrel", "shrine", "prize", "fountain",
          "keeper", "ware", "plate", "lever", "brazier", "crystal", "mirror", "mirror", "lamp, east", "lamp, north",
          "lamp, west", "lamp, south");
static_assert(room_symbol_names.size() == all_room_symbols.size());

Color room_symbol_color(RoomSymbol symbol) {
    switch (symbol) {
        case RoomSymbol::ground: return rgb(0x3A3350);
        case RoomSymbol::water: return rgb(0x3F6A90);
        case RoomSymbol::pit: return rgb(0x08060C);
        default: return is_obstacle(symbol) ? rgb(0x8C84A0) : rgb(0x7A6434);
    }
}

void draw_room_cell(ImVec2 corner, float side, char letter, bool is_outlined = false) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 end{corner.x + side - 1, corner.y + side - 1};
    list.AddRectFilled(corner, end, to_imgui_color(room_symbol_color(static_cast<RoomSymbol>(letter))));
    if (letter != static_cast<char>(RoomSymbol::ground))
        list.AddText(nullptr, side, {corner.x + side / 5, corner.y - 1}, to_imgui_color(editor_color::plain), &letter,
                     &letter + 1);
    if (is_outlined) list.AddRect(corner, end, to_imgui_color(editor_color::own), 0, 0, 2);
}

} // namespace

void RoomGrid::show(const RoomDef* room) {
    rows_ = room != nullptr ? room->map : std::vector<std::string>{};
    is_from_tiled_ = room != nullptr && !room->tiled.empty();
    is_painted_ = false;
}

void RoomGrid::commit(EditorState& editor) const {
    Value::List rows;
    for (const std::string& row : rows_) rows.push_back({row});
    editor.defer([&editor, def = editor.open, rows] { editor.document.set(def, {"map"}, {rows}); });
}

void RoomGrid::draw_brushes(EditorState& editor) {
    const float side = ems(1.1F);
    for (std::size_t i = 0; i < all_room_symbols.size(); ++i) {
        const char letter = all_room_symbols[i];
        if (i > 0) ImGui::SameLine(0, 2);
        if (ImGui::GetContentRegionAvail().x < side) ImGui::NewLine();
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        if (ImGui::InvisibleButton(fmt::format("brush {}", i).c_str(), {side, side}))
            brush_ = static_cast<RoomSymbol>(letter);
        editor.register_control(fmt::format("brush {}", letter));
        hover_help(editor, fmt::format("Paints: {}. The right button paints ground.", room_symbol_names[i]));
        draw_room_cell(corner, side, letter, brush_ == static_cast<RoomSymbol>(letter));
    }
}

void RoomGrid::draw_cells(EditorState& editor) {
    const auto columns = static_cast<float>(std::max<std::size_t>(rows_.front().size(), 1));
    const float side = std::max(std::floor(std::min(ImGui::GetContentRegionAvail().x / columns, ems(1.1F))), 2.0F);
    const ImVec2 at = ImGui::GetCursorScreenPos();
    ImGui::InvisibleButton("room", {side * columns, side * static_cast<float>(rows_.size())},
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
    editor.register_control("room");
    const bool is_painting = ImGui::IsItemActive() && !is_from_tiled_;
    const bool is_hovered = ImGui::IsItemHovered() && !is_from_tiled_;
    const RoomSymbol paint = ImGui::IsMouseDown(ImGuiMouseButton_Right) ? RoomSymbol::ground : brush_;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        for (std::size_t column = 0; column < rows_[row].size(); ++column) {
            const ImVec2 corner{at.x + side * static_cast<float>(column), at.y + side * static_cast<float>(row)};
            const bool is_under_pointer =
                (is_hovered || is_painting) && ImGui::IsMouseHoveringRect(corner, {corner.x + side, corner.y + side});
            char& letter = rows_[row][column];
            if (is_painting && is_under_pointer &&
                std::exchange(letter, static_cast<char>(paint)) != static_cast<char>(paint))
                is_painted_ = true;
            draw_room_cell(corner, side, letter, is_under_pointer);
        }
    }
    if (!is_painting && std::exchange(is_painted_, false)) commit(editor);
}

void RoomGrid::draw_size_buttons(EditorState& editor) {
    const auto width = static_cast<int>(rows_.front().size());
    const auto depth = static_cast<int>(rows_.size());
    for (const auto& [label, across, down] :
         {std::tuple{"Narrower", -1, 0}, {"Wider", 1, 0}, {"Shorter", 0, -1}, {"Deeper", 0, 1}}) {
        const bool fits =
            std::min(width + across, depth + down) > 0 && std::max(width + across, depth + down) <= max_room_size;
        if (button(editor, label, "Changes its east or its south side.", fits)) {
            rows_.resize(depth + down);
            for (std::string& row : rows_) row.resize(width + across, static_cast<char>(RoomSymbol::ground));
            commit(editor);
        }
        ImGui::SameLine();
    }
    colored_text(fmt::format("{} by {}", width, depth), editor_color::dim);
}

void RoomGrid::draw(EditorState& editor) {
    if (rows_.empty()) return;
    if (!is_from_tiled_) draw_brushes(editor);
    draw_cells(editor);
    if (is_from_tiled_)
        colored_text("Its layout is edited in Tiled.", editor_color::dim);
    else
        draw_size_buttons(editor);
}

} // namespace totality
