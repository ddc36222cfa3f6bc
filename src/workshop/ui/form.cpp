#include "workshop/ui/form.h"

#include "core/match.h"
#include "workshop/ui/browser.h"
#include "workshop/ui/widgets.h"

#include <fmt/format.h>

namespace totality {
namespace {

/// The x position at which controls are aligned.
float control_column() {
    return std::max(0.4F * ImGui::GetWindowWidth(), ImGui::GetCursorStartPos().x + ems(9));
}

bool begins_with_path(std::string_view text, std::string_view path, std::string_view followers) {
    return text.size() > path.size() && text.starts_with(path) &&
           followers.find(text[path.size()]) != std::string_view::npos;
}

} // namespace

void FieldForm::set(const KeyPath& path, Value value, UndoMerge merge) {
    editor_.defer([&editor = editor_, def = editor_.open, path, value = std::move(value), merge] {
        editor.document.set(def, path, value, merge);
    });
}

Color FieldForm::color_of(const KeyPath& path) const {
    constexpr std::array by_override_state{editor_color::dim, editor_color::inherited, editor_color::own,
                                           editor_color::overriding, editor_color::error};
    return by_override_state[static_cast<std::size_t>(origin_.look_up(path).state)];
}

std::string FieldForm::help_for(const FieldNode& node) const {
    const FieldMeta& meta = node.meta;
    std::string help = node.name() + (meta.help.empty() ? "." : ": " + std::string{meta.help});
    if (std::isfinite(meta.min))
        help += fmt::format(" From {} to {}{}{}.", meta.min, meta.max, meta.unit.empty() ? "" : " ", meta.unit);
    const auto [override_state, other] = origin_.look_up(node.path);
    if (override_state == OverrideState::unset) return help + " No file sets it.";
    if (override_state == OverrideState::own) return help;
    const std::string whose =
        fmt::format("{} ({})", other->file.def.id,
                    other->file.pack == 0 ? "the game" : editor_.document.edits().packs()[other->file.pack].info.name);
    if (override_state == OverrideState::overriding) {
        const Value& theirs = *value_at(*other->table, node.path);
        return theirs.as<Value::Table>() != nullptr
                   ? fmt::format("{} It changes some of what {} has.", help, whose)
                   : fmt::format("{} In {} it is {}.", help, whose, inline_toml(theirs).substr(0, 80));
    }
    return fmt::format("{} It is {} {}.", help,
                       override_state == OverrideState::inherited ? "inherited from" : "set later, by", whose);
}

/// Draws the override marker and the key. Dragging a number's key changes its value.
void FieldForm::draw_label(const FieldNode& node) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float width = std::max(control_column() - ImGui::GetCursorPosX() - ems(0.4F),
                                 ImGui::CalcTextSize(node.label.c_str()).x + ems(0.7F));
    ImGui::InvisibleButton("label", {width, ImGui::GetFrameHeight()});
    editor_.register_control("label " + node.name());
    if (ImGui::IsItemHovered()) hover_help(editor_, help_for(node));
    drag_number(node);
    const Color color = color_of(node.path);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (color != editor_color::dim)
        list.AddRectFilled({at.x, at.y + 3}, {at.x + 3, at.y + ImGui::GetFrameHeight() - 3}, to_imgui_color(color));
    list.AddText({at.x + ems(0.55F), at.y + ImGui::GetStyle().FramePadding.y},
                 to_imgui_color(color == editor_color::dim ? color : editor_color::plain), node.label.c_str());
    if (editor_.scroll_to_field == node.name()) ImGui::SetScrollHereY();
    ImGui::SameLine();
}

void FieldForm::draw_reset(const FieldNode& node) {
    const OverrideState override_state = origin_.look_up(node.path).state;
    if (std::holds_alternative<std::size_t>(node.path.back()) ||
        (override_state != OverrideState::overriding && (override_state != OverrideState::own || node.meta.required)))
        return;
    ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - ems(1.5F));
    ImGui::PushStyleColor(ImGuiCol_Button, 0);
    ImGui::PushStyleColor(ImGuiCol_Border, 0);
    if (ImGui::SmallButton("↺"))
        editor_.defer([&editor = editor_, def = editor_.open, path = node.path] { editor.document.unset(def, path); });
    ImGui::PopStyleColor(2);
    editor_.register_control("reset " + node.name());
    hover_help(editor_, "Takes this key out of the file, so that it is inherited again.");
}

void FieldForm::draw_diagnostics(const FieldNode& node) const {
    for (const Diagnostics::Diagnostic& diagnostic : editor_.document.diagnostics())
        if (begins_with_path(diagnostic.message, node.name(), " :") &&
            definition_of_file(diagnostic.file) == editor_.open)
            wrapped_text(diagnostic.message, diagnostic.is_error ? editor_color::error : editor_color::overriding);
}

