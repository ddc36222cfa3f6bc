/// Draws list fields: as a table if all rows have the same fields, and otherwise one element below another.
#include "content/authoring/spreadsheet_columns.h"
#include "workshop/ui/form.h"
#include "workshop/ui/widgets.h"

#include <fmt/format.h>

namespace totality {
namespace {

/// Rows that contain a variant can have different fields, so they cannot share columns.
bool fits_in_table(const Type& element) {
    const auto* record = std::get_if<shape::Record>(&element.shape);
    return record != nullptr && std::ranges::none_of(record->fields, [](const Field& field) {
               return std::holds_alternative<shape::Variant>(field.type().shape);
           });
}

float column_width(const Field& field, const Value::List& rows) {
    const auto& shape = field.type().shape;
    const bool has_only_numbers =
        std::ranges::all_of(rows, [&](const Value& row) { return row.find(field.key)->number().has_value(); });
    const bool is_narrow = has_only_numbers || std::holds_alternative<shape::Boolean>(shape);
    return std::max(ems(is_narrow                                    ? 3.2F
                        : std::holds_alternative<shape::List>(shape) ? 10.5F
                                                                     : 8.5F),
                    ImGui::CalcTextSize(std::string{field.key}.c_str()).x + 4);
}

} // namespace

std::string FieldForm::summary_of(const Value& value) {
    constexpr std::size_t max_length = 60;
    std::string summary = cell_text(value);
    if (const auto* list = value.as<Value::List>())
        for (std::size_t i = 0; i < list->size() && summary.size() < max_length; ++i)
            summary += (i > 0 ? ", " : "") + summary_of((*list)[i]);
    if (const auto* table = value.as<Value::Table>(); table != nullptr && !table->empty())
        summary = summary_of(table->front().value);
    return summary;
}

FieldForm::FieldNode FieldForm::cell_of(const Field& field, const Value& row, const KeyPath& row_path) const {
    const std::string key{field.key};
    const Value& value = *row.find(key);
    const KeyPath path = row_path / key;
    if (const auto* optional = std::get_if<shape::Optional>(&field.type().shape);
        optional != nullptr && value.as<std::monostate>() == nullptr)
        return {optional->element(), field.meta, value, path, key};
    const auto* record = std::get_if<shape::Record>(&field.type().shape);
    const Field* shorthand = record != nullptr ? record->shorthand() : nullptr;
    if (shorthand != nullptr && std::ranges::all_of(record->authored(), [&](const Field& other) {
            return &other == shorthand || color_of(path / std::string{other.key}) == editor_color::dim;
        }))
        return cell_of(*shorthand, value, path);
    return {field.type(), field.meta, value, path, key};
}

void FieldForm::draw_row_menu(const FieldNode& list, std::size_t row) {
    const std::size_t count = list.value.as<Value::List>()->size();
    if (ImGui::SmallButton("…")) ImGui::OpenPopup("row");
    editor_.register_control("menu " + path_text(list.path / row));
    hover_help(editor_, "Copies, moves or removes this row.");
    if (!ImGui::BeginPopup("row")) return;
    const auto item = [&](const char* label, bool enabled,
                          void (ContentDocument::*change)(const DefName&, const KeyPath&), std::size_t which) {
        if (ImGui::MenuItem(label, nullptr, false, enabled))
            editor_.defer([&editor = editor_, def = editor_.open, path = list.path / which, change] {
                (editor.document.*change)(def, path);
            });
        editor_.register_control(label);
    };
    // Levels are inherited by index, so only the last can be removed.
    const bool is_free = !list.meta.by_row;
    item("Duplicate", is_free && count < list.meta.max_count, &ContentDocument::copy_row, row);
    item("Move up", is_free && row > 0, &ContentDocument::move_row_down, row - 1);
    item("Move down", is_free && row + 1 < count, &ContentDocument::move_row_down, row);
    item("Remove", (is_free || row + 1 == count) && (count > 1 || !list.meta.required), &ContentDocument::remove_row,
         row);
    ImGui::EndPopup();
}

/// The table has a column for each field that any row sets. Clicking a row's number shows all of its fields below.
void FieldForm::draw_table(const FieldNode& node, const Type& record) {
    const Value::List& rows = *node.value.as<Value::List>();
    std::vector<const Field*> columns;
    float width = ems(4.6F);
    for (const Field& field : std::get<shape::Record>(record.shape).authored()) {
        bool is_used = field.meta.required;
        for (std::size_t row = 0; row < rows.size() && !is_used; ++row)
            is_used = color_of(node.path / row / std::string{field.key}) != editor_color::dim;
        if (!is_used) continue;
        columns.push_back(&field);
        width += column_width(field, rows) + 5;
    }
    std::size_t& open_row = state_.open_rows.try_emplace(node.name(), node.meta.max_count).first->second;
    const float height = static_cast<float>(rows.size() + 1) * (ImGui::GetFrameHeight() + 2) +
                         (width > ImGui::GetContentRegionAvail().x ? ImGui::GetStyle().ScrollbarSize : 0) + 2;
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {2, 1});
    if (ImGui::BeginTable("rows", static_cast<int>(columns.size()) + 1,
                          ImGuiTableFlags_ScrollX | ImGuiTableFlags_BordersInnerV, {0, height})) {
        ImGui::TableSetupScrollFreeze(1, 0);
        ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, ems(3.9F));
        for (const Field* field : columns)
            ImGui::TableSetupColumn(std::string{field->key}.c_str(), ImGuiTableColumnFlags_WidthFixed,
                                    column_width(*field, rows));
        ImGui::TableHeadersRow();
        for (std::size_t row = 0; row < rows.size(); ++row) {
            ImGui::PushID(static_cast<int>(row));
            ImGui::TableNextColumn();
            if (editor_.scroll_to_field.starts_with(path_text(node.path / row))) open_row = row;
            bool toggled = ImGui::Button(fmt::format("{} {}###open", row == open_row ? "▼" : "▶", row + 1).c_str(),
                                         {ems(2.4F), 0});
            editor_.register_control("row " + path_text(node.path / row));
            hover_help(editor_, "Shows all of this row's fields, below the table.");
            ImGui::SameLine(0, 1);
            draw_row_menu(node, row);
            for (const Field* field : columns) {
                const std::string key{field->key};
                const FieldNode cell = cell_of(*field, rows[row], node.path / row);
                ImGui::TableNextColumn();
                ImGui::PushID(key.c_str());
                ImGui::PushStyleColor(ImGuiCol_Text, to_imgui_color(color_of(cell.path)));
                if (is_simple(cell.type))
                    draw_control(cell, column_width(*field, rows));
                else
                    toggled = selectable_row(summary_of(cell.value), false, {}, color_of(cell.path)) || toggled;
                ImGui::PopStyleColor();
                ImGui::PopID();
            }
            if (toggled && std::exchange(open_row, node.meta.max_count) != row)
                editor_.open_definition(editor_.open, path_text(node.path / row));
            ImGui::PopID();
        }
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
    for (std::size_t row = 0; row < rows.size(); ++row)
        for (const Field* field : columns) {
            const FieldNode cell = cell_of(*field, rows[row], node.path / row);
            const bool is_repeated =
                row > 0 &&
                cell_text(cell.value) == cell_text(cell_of(*field, rows[row - 1], node.path / (row - 1)).value);
            if (const std::string value = is_repeated || row == open_row ? "" : live_value(cell); !value.empty())
                wrapped_text(fmt::format("Row {}, {} {}", row + 1, field->key, value), editor_color::inherited);
        }
    if (open_row >= rows.size()) return;
    colored_text(path_text(node.path / open_row), editor_color::own);
    if (editor_.scroll_to_field == path_text(node.path / open_row)) ImGui::SetScrollHereY(0.4F);
    draw_record(record, rows[open_row], node.path / open_row);
    ImGui::Separator();
}

