#include "game/screens/mods_screen.h"

#include "content/loading/zipped_mod.h"
#include "game/screens/content_reload.h"
#include "game/screens/file_actions.h"
#include "game/screens/notice_screen.h"
#include "platform/host.h"

#include <fmt/format.h>

namespace totality {
namespace {

void draw_mod(Canvas& canvas, const Translator& tr, const ModEntry& mod, Box area) {
    canvas.fitted_text(Font::heading, area.cut_top(40).centre(), area.size().x,
                       fmt::format("{} {}", mod.info.name, mod.info.version), canvas.theme().text, Align::centre);
    canvas.fitted_text(Font::small, area.cut_top(32).centre(), area.size().x,
                       (host().page != nullptr ? mod.folder.filename() : mod.folder).string(), canvas.theme().faded,
                       Align::centre);
    if (canvas.shape().is_compact()) area.high.y += 1000; // it scrolls
    // The picture is left out when errors need its space.
    if (mod.errors.empty() && canvas.picture(mod.picture, Box{area}.cut_top(120))) area.cut_top(128);
    area.low.y = 12 + canvas.paragraph(Font::body, Box{area}.cut_top(134), mod.info.description, canvas.theme().text);
    const auto add_note = [&](const std::string& text, Color color) {
        if (!text.empty()) area.low.y = canvas.paragraph(Font::small, area, text, color) + 8;
    };
    add_note(tr.sentences(mod.info.author.empty() ? "" : tr("By {author}.", {{"author", mod.info.author}}),
                          mod.info.license.empty() ? "" : tr("Licence: {licence}", {{"licence", mod.info.license}})),
             canvas.theme().faded);
    add_note(mod.info.link, canvas.theme().faded);
    for (const auto& [name, version] : mod.info.dependencies)
        add_note(version.empty() ? tr("Needs {mod}", {{"mod", name}})
                                 : tr("Needs {mod} {version}", {{"mod", name}, {"version", version}}),
                 canvas.theme().accent);
    if (mod.info.standalone)
        add_note(tr("It is a whole game, and not an addition to this one"), canvas.theme().warning);
    if (mod.from_command_line) add_note(tr("It is on because the command line gave it"), canvas.theme().accent);
    if (mod.enabled && mod.load_order == 0)
        add_note(tr("It is not in the game. It loads once this is fixed; choose it to switch it off"),
                 canvas.theme().accent);
    else if (!mod.errors.empty())
        add_note(tr("Its last working version stays until this is fixed"), canvas.theme().accent);
    for (const std::string& error : mod.errors) add_note(error, canvas.theme().warning);
    for (const std::string& warning : mod.warnings) add_note(warning, canvas.theme().warning);
}

Color mod_state_color(const ModEntry& mod, const ThemeDef& theme) {
    if (!mod.enabled) return theme.faded;
    return mod.load_order > 0 && mod.errors.empty() && mod.warnings.empty() ? theme.highlight : theme.warning;
}

} // namespace

std::string mod_state_text(const Translator& tr, const ModEntry& mod) {
    // TRANSLATORS: {position} is its place in the order in which mods are loaded. Keep it short.
    if (mod.load_order > 0) return tr.in("state of a mod", "On  •  {position}", {{"position", mod.load_order}});
    return mod.enabled ? tr.in("state of a mod", "Failed") : tr.in("state of a mod", "Off");
}

ModsScreen::ModsScreen(AppServices& app, std::filesystem::path added)
    : Screen(app, {.name = "mods", .survives_reload = true}), added_(std::move(added)) {
    menu_.is_grid = true;
    refresh();
}

void ModsScreen::update(const Input& /*input*/, float /*seconds*/) {
    if (added_.empty()) return;
    const auto mod = std::ranges::find(list_.mods, std::exchange(added_, {}), &ModEntry::folder);
    if (mod == list_.mods.end()) return;
    const auto index = static_cast<int>(mod - list_.mods.begin());
    page_.index = index / mods_per_page_;
    menu_.focus = index % mods_per_page_;
    lay_out();
    if (mod->enabled)
        reload_content(app_, app_.library.reload()); // its zip may have been replaced
    else
        toggle(ModEntry{*mod});
}

void ModsScreen::refresh() {
    list_ = app_.library.list_mods(app_.settings(), added_);
    lay_out();
}

void ModsScreen::lay_out() {
    const bool is_compact = shape().is_compact();
    Box area = compact_area(shape());
    area.cut_top(touch_row);
    layout_ = is_compact ? compact_list_layout(shape(), area)
                         : ListLayout{.list = {{-510, -228}, {0, 206}}, .details = {{30, -226}, {500, 220}}};
    const float row_height = is_compact ? touch_row : 48;
    mods_per_page_ = static_cast<int>(layout_.list.size().y / row_height);
    page_ = page_of(list_.mods.size(), mods_per_page_, page_.index);
    std::vector<Control> rows;
    std::vector<Control> removals;
    for (int row = 0; row < page_.size; ++row) {
        const ModEntry& mod = list_.mods[page_.first + row];
        Box box = grid_cell(layout_.list, 1, row_height, row);
        // Only a zip that the game copied is the game's to delete.
        if (is_zipped_mod(mod.folder) && mod.folder.parent_path() == canonical_folder(app_.library.install_folder())) {
            removals.push_back(
                {tr.in("mod", "Remove"), [this, mod] { ask_to_remove(mod); }, box.cut_right(104), mod.enabled});
            box.cut_right(grid_gap);
        }
        rows.push_back({.label = mod.info.name,
                        .on_press = [this, mod] { toggle(mod); },
                        .box = box,
                        .locked = mod.from_command_line,
                        .previews = is_compact});
    }
    const Control add{tr("Add a mod"), [this] { pick_file(app_, FileKind::mod); }};
    menu_.replace_controls(joined_controls(
        {rows, removals, paged_footer(page_, {add}, layout_.footer, [this](int index) { turn_to(index); })}));
}

void ModsScreen::ask_to_remove(const ModEntry& mod) {
    const auto remove = [this, zip = mod.folder] {
        app_.screens.pop();
        remove_file(zip);
        refresh();
    };
    app_.screens.open<NoticeScreen>(
        tr("Remove the mod?"),
        tr("The game's copy of {file} will be deleted.", {{"file", mod.folder.filename().string()}}),
        std::vector<Control>{{tr("Keep it")}, {tr("Remove it"), remove}});
}

void ModsScreen::turn_to(int page_index) {
    page_.index = page_index;
    menu_.focus = 0;
    age_ = 0;
    lay_out();
}

void ModsScreen::toggle(const ModEntry& mod) {
    ModToggle result = app_.library.toggle_mod(mod, list_, app_.settings());
    if (!result.loaded)
        return app_.screens.open<NoticeScreen>(mod.enabled ? tr("It cannot be switched off")
                                                           : tr("It cannot be switched on"),
                                               fmt::format("{}", fmt::join(result.errors, "\n")));
    app_.user_data.change_settings([&](Settings& settings) { settings.mods = result.enabled; });
    reload_content(app_, std::move(*result.loaded));
}

void ModsScreen::draw_contents(const UiContext& ui) const {
    Canvas& canvas = ui.canvas;
    std::string advice = tr("A mod is a zip file. Add it, or drop it here");
    if (host().page == nullptr)
        advice = tr("A mod is a zip or a folder. Drop it here, or put it in {folder}",
                    {{"folder", app_.library.install_folder().string()}});
    const std::string& note = list_.error.empty() ? advice : list_.error;
    const Color note_color = list_.error.empty() ? canvas.theme().faded : canvas.theme().warning;
    if (shape().is_compact()) {
        draw_compact_heading(canvas, tr("Mods"));
        if (menu_.focus >= page_.size) TextColumn{canvas, layout_.details}.add(Font::number, note, note_color);
    } else {
        draw_panel_background(canvas, Box::centred_at({}, {1080, 680}));
        draw_heading(canvas, -292, tr("Mods"));
        canvas.fitted_text(Font::number, {0, 246}, 1000, note, note_color, Align::centre);
    }
    if (list_.mods.empty())
        canvas.fitted_text(Font::heading, shape().is_compact() ? layout_.list.centre() : Vec2{0, -30},
                           layout_.list.size().x, tr.in("mods", "There are none yet"), canvas.theme().faded,
                           Align::centre);
    for (int row = 0; row < page_.size; ++row) {
        const ModEntry& mod = list_.mods[page_.first + row];
        const Box box = menu_.controls[row].box;
        draw_button(canvas, {.box = box}, row == menu_.focus);
        canvas.fitted_text(Font::heading, {box.low.x + 26, box.centre().y}, box.size().x - 140, mod.info.name,
                           mod.load_order > 0 ? canvas.theme().text : canvas.theme().faded, Align::left);
        canvas.fitted_text(Font::number, {box.high.x - 26, box.centre().y}, 84, mod_state_text(tr, mod),
                           mod_state_color(mod, ui.theme()), Align::right);
        if (row == menu_.focus) draw_mod(canvas, tr, mod, layout_.details);
    }
    draw_buttons(canvas, menu_, page_.size);
}

} // namespace totality
