#include "workshop/ui/form.h"

#include "core/match.h"
#include "workshop/ui/kit.h"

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

void FieldForm::set(const KeyPath& path, Value value, Gesture gesture) {
    desk_.later([&desk = desk_, def = desk_.open, path, value = std::move(value), gesture] {
        desk.bench.set(def, path, value, gesture);
    });
}

Color FieldForm::color_of(const KeyPath& path) const {
    constexpr std::array by_standing{hue::dim, hue::inherited, hue::own, hue::overriding, hue::trouble};
    return by_standing[static_cast<std::size_t>(lineage_.judge(path).standing)];
}

std::string FieldForm::help_for(const Spot& spot) const {
    const About& about = spot.about;
    std::string help = spot.name() + (about.help.empty() ? "." : ": " + std::string{about.help});
    if (std::isfinite(about.min))
        help += fmt::format(" From {} to {}{}{}.", about.min, about.max, about.unit.empty() ? "" : " ", about.unit);
    const auto [standing, other] = lineage_.judge(spot.path);
    if (standing == Standing::unset) return help + " No file sets it.";
    if (standing == Standing::own) return help;
    const std::string whose =
        fmt::format("{} ({})", other->file.def.id,
                    other->file.layer == 0 ? "the game" : desk_.bench.draft().layers()[other->file.layer].info.name);
    if (standing == Standing::overriding) {
        const Value& theirs = *value_at(*other->table, spot.path);
        return theirs.as<Value::Table>() != nullptr
                   ? fmt::format("{} It changes some of what {} has.", help, whose)
                   : fmt::format("{} In {} it is {}.", help, whose, inline_toml(theirs).substr(0, 80));
    }
    return fmt::format("{} It is {} {}.", help, standing == Standing::inherited ? "inherited from" : "set later, by",
                       whose);
}

/// Draws the override marker and the key. Dragging a number's key changes its value.
void FieldForm::draw_label(const Spot& spot) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float width = std::max(control_column() - ImGui::GetCursorPosX() - ems(0.4F),
                                 ImGui::CalcTextSize(spot.label.c_str()).x + ems(0.7F));
    ImGui::InvisibleButton("label", {width, ImGui::GetFrameHeight()});
    desk_.name_item("label " + spot.name());
    if (ImGui::IsItemHovered()) explain_item(desk_, help_for(spot));
    drag_number(spot);
    const Color color = color_of(spot.path);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (color != hue::dim)
        list.AddRectFilled({at.x, at.y + 3}, {at.x + 3, at.y + ImGui::GetFrameHeight() - 3}, packed(color));
    list.AddText({at.x + ems(0.55F), at.y + ImGui::GetStyle().FramePadding.y},
                 packed(color == hue::dim ? color : hue::plain), spot.label.c_str());
    if (desk_.sought == spot.name()) ImGui::SetScrollHereY();
    ImGui::SameLine();
}

void FieldForm::draw_reset(const Spot& spot) {
    const Standing standing = lineage_.judge(spot.path).standing;
    if (std::holds_alternative<std::size_t>(spot.path.back()) ||
        (standing != Standing::overriding && (standing != Standing::own || spot.about.required)))
        return;
    ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - ems(1.5F));
    ImGui::PushStyleColor(ImGuiCol_Button, 0);
    ImGui::PushStyleColor(ImGuiCol_Border, 0);
    if (ImGui::SmallButton("↺"))
        desk_.later([&desk = desk_, def = desk_.open, path = spot.path] { desk.bench.unset(def, path); });
    ImGui::PopStyleColor(2);
    desk_.name_item("reset " + spot.name());
    explain_item(desk_, "Takes this key out of the file, so that it is inherited again.");
}

void FieldForm::draw_faults(const Spot& spot) const {
    for (const Diagnostics::Problem& problem : desk_.bench.problems())
        if (begins_with_path(problem.cause, spot.name(), " :") && problem.file.ends_with(desk_.open.text() + ".toml"))
            wrapped_words(problem.cause, problem.is_error ? hue::trouble : hue::overriding);
}

