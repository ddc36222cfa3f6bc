#include "client/ui/options_screen.h"

#include "client/palette.h"
#include "core/match.h"
#include "schema/describe.h"

#include <fmt/format.h>

namespace totality {

template const Type& type_of<Settings>();

namespace {

constexpr int percent_step = 10;

std::span<const Field> option_rows() {
    return std::get<shape::Record>(type_of<Settings>().shape).fields;
}

std::string option_text(const Settings& settings, int row) {
    const Field& field = option_rows()[row];
    const void* value = field.in(&settings);
    std::string text = match(
        field.type().shape, [](const auto&) { return std::string{}; },
        [&](shape::Boolean) { return std::string{*static_cast<const bool*>(value) ? "on" : "off"}; },
        [&](const shape::Integer& integer) { return fmt::format("{}%", integer.get(value)); },
        [&](const shape::Enum& choice) { return std::string{choice.names[choice.index.get(value)]}; });
    std::ranges::replace(text, '_', ' ');
    text.front() = static_cast<char>(std::toupper(text.front()));
    return text;
}

/// Draws a slider or a toggle beside the value's text.
void draw_setting(Canvas& canvas, const Settings& settings, const Control& control) {
    const Field& field = option_rows()[control.subject];
    const void* value = field.in(&settings);
    const Vec2 end{control.box.high.x - 130, control.box.centre().y};
    match(
        field.type().shape, [](const auto&) {},
        [&](shape::Boolean) {
            const bool is_on = *static_cast<const bool*>(value);
            canvas.fill({end - Vec2{42, 9}, end + Vec2{0, 9}}, {palette::gold, is_on ? 0.55F : 0.14F}, 9);
            canvas.disc(end - Vec2{is_on ? 9.0F : 33.0F, 0}, 7, is_on ? palette::parchment : palette::faded);
        },
        [&](const shape::Integer& integer) {
            const auto fraction = static_cast<float>((static_cast<double>(integer.get(value)) - field.meta.min) /
                                                     (field.meta.max - field.meta.min));
            draw_bar(canvas, {end - Vec2{150, 2}, end + Vec2{0, 2}}, fraction, palette::gold);
            canvas.disc(end - Vec2{150 * (1 - fraction), 0}, 7, palette::parchment);
        });
}

} // namespace

Panel options_panel(bool between_runs, int page_index) {
    Panel panel{.screen = Screen::options, .on_back = UiAction::close, .is_grid = true, .page_index = page_index};
    std::vector<Control> tabs;
    std::vector<Control> rows;
    for (int row = 0; row < std::ssize(option_rows()); ++row) {
        const FieldMeta& about = option_rows()[row].meta;
        if (!about.group.empty())
            tabs.push_back({.label = std::string{about.group},
                            .action = UiAction::set_options_page,
                            .subject = static_cast<int>(tabs.size())});
        if (std::ssize(tabs) == page_index + 1 && !about.help.empty())
            rows.push_back({std::string{about.help}, UiAction::adjust,
                            Box::centred_at({0, -132 + 52 * static_cast<float>(rows.size())}, {640, 46}), true, row});
    }
    panel.focus = page_index;
    panel.controls = button_row(-206, 154, tabs);
    panel.controls.insert(panel.controls.end(), rows.begin(), rows.end());
    std::vector<Control> footer{{"Keys and buttons", UiAction::open_bindings}, {"Back", UiAction::close}};
    if (between_runs && page_index + 1 == std::ssize(tabs))
        footer.push_back({"Erase all progress", UiAction::ask_to_reset});
    for (const Control& control : button_row(266, 260, footer)) panel.controls.push_back(control);
    return panel;
}

void draw_options(const UiContext& ui, const Panel& panel) {
    Canvas& canvas = ui.canvas;
    draw_panel_background(canvas, Box::centred_at({0, -6}, {880, 630}));
    draw_heading(canvas, -280, "Options");
    for (int i = 0; i < std::ssize(panel.controls); ++i) {
        const Control& control = panel.controls[i];
        draw_button(canvas, control, i == panel.focus,
                    control.action == UiAction::adjust ? option_text(ui.settings, control.subject) : "");
        if (control.action == UiAction::adjust) draw_setting(canvas, ui.settings, control);
        if (i == panel.page_index) underline_tab(canvas, control);
    }
}

void adjust_option(Settings& settings, int row, int step) {
    const Field& field = option_rows()[row];
    void* value = field.in(&settings);
    match(
        field.type().shape, [](const auto&) {},
        [&](shape::Boolean) { *static_cast<bool*>(value) = !*static_cast<bool*>(value); },
        [&](const shape::Enum& choice) {
            choice.index.set(value, (choice.index.get(value) + (step < 0 ? std::ssize(choice.names) - 1 : 1)) %
                                        std::ssize(choice.names));
        },
        [&](const shape::Integer& integer) {
            const auto min_value = static_cast<std::int64_t>(field.meta.min);
            const auto max_value = static_cast<std::int64_t>(field.meta.max);
            integer.set(value, step == 0 && integer.get(value) == max_value
                                   ? min_value
                                   : std::clamp(integer.get(value) + (step < 0 ? -percent_step : percent_step),
                                                min_value, max_value));
        });
}

} // namespace totality
