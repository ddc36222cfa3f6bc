#include "client/ui/mods_screen.h"

#include "client/palette.h"

#include <fmt/format.h>

namespace totality {
namespace {

constexpr int mods_per_page = 9;

void draw_mod(Canvas& canvas, const ModEntry& mod) {
    constexpr float left = 30;
    constexpr float right = 500;
    canvas.fitted_text(Font::heading, {(left + right) / 2, -206}, right - left,
                       fmt::format("{} {}", mod.info.name, mod.info.version), palette::parchment, Align::centre);
    canvas.fitted_text(Font::small, {(left + right) / 2, -176}, right - left, mod.folder.string(), palette::faded,
                       Align::centre);
    float y = canvas.paragraph(Font::body, {{left, -154}, {right, -20}}, mod.info.description, palette::parchment) + 12;
    const auto add_note = [&](const std::string& text, Color color) {
        y = canvas.paragraph(Font::small, {{left, y}, {right, 220}}, text, color) + 8;
    };
    if (!mod.info.dependencies.empty())
        add_note(fmt::format("Needs {}", fmt::join(mod.info.dependencies, ", ")), palette::gold);
    if (mod.from_command_line) add_note("It is on because the command line gave it", palette::gold);
    if (mod.enabled && mod.load_order == 0)
        add_note("It is not in the game. It loads once this is fixed; choose it to switch it off", palette::gold);
    else if (!mod.errors.empty())
        add_note("Its last working version stays until this is fixed", palette::gold);
    for (const std::string& error : mod.errors) add_note(error, palette::warning);
    for (const std::string& warning : mod.warnings) add_note(warning, palette::warning);
}

Color mod_state_color(const ModEntry& mod) {
    if (!mod.enabled) return palette::faded;
    return mod.load_order > 0 && mod.errors.empty() && mod.warnings.empty() ? palette::magic : palette::warning;
}

} // namespace

std::string mod_state_text(const ModEntry& mod) {
    if (mod.load_order > 0) return fmt::format("On  •  {}", mod.load_order);
    return mod.enabled ? "Failed" : "Off";
}

Panel mods_panel(ModList list) {
    const auto count = static_cast<int>(list.mods.size());
    const int pages = std::max((count + mods_per_page - 1) / mods_per_page, 1);
    list.page_index = (list.page_index + pages) % pages;
    Panel panel{.screen = Screen::mods, .on_back = UiAction::close, .is_grid = true};
    for (int i = list.page_index * mods_per_page; i < std::min(count, (list.page_index + 1) * mods_per_page); ++i)
        panel.controls.push_back(
            {.action = UiAction::toggle_mod,
             .box = Box::centred_at({-260, -206 + 48 * static_cast<float>(i % mods_per_page)}, {500, 42}),
             .subject = i,
             .locked = list.mods[i].from_command_line});
    std::vector<Control> footer{{"Back", UiAction::close}};
    if (pages > 1)
        footer = {{.label = "‹ Previous", .action = UiAction::open_mods, .subject = list.page_index - 1},
                  footer.front(),
                  {.label = "Next ›", .action = UiAction::open_mods, .subject = list.page_index + 1}};
    for (const Control& control : button_row(294, 220, footer)) panel.controls.push_back(control);
    panel.data = std::move(list);
    return panel;
}

void draw_mods(const UiContext& ui, const Panel& panel) {
    Canvas& canvas = ui.canvas;
    const auto& list = std::get<ModList>(panel.data);
    draw_panel_background(canvas, Box::centred_at({}, {1080, 680}));
    draw_heading(canvas, -292, "Mods");
    if (list.mods.empty()) canvas.text(Font::heading, {0, -30}, "There are none yet", palette::faded, Align::centre);
    canvas.fitted_text(Font::number, {0, 246}, 1000,
                       list.error.empty() ? "A mod is a folder. Put it in " + list.install_dir : list.error,
                       list.error.empty() ? palette::faded : palette::warning, Align::centre);
    for (int i = 0; i < std::ssize(panel.controls); ++i) {
        const Control& control = panel.controls[i];
        draw_button(canvas, control, i == panel.focus);
        if (control.action != UiAction::toggle_mod) continue;
        const ModEntry& mod = list.mods[control.subject];
        const float y = control.box.centre().y;
        canvas.fitted_text(Font::heading, {control.box.low.x + 26, y}, 360, mod.info.name,
                           mod.load_order > 0 ? palette::parchment : palette::faded, Align::left);
        canvas.text(Font::number, {control.box.high.x - 26, y}, mod_state_text(mod), mod_state_color(mod),
                    Align::right);
        if (i == panel.focus) draw_mod(canvas, mod);
    }
}

void draw_error_banner(Canvas& canvas, float from_top, std::string_view heading, std::span<const std::string> lines) {
    if (lines.empty()) return;
    constexpr std::size_t max_shown = 4;
    constexpr float width = 1000;
    const std::string text =
        fmt::format("{}{}", fmt::join(lines.first(std::min(lines.size(), max_shown)), "\n"),
                    lines.size() > max_shown ? fmt::format("\nand {} more", lines.size() - max_shown) : "");
    const float top = canvas.bounds().low.y + from_top;
    const Box box{{-width / 2, top}, {width / 2, top + canvas.height_of(Font::number, width, text) + 1}};
    canvas.set_opacity(1);
    canvas.fill(Box{box.low - Vec2{0, 26}, box.high}.grown(10), {palette::ink, 0.92F}, 6);
    canvas.text(Font::number, {0, top - 16}, heading, palette::parchment, Align::centre);
    canvas.paragraph(Font::number, box, text, palette::warning);
}

} // namespace totality
