#include "client/ui/mod_shelf.h"

#include "client/palette.h"

#include <fmt/format.h>

namespace totality {
namespace {

constexpr int mods_a_page = 9;

void draw_mod(Canvas& canvas, const ShelvedMod& mod) {
    constexpr float left = 30;
    constexpr float right = 500;
    canvas.fitted_text(Font::heading, {(left + right) / 2, -206}, right - left,
                       fmt::format("{} {}", mod.info.name, mod.info.version), palette::parchment, Align::centre);
    canvas.fitted_text(Font::small, {(left + right) / 2, -176}, right - left, mod.folder.string(), palette::faded,
                       Align::centre);
    float y =
        canvas.paragraph(Font::prose, {{left, -154}, {right, -20}}, mod.info.description, palette::parchment) + 12;
    const auto remark = [&](const std::string& words, Color color) {
        y = canvas.paragraph(Font::small, {{left, y}, {right, 220}}, words, color) + 8;
    };
    if (!mod.info.dependencies.empty())
        remark(fmt::format("Needs {}", fmt::join(mod.info.dependencies, ", ")), palette::gold);
    if (mod.given) remark("It is on because the command line gave it", palette::gold);
    if (mod.wanted && mod.place == 0)
        remark("It is not in the game. It loads once this is fixed; choose it to switch it off", palette::gold);
    else if (!mod.errors.empty())
        remark("Its last working version stays until this is fixed", palette::gold);
    for (const std::string& error : mod.errors) remark(error, palette::warning);
    for (const std::string& warning : mod.warnings) remark(warning, palette::warning);
}

Color color_of_state(const ShelvedMod& mod) {
    if (!mod.wanted) return palette::faded;
    return mod.place > 0 && mod.errors.empty() && mod.warnings.empty() ? palette::magic : palette::warning;
}

} // namespace

std::string state_text(const ShelvedMod& mod) {
    if (mod.place > 0) return fmt::format("On  •  {}", mod.place);
    return mod.wanted ? "Failed" : "Off";
}

Panel mods_panel(ModShelf shelf) {
    const auto count = static_cast<int>(shelf.mods.size());
    const int pages = std::max((count + mods_a_page - 1) / mods_a_page, 1);
    shelf.page = (shelf.page + pages) % pages;
    Panel panel{.screen = Screen::mods, .on_back = Intent::close, .is_grid = true};
    for (int i = shelf.page * mods_a_page; i < std::min(count, (shelf.page + 1) * mods_a_page); ++i)
        panel.controls.push_back({.intent = Intent::switch_mod,
                                  .box = Box::about({-260, -206 + 48 * static_cast<float>(i % mods_a_page)}, {500, 42}),
                                  .subject = i,
                                  .locked = shelf.mods[i].given});
    std::vector<Control> foot{{"Back", Intent::close}};
    if (pages > 1)
        foot = {{.label = "‹ Previous", .intent = Intent::open_mods, .subject = shelf.page - 1},
                foot.front(),
                {.label = "Next ›", .intent = Intent::open_mods, .subject = shelf.page + 1}};
    for (const Control& control : button_row(294, 220, foot)) panel.controls.push_back(control);
    panel.matter = std::move(shelf);
    return panel;
}

void draw_mods(const Page& page, const Panel& panel) {
    Canvas& canvas = page.canvas;
    const auto& shelf = std::get<ModShelf>(panel.matter);
    draw_plate(canvas, Box::about({}, {1080, 680}));
    draw_heading(canvas, -292, "Mods");
    if (shelf.mods.empty()) canvas.text(Font::heading, {0, -30}, "There are none yet", palette::faded, Align::centre);
    canvas.fitted_text(Font::figure, {0, 246}, 1000,
                       shelf.error.empty() ? "A mod is a folder. Put it in " + shelf.home : shelf.error,
                       shelf.error.empty() ? palette::faded : palette::warning, Align::centre);
    for (int i = 0; i < std::ssize(panel.controls); ++i) {
        const Control& control = panel.controls[i];
        draw_button(canvas, control, i == panel.focus);
        if (control.intent != Intent::switch_mod) continue;
        const ShelvedMod& mod = shelf.mods[control.subject];
        const float y = control.box.centre().y;
        canvas.fitted_text(Font::heading, {control.box.low.x + 26, y}, 360, mod.info.name,
                           mod.place > 0 ? palette::parchment : palette::faded, Align::left);
        canvas.text(Font::figure, {control.box.high.x - 26, y}, state_text(mod), color_of_state(mod), Align::right);
        if (i == panel.focus) draw_mod(canvas, mod);
    }
}

void draw_problems(Canvas& canvas, float from_top, std::string_view heading, std::span<const std::string> lines) {
    if (lines.empty()) return;
    constexpr std::size_t most_shown = 4;
    constexpr float width = 1000;
    const std::string words =
        fmt::format("{}{}", fmt::join(lines.first(std::min(lines.size(), most_shown)), "\n"),
                    lines.size() > most_shown ? fmt::format("\nand {} more", lines.size() - most_shown) : "");
    const float top = canvas.whole().low.y + from_top;
    const Box box{{-width / 2, top}, {width / 2, top + canvas.height_of(Font::figure, width, words) + 1}};
    canvas.fade(1);
    canvas.fill(Box{box.low - Vec2{0, 26}, box.high}.grown(10), {palette::ink, 0.92F}, 6);
    canvas.text(Font::figure, {0, top - 16}, heading, palette::parchment, Align::centre);
    canvas.paragraph(Font::figure, box, words, palette::warning);
}

} // namespace totality
