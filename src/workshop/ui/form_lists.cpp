/// Draws list fields: as a table if all rows have the same fields, and otherwise one element below another.
#include "content/authoring/sheet_columns.h"
#include "workshop/ui/form.h"
#include "workshop/ui/kit.h"

#include <fmt/format.h>

namespace totality {
namespace {

/// Rows that contain a variant can have different fields, so they cannot share columns.
bool suits_a_table(const Type& element) {
    const auto* record = std::get_if<shape::Record>(&element.shape);
    return record != nullptr && std::ranges::none_of(record->fields, [](const Field& field) {
               return std::holds_alternative<shape::Verb>(field.type().shape);
           });
}

float column_width(const Field& field) {
    const auto& shape = field.type().shape;
    const bool is_narrow = std::holds_alternative<shape::Real>(shape) ||
                           std::holds_alternative<shape::Integer>(shape) ||
                           std::holds_alternative<shape::Boolean>(shape);
    return std::max(ems(is_narrow                                    ? 3.2F
                        : std::holds_alternative<shape::List>(shape) ? 10.5F
                                                                     : 8.5F),
                    ImGui::CalcTextSize(std::string{field.key}.c_str()).x + 4);
}

} // namespace

std::string FieldForm::summary_of(const Value& value) {
    constexpr std::size_t long_enough = 60;
    std::string summary = cell_text(value);
    if (const auto* list = value.as<Value::List>())
        for (std::size_t i = 0; i < list->size() && summary.size() < long_enough; ++i)
            summary += (i > 0 ? ", " : "") + summary_of((*list)[i]);
    if (const auto* table = value.as<Value::Table>(); table != nullptr && !table->empty())
        summary = summary_of(table->front().value);
    return summary;
}

void FieldForm::draw_row_menu(const Spot& list, std::size_t row) {
    const std::size_t count = list.value.as<Value::List>()->size();
    if (ImGui::SmallButton("…")) ImGui::OpenPopup("row");
    desk_.name_item("menu " + path_text(list.path / row));
    explain_item(desk_, "Copies, moves or removes this row.");
    if (!ImGui::BeginPopup("row")) return;
    const auto item = [&](const char* label, bool enabled, void (Workbench::*change)(const DefName&, const KeyPath&),
                          std::size_t which) {
        if (ImGui::MenuItem(label, nullptr, false, enabled))
            desk_.later([&desk = desk_, def = desk_.open, path = list.path / which, change] {
                (desk.bench.*change)(def, path);
            });
        desk_.name_item(label);
    };
    // Levels are inherited by index, so only the last can be removed.
    const bool is_free = !list.about.by_row;
    item("Duplicate", is_free && count < list.about.most, &Workbench::copy_row, row);
    item("Move up", is_free && row > 0, &Workbench::lower_row, row - 1);
    item("Move down", is_free && row + 1 < count, &Workbench::lower_row, row);
    item("Remove", (is_free || row + 1 == count) && (count > 1 || !list.about.required), &Workbench::remove_row, row);
    ImGui::EndPopup();
}

/// The table has a column for each field that any row sets. Clicking a row's number shows all of its fields below.
void FieldForm::draw_table(const Spot& spot, const Type& record) {
    const Value::List& rows = *spot.value.as<Value::List>();
    std::vector<const Field*> columns;
    float width = ems(4.6F);
    for (const Field& field : std::get<shape::Record>(record.shape).authored()) {
        bool is_used = field.about.required;
        for (std::size_t row = 0; row < rows.size() && !is_used; ++row)
            is_used = color_of(spot.path / row / std::string{field.key}) != hue::dim;
        if (!is_used) continue;
        columns.push_back(&field);
        width += column_width(field) + 5;
    }
    std::size_t& open_row = memory_.open_rows.try_emplace(spot.name(), spot.about.most).first->second;
    const float height = static_cast<float>(rows.size() + 1) * (ImGui::GetFrameHeight() + 2) +
                         (width > ImGui::GetContentRegionAvail().x ? ImGui::GetStyle().ScrollbarSize : 0) + 2;
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {2, 1});
    if (ImGui::BeginTable("rows", static_cast<int>(columns.size()) + 1,
                          ImGuiTableFlags_ScrollX | ImGuiTableFlags_BordersInnerV, {0, height})) {
        ImGui::TableSetupScrollFreeze(1, 0);
        ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, ems(3.9F));
        for (const Field* field : columns)
            ImGui::TableSetupColumn(std::string{field->key}.c_str(), ImGuiTableColumnFlags_WidthFixed,
                                    column_width(*field));
        ImGui::TableHeadersRow();
        for (std::size_t row = 0; row < rows.size(); ++row) {
            ImGui::PushID(static_cast<int>(row));
            ImGui::TableNextColumn();
            if (desk_.sought.starts_with(path_text(spot.path / row))) open_row = row;
            bool toggled = ImGui::Button(fmt::format("{} {}###open", row == open_row ? "▼" : "▶", row + 1).c_str(),
                                         {ems(2.4F), 0});
            desk_.name_item("row " + path_text(spot.path / row));
            explain_item(desk_, "Shows all of this row's fields, below the table.");
            ImGui::SameLine(0, 1);
            draw_row_menu(spot, row);
            for (const Field* field : columns) {
                const std::string key{field->key};
                const Spot cell{field->type(), field->about, *rows[row].find(key), spot.path / row / key, key};
                ImGui::TableNextColumn();
                ImGui::PushID(key.c_str());
                ImGui::PushStyleColor(ImGuiCol_Text, packed(color_of(cell.path)));
                if (is_simple(cell.type))
                    draw_control(cell, column_width(*field));
                else
                    toggled = choice_row(summary_of(cell.value), false, {}, color_of(cell.path)) || toggled;
                ImGui::PopStyleColor();
                ImGui::PopID();
            }
            if (toggled && std::exchange(open_row, spot.about.most) != row)
                desk_.visit(desk_.open, path_text(spot.path / row));
            ImGui::PopID();
        }
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
    if (open_row >= rows.size()) return;
    words(path_text(spot.path / open_row), hue::own);
    if (desk_.sought == path_text(spot.path / open_row)) ImGui::SetScrollHereY(0.4F);
    draw_record(record, rows[open_row], spot.path / open_row);
    ImGui::Separator();
}

