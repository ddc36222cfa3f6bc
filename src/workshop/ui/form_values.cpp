/// Draws the controls for single values.
#include "content/authoring/sheet_columns.h"
#include "core/match.h"
#include "workshop/ui/form.h"
#include "workshop/ui/kit.h"

#include <fmt/format.h>

#include <charconv>

namespace totality {
namespace {

double number_of(const Value& value) {
    return value.as<double>() != nullptr ? *value.as<double>() : static_cast<double>(*value.as<std::int64_t>());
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
        [](const shape::Verb&) { return false; }, [](const shape::Optional&) { return false; },
        [](const shape::List& list) { return list.resize == nullptr; });
}

std::optional<Value> FieldForm::number_box(const Spot& spot, const Value& value, const std::string& name) {
    std::optional<std::string> typed = text_box(desk_, name, cell_text(value));
    if (ImGui::IsItemHovered()) explain_item(desk_, help_for(spot));
    if (!typed) return std::nullopt;
    const About& about = spot.about;
    const bool whole = value.as<std::int64_t>() != nullptr;
    const std::string written = quote(*typed);
    std::erase(*typed, ' ');
    if (typed->size() < 5 || (*typed)[typed->size() - 4] != ',')
        std::ranges::replace(*typed, ',', '.'); // 1,500 is ambiguous
    double number = 0;
    const auto [end, problem] = std::from_chars(typed->data(), typed->data() + typed->size(), number);
    if (problem == std::errc{} && *end == 0 && number >= about.min && number <= about.max &&
        (!whole || number == std::floor(number)))
        return as_number(number);
    desk_.say(fmt::format("{} was not changed: {} is not a {}number from {} to {} {}", spot.name(), written,
                          whole ? "whole " : "", about.min, about.max, about.unit),
              true);
    return std::nullopt;
}

void FieldForm::drag_number(const Spot& spot) {
    const bool whole = std::holds_alternative<shape::Integer>(spot.type.shape);
    if (!whole && !std::holds_alternative<shape::Real>(spot.type.shape)) return;
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    if (ImGui::IsItemActivated()) memory_ = {memory_.open_rows, number_of(spot.value)};
    if (!ImGui::IsItemActive() || !ImGui::IsMouseDragging(ImGuiMouseButton_Left) || !memory_.dragged_from) return;
    // Every few pixels change the value by a round step, between 1% and 10% of the value at the start of the drag.
    const double scale = *memory_.dragged_from != 0 ? std::abs(*memory_.dragged_from) : std::min(spot.about.max, 10.0);
    const double per_one = std::pow(10, 1 - std::floor(std::log10(std::max(scale, 1e-4))));
    const double steps_in_one = whole ? std::min(per_one, 1.0) : per_one;
    const double steps = std::round(*memory_.dragged_from * steps_in_one +
                                    ImGui::GetMouseDragDelta().x / (whole && per_one > 1 ? 16 : 5));
    const double number = std::clamp(steps_in_one < 1 ? steps * std::round(1 / steps_in_one) : steps / steps_in_one,
                                     spot.about.min, spot.about.max);
    if (number != number_of(spot.value))
        set(spot.path, as_number(number),
            std::exchange(memory_.drag_has_changed, true) ? Gesture::continues : Gesture::begins);
}

void FieldForm::draw_colour(const Spot& spot) {
    const Color was = rgb(static_cast<std::uint32_t>(std::stoul(spot.value.as<std::string>()->substr(1), nullptr, 16)));
    std::array channels{was.r, was.g, was.b};
    const bool changed = ImGui::ColorEdit3("##colour", channels.data(),
                                           ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoOptions |
                                               ImGuiColorEditFlags_NoDragDrop);
    desk_.name_item(spot.name());
    const auto byte = [&](std::size_t i) { return std::lround(255 * saturate(channels[i])); };
    if (changed) set(spot.path, {fmt::format("#{:02X}{:02X}{:02X}", byte(0), byte(1), byte(2))}, Gesture::continues);
}

void FieldForm::draw_reference(const Spot& spot, std::span<const std::string_view> kinds, float width) {
    const bool is_plain = std::holds_alternative<shape::Reference>(spot.type.shape);
    const std::string current = cell_text(spot.value);
    std::vector<std::string> choices;
    ImGui::SetNextItemWidth(width - ems(1.7F));
    const auto picked = picker(desk_, spot.name(), current.empty() ? no_reference : current, [&] {
        if (is_plain && !spot.about.required && !spot.about.filled) choices.emplace_back(no_reference);
        for (const std::string_view kind : kinds)
            for (const std::string& id : desk_.bench.directory().ids(kind))
                choices.push_back(is_plain ? id : fmt::format("{}/{}", kind, id));
        return choices;
    });
    if (ImGui::IsItemHovered()) explain_item(desk_, help_for(spot));
    if (picked) set(spot.path, {choices[*picked] == no_reference ? "" : choices[*picked]});
    if (current.empty()) return;
    const std::size_t slash = current.find('/');
    const DefName named = is_plain ? DefName{std::string{kinds.front()}, current}
                                   : DefName{current.substr(0, slash), current.substr(slash + 1)};
    ImGui::SameLine(0, 2);
    if (ImGui::Button("→")) desk_.visit(named);
    desk_.name_item("open " + spot.name());
    explain_item(desk_, "Opens " + named.text());
}

void FieldForm::draw_control(const Spot& spot, float width) {
    const std::string name = spot.name();
    const About& about = spot.about;
    const bool is_roomy = width > ems(11);
    const auto number = [&](const auto& /*shape*/) {
        ImGui::SetNextItemWidth(is_roomy ? ems(5) : width);
        if (std::optional<Value> typed = number_box(spot, spot.value, name)) set(spot.path, std::move(*typed));
        if (!is_roomy) return;
        ImGui::SameLine();
        const std::string range =
            about.max < 1e5 ? fmt::format("{:g} to {:g}", about.min, about.max) : fmt::format("from {:g}", about.min);
        const std::string both = fmt::format("{}{}{}", about.unit, about.unit.empty() ? "" : ",  ", range);
        words(ImGui::CalcTextSize(both.c_str()).x < width - ems(5.4F) ? both : about.unit, hue::dim);
    };
    ImGui::SetNextItemWidth(width);
    match(
        spot.type.shape, [](const auto&) {}, [&](shape::Real real) { number(real); },
        [&](const shape::Integer& integer) { number(integer); }, [&](shape::Colour) { draw_colour(spot); },
        [&](const shape::Reference& reference) {
            draw_reference(spot, {&reference.kind, 1}, width);
        },
        [&](const shape::AnyReference& any) { draw_reference(spot, any.kinds.first(any.kinds.size() - 1), width); },
        [&](shape::Boolean) {
            if (bool truth = *spot.value.as<bool>(); ImGui::Checkbox("##truth", &truth)) set(spot.path, {truth});
            desk_.name_item(name);
            if (ImGui::IsItemHovered()) explain_item(desk_, help_for(spot));
        },
        [&](shape::Text) {
            if (std::optional<std::string> typed = text_box(desk_, name, *spot.value.as<std::string>()))
                set(spot.path, {std::move(*typed)});
            if (const std::string* so_far = typed_so_far(desk_, name))
                desk_.typing = {.def = desk_.open, .field = spot.path, .text = *so_far};
            if (ImGui::IsItemHovered()) explain_item(desk_, help_for(spot));
        },
        [&](const shape::Choice& choice) {
            if (const auto picked = picker(desk_, name, *spot.value.as<std::string>(), [&] {
                    return std::vector<std::string>{choice.names.begin(), choice.names.end()};
                }))
                set(spot.path, {std::string{choice.names[*picked]}});
        },
        [&](const shape::List&) {
            const Value::List& numbers = *spot.value.as<Value::List>();
            for (std::size_t i = 0; i < numbers.size(); ++i) {
                if (i > 0) ImGui::SameLine(0, 2);
                ImGui::SetNextItemWidth(width / static_cast<float>(numbers.size()) - 2);
                const std::optional<Value> typed = number_box(spot, numbers[i], path_text(spot.path / i));
                if (!typed) continue;
                Value::List changed(numbers.size());
                std::ranges::transform(numbers, changed.begin(),
                                       [](const Value& one) { return as_number(number_of(one)); });
                changed[i] = *typed;
                set(spot.path, {changed});
            }
        });
}

} // namespace totality
