#include "game/screens/options_screen.h"

#include "core/match.h"
#include "game/screens/bindings_screen.h"
#include "game/screens/notice_screen.h"
#include "platform/host.h"
#include "schema/describe.h"

namespace totality {

template const Type& type_of<Settings>();

namespace {

constexpr int percent_step = 10;

std::span<const Field> option_rows() {
    return std::get<shape::Record>(type_of<Settings>().shape).fields;
}

/// The spelling of an enum's value in the settings file, and its label.
constexpr std::pair<std::string_view, std::string_view> choice_labels[] = {
    {"low", translatable_in("option's value", "Low")},
    {"medium", translatable_in("option's value", "Medium")},
    {"high", translatable_in("option's value", "High")},
    {"automatic", translatable_in("option's value", "Automatic")},
    {"none", translatable_in("option's value", "None")},
    {"overhead", translatable_in("option's value", "Overhead")},
    {"shoulder", translatable_in("option's value", "Shoulder")},
    {"one_stick", translatable_in("option's value", "One stick")},
    {"twin_sticks", translatable_in("option's value", "Twin sticks")},
    {"tap_to_move", translatable_in("option's value", "Tap to move")}};

bool is_language(const Field& field) {
    return field.key == "language";
}

std::string option_text(const AppServices& app, const Field& field) {
    const Translator& tr = app.tr;
    const void* value = field.in(&app.settings());
    if (is_language(field)) return language_name(app.localisation.wanted(app.settings().language));
    return match(
        field.type().shape, [](const auto&) { return std::string{}; },
        [&](shape::Boolean) {
            return *static_cast<const bool*>(value) ? tr.in("option's value", "On") : tr.in("option's value", "Off");
        },
        [&](const shape::Integer& integer) { return tr.percent(std::to_string(integer.get(value))); },
        [&](const shape::Enum& choice) {
            const std::string_view name = choice.names[choice.index.get(value)];
            const auto* label = std::ranges::find(choice_labels, name, [](const auto& row) { return row.first; });
            return label == std::end(choice_labels) ? std::string{name} : tr.in("option's value", label->second);
        });
}

/// Coming back to the system's language follows the system again.
void step_language(AppServices& app, int step) {
    Localisation& localisation = app.localisation;
    const std::vector<std::string>& codes = localisation.languages();
    const auto now = std::ranges::find(codes, localisation.wanted(app.settings().language)) - codes.begin();
    const std::string& next = codes[(now + (step < 0 ? std::ssize(codes) - 1 : 1)) % std::ssize(codes)];
    localisation.forget_flag();
    app.user_data.change_settings(
        [&](Settings& settings) { settings.language = next == localisation.system_language() ? "" : next; });
}

/// Draws a slider or a toggle beside the value's text.
void draw_setting(Canvas& canvas, const Settings& settings, const Field& field, Box box) {
    const void* value = field.in(&settings);
    const Vec2 end{box.high.x - 130, box.centre().y};
    match(
        field.type().shape, [](const auto&) {},
        [&](shape::Boolean) {
            const bool is_on = *static_cast<const bool*>(value);
            canvas.fill({end - Vec2{42, 9}, end + Vec2{0, 9}}, {canvas.theme().accent, is_on ? 0.55F : 0.14F}, 9);
            canvas.disc(end - Vec2{is_on ? 9.0F : 33.0F, 0}, 7, is_on ? canvas.theme().text : canvas.theme().faded);
        },
        [&](const shape::Integer& integer) {
            const auto fraction = static_cast<float>((static_cast<double>(integer.get(value)) - field.meta.min) /
                                                     (field.meta.max - field.meta.min));
            draw_bar(canvas, {end - Vec2{150, 2}, end + Vec2{0, 2}}, fraction, canvas.theme().accent);
            canvas.disc(end - Vec2{150 * (1 - fraction), 0}, 7, canvas.theme().text);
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

/// The part of a compact row that has the value, between two arrows. Each half of it steps one way.
constexpr float compact_value_width = 190;

void draw_compact_option(Canvas& canvas, const Control& control, bool focused, const std::string& value, bool is_off,
                         bool has_arrows) {
    Box box = control.box;
    draw_button(canvas, {.box = box}, focused);
    const Box right = box.cut_right(has_arrows ? compact_value_width : 90);
    canvas.fitted_text(Font::heading, {box.low.x + 20, box.centre().y}, box.size().x - 24, control.label,
                       canvas.theme().text, Align::left);
    canvas.fitted_text(Font::number, right.centre(), has_arrows ? compact_value_width - 70 : 76, value,
                       is_off ? canvas.theme().faded : canvas.theme().highlight, Align::centre);
    for (const float side : {-1.0F, 1.0F}) {
        const Vec2 tip = right.centre() + Vec2{side * (compact_value_width / 2 - 16), 0};
        if (has_arrows)
            canvas.triangle(tip, tip - Vec2{side * 12, 9}, tip - Vec2{side * 12, -9}, canvas.theme().accent);
    }
}

/// A click just left of the value's middle is on its left arrow.
int option_step(const Adjustment& adjustment, bool is_compact, float row_width) {
    const float from_right = (1 - adjustment.click_fraction.value_or(0)) * row_width;
    if (from_right > (is_compact ? compact_value_width : 256)) return adjustment.step;
    return from_right > (is_compact ? compact_value_width / 2 : 77) ? -1 : 1;
}

/// A browser paces frames itself, and SDL gives it no rumble.
bool has_effect_here(const Field& field, const AppServices& app) {
    const RulesDef& rules = app.content().rules();
    if (is_language(field)) return app.localisation.languages().size() > 1;
    if (rules.theme.is_flat() &&
        std::ranges::count(names("camera", "orthographic", "look_speed", "invert_look"), field.key) > 0)
        return false;
    if (field.key == "assist" && !rules.assist) return false;
    if (host().page == nullptr) return true;
    return field.key == "full_screen" ? host().page->supports_full_screen()
                                      : field.key != "vsync" && field.key != "rumble";
}

} // namespace

OptionsScreen::OptionsScreen(AppServices& app) : Screen(app, {.name = "options"}) {
    menu_.is_grid = true;
    show_page(0);
}

void OptionsScreen::show_page(int page) {
    page_ = menu_.focus = page;
    lay_out();
}

void OptionsScreen::lay_out() {
    std::vector<Control> tabs;
    rows_.clear();
    for (const Field& field : option_rows()) {
        if (!field.meta.group.empty()) {
            const MenuAction show = [this, tab = static_cast<int>(tabs.size())] { show_page(tab); };
            tabs.push_back({.label = tr.in("page of options", field.meta.group), .on_press = show, .on_focus = show});
        }
        if (std::ssize(tabs) == page_ + 1 && !field.meta.help.empty() && has_effect_here(field, app_))
            rows_.push_back(&field);
    }
    page_count_ = static_cast<int>(tabs.size());

    std::vector<Control> rows;
    for (const Field* field : rows_) {
        const auto adjust = [this, field](const Adjustment& adjustment) {
            const int step = option_step(adjustment, shape().is_compact(), menu_.controls[menu_.focus].box.size().x);
            if (is_language(*field)) return step_language(app_, step);
            app_.user_data.change_settings([&](Settings& settings) { adjust_option(settings, *field, step); });
        };
        rows.push_back({.label = tr.in("option", field->meta.help),
                        .box = Box::centred_at({0, -142 + 48 * static_cast<float>(rows.size())}, {640, 44}),
                        .on_adjust = adjust});
    }
    std::vector<Control> footer{{tr("Keys and buttons"), opens<BindingsScreen>()}};
    if (!shape().is_compact()) footer.push_back({tr("Back"), closes()});
    if (!app_.screens.in_run() && page_ + 1 == page_count_)
        footer.push_back({tr("Erase all progress"), [this] { ask_to_reset(); }});

    if (shape().is_compact()) {
        Box area = compact_area(shape());
        Box header = area.cut_top(touch_row);
        header.low.x = back_box(shape()).high.x + 16;
        tabs = shape().is_portrait() ? button_grid(area, 3, tabs) : button_grid(header, page_count_, tabs);
        area.cut_top(12);
        rows = button_grid(area, shape().is_portrait() ? 1 : 2, rows);
        area.cut_top(12);
        footer = button_grid(area, 2, footer);
        footer.push_back(back_button());
    } else {
        tabs = button_row(-206, 154, tabs);
        footer = button_row(266, 260, footer);
    }
    menu_.replace_controls(joined_controls({tabs, rows, footer}));
}

void OptionsScreen::ask_to_reset() {
    const auto reset = [this] {
        app_.modify_profile([&app = app_](Profile& profile) {
            profile.reset();
            app.toast = {app.tr("Erased. A copy of what there was is under Files, in Earlier profiles"), 8};
        });
        app_.screens.pop();
    };
    app_.screens.open<NoticeScreen>(
        tr("Erase all progress?"),
        tr("All that you have earned and bought, your history and your suspended runs will be forgotten."),
        std::vector<Control>{{tr("Keep them")}, {tr("Erase them"), reset}});
}

void OptionsScreen::draw_contents(const UiContext& ui) const {
    Canvas& canvas = ui.canvas;
    if (shape().is_portrait()) draw_compact_heading(canvas, tr("Options"));
    if (!shape().is_compact()) {
        draw_panel_background(canvas, Box::centred_at({0, -6}, {880, 630}));
        draw_heading(canvas, -280, tr("Options"));
    }
    for (int i = 0; i < menu_.size(); ++i) {
        const Control& control = menu_.controls[i];
        const Field* field = control.on_adjust ? rows_[i - page_count_] : nullptr;
        if (field != nullptr && shape().is_compact()) {
            const bool is_switch = std::holds_alternative<shape::Boolean>(field->type().shape);
            draw_compact_option(canvas, control, i == menu_.focus, option_text(app_, *field),
                                is_switch && !*static_cast<const bool*>(field->in(&ui.settings)), !is_switch);
            continue;
        }
        draw_button(canvas, control, i == menu_.focus, field != nullptr ? option_text(app_, *field) : "");
        if (field != nullptr) draw_setting(canvas, ui.settings, *field, control.box);
        if (i == page_) underline_tab(canvas, control);
    }
}

} // namespace totality
