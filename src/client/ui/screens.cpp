#include "client/ui/screens.h"

#include "client/input/devices.h"
#include "client/palette.h"
#include "client/ui/build.h"
#include "client/ui/characters.h"
#include "client/ui/offers.h"
#include "content/build.h"

#include "client/ui/objective.h"
#include "client/ui/stages.h"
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
    draw_plate(canvas, Box::about({}, {1080, 620}));
    draw_heading(canvas, -258, "Paused");
    draw_stats(page, {{-130, -196}, {514, 284}});
    canvas.line({-164, -190}, {-164, 280}, {palette::gold, 0.3F});
    const std::array<std::pair<std::string, std::string>, 6> controls{
        {{"Walk", movement_keys() + " or arrows"},
         {"Aim and attack", "Mouse, left button"},
         {page.content.characters[page.self().character].ability.name, "Space or right button"},
         {"Throw a potion", potion_key() + " or middle button"},
         {"Camera", camera_key() + " or Tab"},
         {"Full screen", "F11"}}};
    float y = 118;
    for (const auto& [action, keys] : controls) {
        canvas.fitted_text(Font::prose, {-506, y}, 140, action, palette::parchment, Align::left);
        canvas.text(Font::figure, {-196, y}, keys, palette::gold, Align::right);
        y += 31;
    }
}

void draw_tally(const Page& page, float y) {
    const View& view = page.view();
    const std::array<std::pair<const char*, std::string>, 6> tally{
        {{"Time", clock_text(view.now)},
         {"Level", count_text(view.level)},
         {"Slain", count_text(static_cast<double>(view.kills))},
         {"Shrines", count_text(view.captures)},
         {"Coins", count_text(static_cast<double>(view.coins))},
         {"Score", count_text(static_cast<double>(view.score))}}};
    float x = -400;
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
    const bool slain = self.health <= 0;
    draw_plate(canvas, Box::about({}, {1080, 680}));
    draw_heading(canvas, -292, won ? page.stage.victory : slain ? "The light goes out" : "The Ember is lost");
    const std::string_view killer = self.last_attacker ? std::string_view{page.content.enemies[self.last_attacker].name}
                                                       : label_of(page.content, self.last_cause).name;
    std::string cause = fmt::format("{}. {}", page.content.characters[self.character].name, page.stage.name);
    if (const std::string progress = progress_text(page); !progress.empty()) cause += ". " + progress;
    if (slain && !killer.empty()) cause += fmt::format(". Slain by: {}", killer);
    canvas.fitted_text(Font::prose, {0, -234}, 900, cause, palette::gold, Align::centre);
    draw_tally(page, -188);
    canvas.text(Font::small, {0, -118}, "DAMAGE DEALT", palette::faded, Align::centre);
    draw_damage(page, {{-500, -102}, {500, 256}});
}

} // namespace

Panel title_panel() {
    return {Screen::title, false,
            column({title_column, 60}, 300,
                   {{"Begin", Intent::open_stages}, {"Options", Intent::open_options}, {"Quit", Intent::quit}})};
}

Panel hud_panel() {
    return {.screen = Screen::hud, .on_back = Intent::pause};
}

Panel pause_panel() {
    return {Screen::pause, true,
            column({-352, -166}, 300,
                   {{"Resume", Intent::close},
                    {"Your build", Intent::open_build},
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

Panel results_panel(bool may_go_on) {
    Panel panel{.screen = Screen::results,
                .holds_pause = true,
                .controls = {{"Play again", Intent::start}, {"Title", Intent::to_title}},
                .on_back = Intent::to_title,
                .deaf_for = 0.4F};
    if (may_go_on) panel.controls.insert(panel.controls.begin() + 1, {"Go on, endlessly", Intent::go_on});
    float x = -150 * static_cast<float>(panel.controls.size() - 1);
    for (Control& control : panel.controls) {
        control.box = Box::about({x, 294}, {270, 44});
        x += 300;
    }
    return panel;
}

void draw_panel(const Page& page, const Panel& panel) {
    if (panel.screen == Screen::hud) return;
    Canvas& canvas = page.canvas;
    if (panel.screen != Screen::title) canvas.fill(canvas.whole(), {palette::ink, 0.5F});
    canvas.fade(smoothstep(-0.05F, 0.15F, panel.age));
    switch (panel.screen) {
        case Screen::hud: break;
        case Screen::cards: return draw_cards(page, panel);
        case Screen::chest: return draw_chest(page, panel);
        case Screen::stages: return draw_stages(page, panel);
        case Screen::characters: return draw_characters(page, panel);
        case Screen::build: return draw_build(page, panel);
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