bool FieldForm::open_branch(const Spot& spot, std::string_view summary, bool at_first) {
    if (begins_with_path(desk_.sought, spot.name(), ".[")) ImGui::SetNextItemOpen(true);
    ImGui::AlignTextToFramePadding();
    const Color color = color_of(spot.path);
    ImGui::PushStyleColor(ImGuiCol_Text, packed(color));
    const bool is_open =
        ImGui::TreeNodeEx("branch", at_first ? ImGuiTreeNodeFlags_DefaultOpen : 0, "%s", spot.label.c_str());
    ImGui::PopStyleColor();
    desk_.name_item("branch " + spot.name());
    if (ImGui::IsItemHovered()) explain_item(desk_, help_for(spot));
    if (desk_.sought == spot.name()) ImGui::SetScrollHereY();
    if (!summary.empty()) {
        ImGui::SameLine();
        words(summary.substr(0, 44), hue::dim);
    }
    return is_open;
}

void FieldForm::draw_optional(const Spot& spot, const shape::Optional& optional) {
    bool present = spot.value.as<std::monostate>() == nullptr;
    draw_label(spot);
    if (ImGui::Checkbox("##present", &present))
        set(spot.path, present ? least_value(spot.type, spot.about, desk_.bench.directory()) : Value{false});
    desk_.name_item("has " + spot.name());
    const Spot inner{optional.element(), spot.about, spot.value, spot.path, spot.label};
    const bool filled = spot.value.as<std::monostate>() == nullptr;
    if (filled && is_simple(inner.type)) {
        ImGui::SameLine();
        draw_control(inner, ImGui::GetContentRegionAvail().x - ems(1.8F));
    }
    draw_reset(spot);
    if (!filled || is_simple(inner.type)) return;
    ImGui::Indent();
    if (std::holds_alternative<shape::Record>(inner.type.shape))
        draw_record(inner.type, spot.value, spot.path);
    else
        draw_field(inner);
    ImGui::Unindent();
}

void FieldForm::draw_verb(const Spot& spot, const shape::Verb& verb) {
    const std::string& kind = *spot.value.find("kind")->as<std::string>();
    const std::size_t index = std::ranges::find(verb.names, kind) - verb.names.begin();
    draw_label(spot);
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - ems(1.8F));
    if (const auto picked = picker(desk_, spot.name(), kind,
                                   [&] {
                                       return std::vector<std::string>{verb.names.begin(), verb.names.end()};
                                   });
        picked && *picked != index)
        set(spot.path, least_verb(verb, *picked, desk_.bench.directory()));
    draw_reset(spot);
    ImGui::Indent();
    draw_record(verb.records[index](), spot.value, spot.path);
    ImGui::Unindent();
}

void FieldForm::draw_field(const Spot& spot) {
    ImGui::PushID(spot.name().c_str());
    if (is_simple(spot.type)) {
        draw_label(spot);
        draw_control(spot, ImGui::GetContentRegionAvail().x - ems(1.8F));
        draw_reset(spot);
    } else {
        match(
            spot.type.shape, [](const auto&) {},
            [&](const shape::Optional& optional) { draw_optional(spot, optional); },
            [&](const shape::Verb& verb) { draw_verb(spot, verb); },
            [&](const shape::List& list) { draw_list(spot, list); },
            [&](const shape::Record& record) {
                if (!open_branch(spot, {}, !record.fields.empty() && !record.fields.front().about.group.empty()))
                    return;
                draw_record(spot.type, spot.value, spot.path);
                ImGui::TreePop();
            });
    }
    draw_faults(spot);
    ImGui::PopID();
}

void FieldForm::draw_record(const Type& record, const Value& value, const KeyPath& path) {
    bool is_open = true;
    for (const Field& field : std::get<shape::Record>(record.shape).authored()) {
        if (!field.about.group.empty()) {
            const std::string group{field.about.group};
            if (!desk_.sought.empty()) ImGui::SetNextItemOpen(true);
            is_open = ImGui::CollapsingHeader(group.c_str(), ImGuiTreeNodeFlags_DefaultOpen);
            desk_.name_item("group " + group);
        }
        const std::string key{field.key};
        if (is_open) draw_field({field.type(), field.about, *value.find(key), path / key, key});
    }
}

} // namespace totality
