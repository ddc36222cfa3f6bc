/// Draws the controls for single values.
#include "content/authoring/spreadsheet_columns.h"
#include "content/formulas/names.h"
#include "core/match.h"
#include "core/utf8.h"
#include "schema/constant_formula.h"
#include "workshop/ui/form.h"
#include "workshop/ui/widgets.h"

#include <fmt/format.h>

#include "workshop/ui/previews.h"
#include <charconv>

namespace totality {
namespace {

/// Whether it has a script, from Hebrew to Khmer, that ImGui's boxes show as separate letters in the order typed.
bool needs_shaping(std::string_view text) {
    while (!text.empty())
        if (const char32_t character = pop_code_point(text); character >= 0x590 && character <= 0x17FF) return true;
    return false;
}

/// Whole numbers become integers, so that they are written without a decimal point.
Value as_number(double number) {
    return number == std::floor(number) && std::abs(number) < 1e15 ? Value{static_cast<std::int64_t>(number)}
                                                                   : Value{number};
}

} // namespace

bool FieldForm::is_simple(const Type& type) {
    return match(
        type.shape, [](const auto&) { return true; }, [](const shape::Record&) { return false; },
        [](const shape::Variant&) { return false; }, [](const shape::Optional&) { return false; },
        [](const shape::List& list) { return list.resize == nullptr; });
}

std::optional<Value> FieldForm::number_box(const FieldNode& node, const Value& value, const std::string& name) {
    std::optional<std::string> typed = text_box(editor_, name, cell_text(value));
    if (ImGui::IsItemHovered()) hover_help(editor_, help_for(node));
    return typed ? parse_number(node, *typed, value.as<std::int64_t>() != nullptr) : std::nullopt;
}

std::optional<Value> FieldForm::parse_number(const FieldNode& node, std::string typed, bool is_int) {
    if (typed.find(constant_prefix) != std::string::npos) return Value{typed};
    const FieldMeta& meta = node.meta;
    const std::string written = quote(typed);
    std::erase(typed, ' ');
    if (typed.size() < 5 || typed[typed.size() - 4] != ',') std::ranges::replace(typed, ',', '.'); // 1,500 is ambiguous
    double number = 0;
    const auto [end, error] = std::from_chars(typed.data(), typed.data() + typed.size(), number);
    if (error == std::errc{} && *end == 0 && number >= meta.min && number <= meta.max &&
        (!is_int || number == std::floor(number)))
        return as_number(number);
    editor_.set_status(fmt::format("{} was not changed: {} is not a {}number from {} to {} {}", node.name(), written,
                                   is_int ? "whole " : "", meta.min, meta.max, meta.unit),
                       true);
    return std::nullopt;
}

std::string FieldForm::live_value(const FieldNode& node) const {
    const auto* optional = std::get_if<shape::Optional>(&node.type.shape);
    const auto* computed =
        std::get_if<shape::Computed>(optional != nullptr ? &optional->element().shape : &node.type.shape);
    const auto* text = node.value.as<std::string>();
    if (computed == nullptr || text == nullptr) return "";
    return editor_.sandbox.live_value(editor_.open.kind, editor_.open.id, *text,
                                      computed->result == shape::Computed::Result::boolean);
}

void FieldForm::draw_formula(const FieldNode& node, shape::Computed::Result result) {
    const std::optional<std::string> typed = completing_box(editor_, node.name(), cell_text(node.value), [&] {
        if (state_.formula_names.empty()) state_.formula_names = all_formula_names(editor_.sandbox.content());
        return state_.formula_names;
    });
    if (ImGui::IsItemHovered()) hover_help(editor_, help_for(node) + " It can be a formula. " + live_value(node));
    if (!typed) return;
    const bool is_condition = result == shape::Computed::Result::boolean;
    if (is_condition && (typed->empty() || *typed == "true" || *typed == "false"))
        set(node.path, {*typed != "false"});
    else if (is_condition || typed->find_first_not_of("0123456789.,- ") != std::string::npos)
        set(node.path, {*typed});
    else if (std::optional<Value> number = parse_number(node, *typed, result == shape::Computed::Result::integer))
        set(node.path, std::move(*number));
}

void FieldForm::drag_number(const FieldNode& node) {
    if (!node.value.number()) return;
    const bool is_int = node.value.as<std::int64_t>() != nullptr;
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    if (ImGui::IsItemActivated()) state_ = {state_.open_rows, *node.value.number()};
    if (!ImGui::IsItemActive() || !ImGui::IsMouseDragging(ImGuiMouseButton_Left) || !state_.dragged_from) return;
    // Every few pixels change the value by a round step, between 1% and 10% of the value at the start of the drag.
    const double scale = *state_.dragged_from != 0 ? std::abs(*state_.dragged_from) : std::min(node.meta.max, 10.0);
    const double per_one = std::pow(10, 1 - std::floor(std::log10(std::max(scale, 1e-4))));
    const double steps_in_one = is_int ? std::min(per_one, 1.0) : per_one;
    const double steps = std::round(*state_.dragged_from * steps_in_one +
                                    ImGui::GetMouseDragDelta().x / (is_int && per_one > 1 ? 16 : 5));
    const double number = std::clamp(steps_in_one < 1 ? steps * std::round(1 / steps_in_one) : steps / steps_in_one,
                                     node.meta.min, node.meta.max);
    if (number != *node.value.number())
        set(node.path, as_number(number),
            std::exchange(state_.drag_has_changed, true) ? UndoMerge::with_previous : UndoMerge::new_step);
}

void FieldForm::draw_color(const FieldNode& node) {
    const Color was = rgb(static_cast<std::uint32_t>(std::stoul(node.value.as<std::string>()->substr(1), nullptr, 16)));
    std::array channels{was.r, was.g, was.b};
    const bool changed = ImGui::ColorEdit3("##colour", channels.data(),
                                           ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoOptions |
                                               ImGuiColorEditFlags_NoDragDrop);
    editor_.register_control(node.name());
    const auto byte = [&](std::size_t i) { return std::lround(255 * saturate(channels[i])); };
    if (changed)
        set(node.path, {fmt::format("#{:02X}{:02X}{:02X}", byte(0), byte(1), byte(2))}, UndoMerge::with_previous);
}

void FieldForm::draw_reference(const FieldNode& node, std::span<const std::string_view> kinds, float width) {
    const bool is_plain = std::holds_alternative<shape::Reference>(node.type.shape);
    const std::string current = cell_text(node.value);
    std::vector<std::string> choices;
    ImGui::SetNextItemWidth(width - ems(1.7F));
    const auto picked = searchable_combo(
        editor_, node.name(), current.empty() ? no_reference : current,
        [&] {
            if (is_plain && !node.meta.required && !node.meta.non_null) choices.emplace_back(no_reference);
            for (const std::string_view kind : kinds)
                for (const std::string& id : editor_.document.registry().ids(kind))
                    choices.push_back(is_plain ? id : id_path(kind, id));
            return choices;
        },
        [&](const std::string& id) { preview_choice(editor_, kinds.front(), id); });
    if (ImGui::IsItemHovered()) hover_help(editor_, help_for(node));
    if (picked) set(node.path, {choices[*picked] == no_reference ? "" : choices[*picked]});
    if (current.empty()) return;
    const std::size_t slash = current.find('/');
    const DefName named = is_plain ? DefName{std::string{kinds.front()}, current}
                                   : DefName{current.substr(0, slash), current.substr(slash + 1)};
    ImGui::SameLine(0, 2);
    if (ImGui::Button("→")) editor_.open_definition(named);
    editor_.register_control("open " + node.name());
    hover_help(editor_, "Opens " + named.text());
}

void FieldForm::draw_control(const FieldNode& node, float width) {
    const std::string name = node.name();
    const FieldMeta& meta = node.meta;
    const bool is_wide = width > ems(11);
    const auto number = [&]<class Shape>(const Shape& kind) {
        // A formula, or a number that may be becoming one, takes the whole width.
        const bool is_formula = std::is_same_v<Shape, shape::Computed> && (!node.value.number() || is_box_active(name));
        ImGui::SetNextItemWidth(is_wide && !is_formula ? ems(5) : width);
        if constexpr (std::is_same_v<Shape, shape::Computed>)
            draw_formula(node, kind.result);
        else if (std::optional<Value> typed = number_box(node, node.value, name))
            set(node.path, std::move(*typed));
        if (!is_wide || is_formula) return;
        ImGui::SameLine();
        const std::string range =
            meta.max < 1e5 ? fmt::format("{:g} to {:g}", meta.min, meta.max) : fmt::format("from {:g}", meta.min);
        const std::string both = fmt::format("{}{}{}", meta.unit, meta.unit.empty() ? "" : ",  ", range);
        colored_text(ImGui::CalcTextSize(both.c_str()).x < width - ems(5.4F) ? both : meta.unit, editor_color::dim);
    };
    ImGui::SetNextItemWidth(width);
    match(
        node.type.shape, [](const auto&) {}, [&](shape::Float real) { number(real); },
        [&](shape::Computed computed) { number(computed); }, [&](const shape::Integer& integer) { number(integer); },
        [&](shape::Colour) { draw_color(node); },
        [&](const shape::Reference& reference) {
            draw_reference(node, {&reference.kind, 1}, width);
        },
        [&](const shape::AnyReference& any) { draw_reference(node, any.kinds.first(any.kinds.size() - 1), width); },
        [&](shape::Boolean) {
            if (bool checked = *node.value.as<bool>(); ImGui::Checkbox("##truth", &checked)) set(node.path, {checked});
            editor_.register_control(name);
            if (ImGui::IsItemHovered()) hover_help(editor_, help_for(node));
        },
        [&](shape::Text) {
            if (std::optional<std::string> typed = text_box(editor_, name, *node.value.as<std::string>()))
                set(node.path, {std::move(*typed)});
            if (const std::string* so_far = typed_so_far(editor_, name))
                editor_.text_edit = {.def = editor_.open, .field = node.path, .text = *so_far};
            if (ImGui::IsItemHovered()) hover_help(editor_, help_for(node));
        },
        [&](const shape::Enum& choice) {
            if (const auto picked = searchable_combo(editor_, name, *node.value.as<std::string>(), [&] {
                    return std::vector<std::string>{choice.names.begin(), choice.names.end()};
                }))
                set(node.path, {std::string{choice.names[*picked]}});
        },
        [&](const shape::List&) {
            const Value::List& numbers = *node.value.as<Value::List>();
            for (std::size_t i = 0; i < numbers.size(); ++i) {
                if (i > 0) ImGui::SameLine(0, 2);
                ImGui::SetNextItemWidth(width / static_cast<float>(numbers.size()) - 2);
                const std::optional<Value> typed = number_box(node, numbers[i], path_text(node.path / i));
                if (!typed) continue;
                Value::List changed(numbers.size());
                std::ranges::transform(numbers, changed.begin(),
                                       [](const Value& one) { return as_number(*one.number()); });
                changed[i] = *typed;
                set(node.path, {changed});
            }
        });
}

void FieldForm::draw_shaped_copy(const FieldNode& node) {
    const std::string* so_far = typed_so_far(editor_, node.name());
    if (const std::string* text = so_far != nullptr ? so_far : node.value.as<std::string>();
        text != nullptr && needs_shaping(*text))
        editor_.canvas->widget_paragraph(*text);
}

} // namespace totality
