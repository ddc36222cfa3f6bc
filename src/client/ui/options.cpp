#include "client/ui/options.h"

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
        [&](const shape::Choice& choice) { return std::string{choice.names[choice.index.get(value)]}; });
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
            const auto share = static_cast<float>((static_cast<double>(integer.get(value)) - field.about.min) /
                                                  (field.about.max - field.about.min));
            draw_bar(canvas, {end - Vec2{150, 2}, end + Vec2{0, 2}}, share, palette::gold);
            canvas.disc(end - Vec2{150 * (1 - share), 0}, 7, palette::parchment);
        });
}

} // namespace

Panel options_panel(bool between_runs, int page) {
    Panel panel{.screen = Screen::options, .on_back = Intent::close, .is_grid = true, .page = page};
    std::vector<Control> tabs;
    std::vector<Control> rows;
    for (int row = 0; row < std::ssize(option_rows()); ++row) {
        const About& about = option_rows()[row].about;
        if (!about.group.empty())
            tabs.push_back({.label = std::string{about.group},
                            .intent = Intent::turn_options,
                            .subject = static_cast<int>(tabs.size())});
        if (std::ssize(tabs) == page + 1 && !about.help.empty())
            rows.push_back({std::string{about.help}, Intent::adjust,
                            Box::about({0, -132 + 52 * static_cast<float>(rows.size())}, {640, 46}), true, row});
    }
    panel.focus = page;
    panel.controls = button_row(-206, 154, tabs);
    panel.controls.insert(panel.controls.end(), rows.begin(), rows.end());
    std::vector<Control> foot{{"Keys and buttons", Intent::open_bindings}, {"Back", Intent::close}};
    if (between_runs && page + 1 == std::ssize(tabs)) foot.push_back({"Erase all progress", Intent::ask_to_reset});
    for (const Control& control : button_row(266, 260, foot)) panel.controls.push_back(control);
    return panel;
}

void draw_options(const Page& page, const Panel& panel) {
    Canvas& canvas = page.canvas;
    draw_plate(canvas, Box::about({0, -6}, {880, 630}));
    draw_heading(canvas, -280, "Options");
    for (int i = 0; i < std::ssize(panel.controls); ++i) {
        const Control& control = panel.controls[i];
        draw_button(canvas, control, i == panel.focus,
                    control.intent == Intent::adjust ? option_text(page.settings, control.subject) : "");
        if (control.intent == Intent::adjust) draw_setting(canvas, page.settings, control);
        if (i == panel.page) underline_tab(canvas, control);
    }
}

void adjust_option(Settings& settings, int row, int step) {
    const Field& field = option_rows()[row];
    void* value = field.in(&settings);
    match(
        field.type().shape, [](const auto&) {},
        [&](shape::Boolean) { *static_cast<bool*>(value) = !*static_cast<bool*>(value); },
        [&](const shape::Choice& choice) {
            choice.index.set(value, (choice.index.get(value) + (step < 0 ? std::ssize(choice.names) - 1 : 1)) %
                                        std::ssize(choice.names));
        },
        [&](const shape::Integer& integer) {
            const auto least = static_cast<std::int64_t>(field.about.min);
            const auto most = static_cast<std::int64_t>(field.about.max);
            integer.set(value,
                        step == 0 && integer.get(value) == most
                            ? least
                            : std::clamp(integer.get(value) + (step < 0 ? -percent_step : percent_step), least, most));
        });
}

} // namespace totality
