#include "game/screens/files_screen.h"

#include "game/screens/file_actions.h"
#include "game/screens/file_picker_screen.h"
#include "platform/host.h"

namespace totality {

FilesScreen::FilesScreen(AppServices& app) : Screen(app, {.name = "files"}) {
    lay_out();
}

void FilesScreen::lay_out() {
    const auto picks = [this](FileKind kind) { return [this, kind] { pick_file(app_, kind); }; };
    const FileListing earlier{
        .folder = app_.user_data.paths().profile, .extension = ".db", .is_earlier_profiles = true};
    std::vector<Control> buttons{{tr("Export your profile"), [this] { export_profile(app_); }},
                                 {tr("Import a profile"), picks(FileKind::profile)},
                                 {tr("Earlier profiles"), opens<FilePickerScreen>(earlier)},
                                 {tr("Open a replay"), picks(FileKind::replay)},
                                 {tr("Add a mod"), picks(FileKind::mod)}};
    if (!shape().is_compact()) {
        text_ = {{-30, -140}, {400, 200}};
        buttons.push_back(back_button());
        return menu_.replace_controls(button_column({-250, -120}, 340, buttons));
    }
    Box area = compact_area(shape());
    area.cut_top(touch_row + 8);
    Box left = shape().is_portrait() ? area : area.cut_left(0.4F * area.size().x);
    menu_.replace_controls(joined_controls({button_grid(left, 1, buttons), {back_button()}}));
    text_ = (shape().is_portrait() ? left : area).grown(-16);
}

void FilesScreen::draw_contents(const UiContext& ui) const {
    if (shape().is_compact()) {
        draw_compact_heading(ui.canvas, tr("Files"));
    } else {
        draw_panel_background(ui.canvas, Box::centred_at({}, {900, 520}));
        draw_heading(ui.canvas, -204, tr("Files"));
    }
    TextColumn text{ui.canvas, text_};
    text.add(Font::body,
             tr("Your profile holds your progress and your suspended runs. Export it to keep a copy, or to play on "
                "another machine."),
             ui.theme().text);
    if (host().page != nullptr)
        text.add(Font::body, tr("It is stored only in this browser, and clearing the site's data erases it."),
                 ui.theme().accent);
    text.add(Font::body,
             tr("To save a replay, watch it from Records and choose Save. A mod is a zip file. You can also drop any "
                "of these files on the title screen."),
             ui.theme().faded);
    draw_buttons(ui.canvas, menu_);
}

} // namespace totality
