#include "game/screens/options_screen.h"

#include "core/match.h"
#include "game/screens/bindings_screen.h"
#include "game/screens/notice_screen.h"
#include "schema/describe.h"

#include <fmt/format.h>

namespace totality {

template const Type& type_of<Settings>();

namespace {

constexpr int percent_step = 10;

std::span<const Field> option_rows() {
    return std::get<shape::Record>(type_of<Settings>().shape).fields;
}

std::string option_text(const Settings& settings, const Field& field) {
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
void draw_setting(Canvas& canvas, const Settings& settings, const Field& field, Box box) {
    const void* value = field.in(&settings);
    const Vec2 end{box.high.x - 130, box.centre().y};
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

/// A step of 0 is a press, which cycles through the values.
void adjust_option(Settings& settings, const Field& field, int step) {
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

/// A click just left of the value's middle is on its left arrow.
int option_step(const Adjustment& adjustment) {
    const float across = adjustment.click_fraction.value_or(0);
    if (across > 0.6F) return across < 0.88F ? -1 : 1;
    return adjustment.step;
}

} // namespace

OptionsScreen::OptionsScreen(AppServices& app) : Screen(app, {.name = "options"}) {
    menu_.is_grid = true;
    show_page(0);
}

void OptionsScreen::show_page(int page) {
    std::vector<Control> tabs;
    rows_.clear();
    for (const Field& field : option_rows()) {
        if (!field.meta.group.empty()) {
            const MenuAction show = [this, tab = static_cast<int>(tabs.size())] { show_page(tab); };
            tabs.push_back({.label = std::string{field.meta.group}, .on_press = show, .on_focus = show});
        }
        if (std::ssize(tabs) == page + 1 && !field.meta.help.empty()) rows_.push_back(&field);
    }
    page_ = menu_.focus = page;
    page_count_ = static_cast<int>(tabs.size());
    menu_.controls = button_row(-206, 154, std::move(tabs));

    float y = -132;
    for (const Field* field : rows_) {
        const auto adjust = [this, field](const Adjustment& adjustment) {
            app_.user_data.change_settings(
                [&](Settings& settings) { adjust_option(settings, *field, option_step(adjustment)); });
        };
        menu_.controls.push_back(
            {.label = std::string{field->meta.help}, .box = Box::centred_at({0, y}, {640, 46}), .on_adjust = adjust});
        y += 52;
    }
    std::vector<Control> footer{{"Keys and buttons", opens<BindingsScreen>()}, {"Back", closes()}};
    if (!app_.screens.in_run() && page + 1 == page_count_)
        footer.push_back({"Erase all progress", [this] { ask_to_reset(); }});
    menu_.append(button_row(266, 260, std::move(footer)));
}

void OptionsScreen::ask_to_reset() {
    const auto reset = [this] {
        app_.modify_profile([&app = app_](Profile& profile) {
            app.toast = {"Erased. A copy of what there was is in " + profile.reset().string(), 8};
        });
        app_.screens.pop();
    };
    app_.screens.open<NoticeScreen>(
        "Erase all progress?",
        "Your achievements, unlocks, coins, keepsakes, history and suspended runs will all be forgotten.",
        std::vector<Control>{{"Keep them"}, {"Erase them", reset}});
}

void OptionsScreen::draw_contents(const UiContext& ui) const {
    Canvas& canvas = ui.canvas;
    draw_panel_background(canvas, Box::centred_at({0, -6}, {880, 630}));
    draw_heading(canvas, -280, "Options");
    for (int i = 0; i < menu_.size(); ++i) {
        const Control& control = menu_.controls[i];
        const Field* field = control.on_adjust ? rows_[i - page_count_] : nullptr;
        draw_button(canvas, control, i == menu_.focus, field != nullptr ? option_text(ui.settings, *field) : "");
        if (field != nullptr) draw_setting(canvas, ui.settings, *field, control.box);
        if (i == page_) underline_tab(canvas, control);
    }
}

} // namespace totality
