#include "client/ui/screens.h"

#include "client/input/devices.h"
#include "client/palette.h"
#include "client/ui/cards.h"

#include <fmt/core.h>

namespace totality {
namespace {

constexpr float title_column = -290;

std::string value_of(Intent intent, const Settings& settings) {
    switch (intent) {
        case Intent::camera: return settings.camera == CameraKind::overhead ? "Overhead" : "Over the shoulder";
        case Intent::projection: return settings.orthographic ? "Flat" : "Perspective";
        case Intent::volume: return fmt::format("{}%", 100 * settings.volume / Settings::loudest);
        case Intent::shake: return settings.shake ? "On" : "Off";
        case Intent::numbers: return settings.numbers ? "On" : "Off";
        default: return {};
    }
}

std::vector<Control> column(Vec2 first, float width, std::vector<Control> controls) {
    constexpr float pitch = 50;
    for (Control& control : controls) {
        control.box = Box::about(first, {width, pitch - 6});
        control.adjustable = !value_of(control.intent, {}).empty();
        first.y += pitch;
    }
    return controls;
}

void draw_heading(Canvas& canvas, float y, std::string_view words) {
    canvas.text(Font::banner, {0, y}, words, palette::parchment, Align::centre);
    draw_rule(canvas, {0, y + 36}, 420);
}

void draw_title(Canvas& canvas) {
    const auto [low, high] = canvas.whole();
    canvas.blend_across({low, {160, high.y}}, {palette::ink, 0.95F}, {palette::ink, 0});
    canvas.shadowed_text(Font::logo, {title_column, -150}, "TOTALITY", palette::parchment, Align::centre);
    draw_rule(canvas, {title_column, -84}, 520);
    canvas.shadowed_text(Font::heading, {title_column, -52}, "Hold out until the moon covers the sun",
                         palette::parchment, Align::centre);
}

void draw_pause(const Page& page) {
    Canvas& canvas = page.canvas;
    draw_plate(canvas, Box::about({}, {760, 420}));
    draw_heading(canvas, -158, "Paused");
    const std::array<std::pair<const char*, std::string>, 5> controls{{{"Walk", movement_keys() + " or arrows"},
                                                                       {"Aim and cast", "Mouse, left button"},
                                                                       {"Dash", "Space or right button"},
                                                                       {"Camera", camera_key() + " or Tab"},
                                                                       {"Full screen", "F11"}}};
    float y = -62;
    for (const auto& [action, keys] : controls) {
        canvas.text(Font::prose, {20, y}, action, palette::parchment);
        canvas.text(Font::figure, {330, y}, keys, palette::gold, Align::right);
        y += 42;
    }
}

void draw_tally(const Page& page, float y) {
    const View& view = page.view();
    const std::array<std::pair<const char*, std::string>, 4> tally{
        {{"Time", clock_text(view.now)},
         {"Level", count_text(view.level)},
         {"Slain", count_text(static_cast<double>(view.kills))},
         {"Score", count_text(static_cast<double>(view.score))}}};
    float x = -240;
    for (const auto& [label, figure] : tally) {
        page.canvas.text(Font::large_figure, {x, y}, figure, palette::parchment, Align::centre);
        page.canvas.text(Font::prose, {x, y + 26}, label, palette::faded, Align::centre);
        x += 160;
    }
}

void draw_results(const Page& page) {
    Canvas& canvas = page.canvas;
    const PlayerView& self = page.self();
    const bool won = page.view().outcome == Outcome::victory;
    draw_plate(canvas, Box::about({}, {760, 600}));
    draw_heading(canvas, -248, won ? "The sun returns" : "The light goes out");
    const std::string cause = won || !self.last_attacker ? page.stage.name
                                                         : fmt::format("{}. Slain by: {}", page.stage.name,
                                                                       page.content.enemies[self.last_attacker].name);
    canvas.fitted_text(Font::prose, {0, -188}, 680, cause, palette::gold, Align::centre);
    draw_tally(page, -134);

    const double most = std::max(std::ranges::max(self.weapons, {}, &WeaponView::damage_dealt).damage_dealt, 1.0);
    const float pitch = std::min(210 / static_cast<float>(self.weapons.size()), 48.0F);
    canvas.text(Font::small, {320, -62}, "DAMAGE DEALT", palette::faded, Align::right);
    float y = -30;
    for (const WeaponView& held : self.weapons) {
        const WeaponDef& def = page.content.weapons[held.kind];
        canvas.icon(page.icons.of(def.model), Box::about({-304, y}, {pitch - 6, pitch - 6}));
        canvas.fitted_text(Font::prose, {-270, y}, 170, def.name, palette::parchment, Align::left);
        canvas.text(Font::small, {-40, y}, fmt::format("Level {}", held.level), palette::faded, Align::right);
        draw_bar(canvas, {{-20, y - 4}, {220, y + 4}}, static_cast<float>(held.damage_dealt / most), palette::gold);
        canvas.text(Font::figure, {320, y}, count_text(held.damage_dealt), palette::parchment, Align::right);
        y += pitch;
    }
}

} // namespace

Panel title_panel() {
    return {Screen::title, false,
            column({title_column, 60}, 300,
                   {{"Begin", Intent::start}, {"Options", Intent::open_options}, {"Quit", Intent::quit}})};
}

Panel hud_panel() {
    return {.screen = Screen::hud, .on_back = Intent::pause};
}

Panel cards_panel(std::size_t cards) {
    Panel panel{.screen = Screen::cards, .holds_pause = true, .on_back = Intent::pause, .deaf_for = 0.25F};
    for (std::size_t i = 0; i < cards; ++i) panel.controls.push_back({"", Intent::choose, card_box(i, cards)});
    return panel;
}

Panel pause_panel() {
    return {Screen::pause, true,
            column({-190, -52}, 300,
                   {{"Resume", Intent::close},
                    {"Options", Intent::open_options},
                    {"Abandon the run", Intent::to_title},
                    {"Quit", Intent::quit}}),
            Intent::close};
}

Panel options_panel() {
    return {Screen::options, false,
            column({0, -90}, 480,
                   {{"Camera", Intent::camera},
                    {"Overhead view", Intent::projection},
                    {"Volume", Intent::volume},
                    {"Screen shake", Intent::shake},
                    {"Damage numbers", Intent::numbers},
                    {"Back", Intent::close}}),
            Intent::close};
}

Panel results_panel() {
    return {.screen = Screen::results,
            .holds_pause = true,
            .controls = {{"Play again", Intent::start, Box::about({-150, 248}, {260, 44})},
                         {"Title", Intent::to_title, Box::about({150, 248}, {260, 44})}},
            .on_back = Intent::to_title,
            .deaf_for = 0.4F};
}

void draw_panel(const Page& page, const Panel& panel) {
    if (panel.screen == Screen::hud) return;
    Canvas& canvas = page.canvas;
    if (panel.screen != Screen::title) canvas.fill(canvas.whole(), {palette::ink, 0.5F});
    canvas.fade(smoothstep(-0.05F, 0.15F, panel.age));
    switch (panel.screen) {
        case Screen::hud: break;
        case Screen::cards: return draw_cards(page, panel);
        case Screen::title: draw_title(canvas); break;
        case Screen::pause: draw_pause(page); break;
        case Screen::results: draw_results(page); break;
        case Screen::options:
            draw_plate(canvas, Box::about({}, {580, 460}));
            draw_heading(canvas, -178, "Options");
            break;
    }
    for (int i = 0; i < std::ssize(panel.controls); ++i)
        draw_button(canvas, panel.controls[i], i == panel.focus, value_of(panel.controls[i].intent, page.settings));
}

} // namespace totality