void FieldForm::draw_list(const Spot& spot, const shape::List& list) {
    constexpr std::size_t open_up_to = 20;
    const Value::List& rows = *spot.value.as<Value::List>();
    const Type& element = list.element();
    const bool is_open =
        open_branch(spot, rows.empty() ? "none" : fmt::format("{} {}", rows.size(), rows.size() == 1 ? "row" : "rows"),
                    rows.size() <= open_up_to);
    ImGui::SameLine();
    ImGui::BeginDisabled(rows.size() >= spot.about.most);
    if (ImGui::SmallButton("+")) {
        const KeyPath new_row = spot.path / rows.size();
        if (rows.empty())
            set(spot.path, least_value(spot.type, spot.about, desk_.bench.directory()));
        else if (spot.about.by_row)
            set(new_row, {Value::Table{}});
        else
            desk_.later([&desk = desk_, def = desk_.open, last = spot.path / (rows.size() - 1)] {
                desk.bench.copy_row(def, last);
            });
        desk_.later([&desk = desk_, name = path_text(new_row)] { desk.sought = name; });
    }
    ImGui::EndDisabled();
    desk_.name_item("add " + spot.name());
    explain_item(desk_, "Adds a row, like the last.");
    draw_reset(spot);
    if (!is_open) return;
    if (suits_a_table(element) && !rows.empty()) draw_table(spot, element);
    for (std::size_t row = 0; row < rows.size() && !suits_a_table(element); ++row) {
        const Spot one{element, spot.about, rows[row], spot.path / row, std::to_string(row + 1)};
        ImGui::PushID(static_cast<int>(row));
        ImGui::AlignTextToFramePadding();
        draw_row_menu(spot, row);
        ImGui::SameLine();
        if (!std::holds_alternative<shape::Record>(element.shape)) {
            draw_field(one);
        } else if (open_branch(one, summary_of(one.value), true)) {
            draw_record(element, one.value, one.path);
            ImGui::TreePop();
        }
        ImGui::PopID();
    }
    ImGui::TreePop();
}

} // namespace totality