void FieldForm::draw_list(const FieldNode& node, const shape::List& list) {
    constexpr std::size_t max_default_open_rows = 20;
    const Value::List& rows = *node.value.as<Value::List>();
    const Type& element = list.element();
    const bool is_open = begin_tree_node(
        node, rows.empty() ? "none" : fmt::format("{} {}", rows.size(), rows.size() == 1 ? "row" : "rows"),
        rows.size() <= max_default_open_rows);
    ImGui::SameLine();
    ImGui::BeginDisabled(rows.size() >= node.meta.max_count);
    if (ImGui::SmallButton("+")) {
        const KeyPath new_row = node.path / rows.size();
        if (rows.empty())
            set(node.path, minimal_value(node.type, node.meta, editor_.document.registry()));
        else if (node.meta.by_row)
            set(new_row, {Value::Table{}});
        else
            editor_.defer([&editor = editor_, def = editor_.open, last = node.path / (rows.size() - 1)] {
                editor.document.copy_row(def, last);
            });
        editor_.defer([&editor = editor_, name = path_text(new_row)] { editor.scroll_to_field = name; });
    }
    ImGui::EndDisabled();
    editor_.register_control("add " + node.name());
    hover_help(editor_, "Adds a row, like the last.");
    draw_reset(node);
    if (!is_open) return;
    if (fits_in_table(element) && !rows.empty()) draw_table(node, element);
    for (std::size_t row = 0; row < rows.size() && !fits_in_table(element); ++row) {
        const FieldNode one{element, node.meta, rows[row], node.path / row, std::to_string(row + 1)};
        ImGui::PushID(static_cast<int>(row));
        ImGui::AlignTextToFramePadding();
        draw_row_menu(node, row);
        ImGui::SameLine();
        if (!std::holds_alternative<shape::Record>(element.shape)) {
            draw_field(one);
        } else if (begin_tree_node(one, summary_of(one.value), true)) {
            draw_record(element, one.value, one.path);
            ImGui::TreePop();
        }
        ImGui::PopID();
    }
    ImGui::TreePop();
}

} // namespace totality
