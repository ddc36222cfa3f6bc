#include "game/screens/mods_screen.h"

#include "game/screens/content_reload.h"
#include "game/screens/notice_screen.h"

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

ModsScreen::ModsScreen(AppServices& app) : Screen(app, {.name = "mods", .survives_reload = true}) {
    menu_.is_grid = true;
    refresh();
}

void ModsScreen::refresh() {
    list_ = app_.library.list_mods(app_.settings());
    page_ = page_of(list_.mods.size(), mods_per_page, page_.index);
    std::vector<Control> rows;
    for (int row = 0; row < page_.size; ++row) {
        const ModEntry& mod = list_.mods[page_.first + row];
        rows.push_back({mod.info.name, [this, mod] { toggle(mod); },
                        Box::centred_at({-260, -206 + 48 * static_cast<float>(row)}, {500, 42}),
                        mod.from_command_line});
    }
    std::ranges::move(paged_footer(page_, {{"Back", closes()}}, [this](int index) { turn_to(index); }),
                      std::back_inserter(rows));
    menu_.replace_controls(std::move(rows));
}

void ModsScreen::turn_to(int page_index) {
    page_.index = page_index;
    menu_.focus = 0;
    age_ = 0;
    refresh();
}

void ModsScreen::toggle(const ModEntry& mod) {
    ModToggle result = app_.library.toggle_mod(mod, list_, app_.settings());
    if (!result.loaded)
        return app_.screens.open<NoticeScreen>(mod.enabled ? "It cannot be switched off" : "It cannot be switched on",
                                               fmt::format("{}", fmt::join(result.errors, "\n")));
    app_.user_data.change_settings([&](Settings& settings) { settings.mods = result.enabled; });
    reload_content(app_, std::move(*result.loaded));
}

void ModsScreen::draw_contents(const UiContext& ui) const {
    Canvas& canvas = ui.canvas;
    draw_panel_background(canvas, Box::centred_at({}, {1080, 680}));
    draw_heading(canvas, -292, "Mods");
    if (list_.mods.empty()) canvas.text(Font::heading, {0, -30}, "There are none yet", palette::faded, Align::centre);
    canvas.fitted_text(Font::number, {0, 246}, 1000,
                       list_.error.empty() ? "A mod is a folder. Put it in " + list_.install_dir : list_.error,
                       list_.error.empty() ? palette::faded : palette::warning, Align::centre);
    for (int row = 0; row < page_.size; ++row) {
        const ModEntry& mod = list_.mods[page_.first + row];
        const Box box = menu_.controls[row].box;
        draw_button(canvas, {.box = box}, row == menu_.focus);
        canvas.fitted_text(Font::heading, {box.low.x + 26, box.centre().y}, 360, mod.info.name,
                           mod.load_order > 0 ? palette::parchment : palette::faded, Align::left);
        canvas.text(Font::number, {box.high.x - 26, box.centre().y}, mod_state_text(mod), mod_state_color(mod),
                    Align::right);
        if (row == menu_.focus) draw_mod(canvas, mod);
    }
    draw_buttons(canvas, menu_, page_.size);
}

} // namespace totality