bool FieldForm::begin_tree_node(const FieldNode& node, std::string_view summary, bool default_open) {
    if (begins_with_path(editor_.scroll_to_field, node.name(), ".[")) ImGui::SetNextItemOpen(true);
    ImGui::AlignTextToFramePadding();
    const Color color = color_of(node.path);
    ImGui::PushStyleColor(ImGuiCol_Text, to_imgui_color(color));
    const bool is_open =
        ImGui::TreeNodeEx("branch", default_open ? ImGuiTreeNodeFlags_DefaultOpen : 0, "%s", node.label.c_str());
    ImGui::PopStyleColor();
    editor_.register_control("branch " + node.name());
    if (ImGui::IsItemHovered()) hover_help(editor_, help_for(node));
    if (editor_.scroll_to_field == node.name()) ImGui::SetScrollHereY();
    if (!summary.empty()) {
        ImGui::SameLine();
        colored_text(summary.substr(0, 44), editor_color::dim);
    }
    return is_open;
}

void FieldForm::draw_optional(const FieldNode& node, const shape::Optional& optional) {
    bool present = node.value.as<std::monostate>() == nullptr;
    draw_label(node);
    if (ImGui::Checkbox("##present", &present))
        set(node.path, present ? minimal_value(node.type, node.meta, editor_.document.registry()) : Value{false});
    editor_.register_control("has " + node.name());
    const FieldNode inner{optional.element(), node.meta, node.value, node.path, node.label};
    const bool filled = node.value.as<std::monostate>() == nullptr;
    if (filled && is_simple(inner.type)) {
        ImGui::SameLine();
        draw_control(inner, ImGui::GetContentRegionAvail().x - ems(1.8F));
    }
    draw_reset(node);
    if (!filled || is_simple(inner.type)) return;
    ImGui::Indent();
    if (std::holds_alternative<shape::Record>(inner.type.shape))
        draw_record(inner.type, node.value, node.path);
    else
        draw_field(inner);
    ImGui::Unindent();
}

void FieldForm::draw_variant(const FieldNode& node, const shape::Variant& variant) {
    const std::string& kind = *node.value.find("kind")->as<std::string>();
    const std::size_t index = std::ranges::find(variant.names, kind) - variant.names.begin();
    draw_label(node);
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - ems(1.8F));
    if (const auto picked =
            searchable_combo(editor_, node.name(), kind,
                             [&] {
                                 return std::vector<std::string>{variant.names.begin(), variant.names.end()};
                             });
        picked && *picked != index)
        set(node.path, minimal_variant(variant, *picked, editor_.document.registry()));
    draw_reset(node);
    ImGui::Indent();
    draw_record(variant.records[index](), node.value, node.path);
    ImGui::Unindent();
}

void FieldForm::draw_field(const FieldNode& node) {
    ImGui::PushID(node.name().c_str());
    if (is_simple(node.type)) {
        draw_label(node);
        draw_control(node, ImGui::GetContentRegionAvail().x - ems(1.8F));
        draw_reset(node);
        draw_shaped_copy(node);
    } else {
        match(
            node.type.shape, [](const auto&) {},
            [&](const shape::Optional& optional) { draw_optional(node, optional); },
            [&](const shape::Variant& variant) { draw_variant(node, variant); },
            [&](const shape::List& list) { draw_list(node, list); },
            [&](const shape::Record& record) {
                if (!begin_tree_node(node, {}, !record.fields.empty() && !record.fields.front().meta.group.empty()))
                    return;
                draw_record(node.type, node.value, node.path);
                ImGui::TreePop();
            });
    }
    if (const std::string value = ImGui::IsItemVisible() ? live_value(node) : ""; !value.empty())
        wrapped_text(value, editor_color::inherited);
    draw_diagnostics(node);
    ImGui::PopID();
}

void FieldForm::draw_record(const Type& record, const Value& value, const KeyPath& path) {
    bool is_open = true;
    for (const Field& field : std::get<shape::Record>(record.shape).authored()) {
        if (!field.meta.group.empty()) {
            const std::string group{field.meta.group};
            if (!editor_.scroll_to_field.empty()) ImGui::SetNextItemOpen(true);
            is_open = ImGui::CollapsingHeader(group.c_str(), ImGuiTreeNodeFlags_DefaultOpen);
            editor_.register_control("group " + group);
        }
        const std::string key{field.key};
        if (is_open) draw_field({field.type(), field.meta, *value.find(key), path / key, key});
    }
}

} // namespace totality
