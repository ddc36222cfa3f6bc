#include "game/screens/file_picker_screen.h"

#include "game/screens/file_actions.h"
#include "platform/file_info.h"
#include "platform/user_folders.h"

namespace totality {

FilePickerScreen::FilePickerScreen(AppServices& app, FileListing listing)
    : Screen(app, {.name = "picker"}), listing_(std::move(listing)) {
    menu_.is_grid = true;
    // The folder for exports is made only when something is exported.
    std::error_code unreachable;
    std::filesystem::path folder = listing_.folder.empty() ? "" : absolute(listing_.folder, unreachable);
    while (folder.has_relative_path() && !is_directory(folder, unreachable)) folder = folder.parent_path();
    enter(folder);
}

void FilePickerScreen::enter(std::filesystem::path folder) {
    listing_.folder = std::move(folder);
    rows_.clear();
    std::error_code error;
    for (std::filesystem::directory_iterator entry{listing_.folder, error}; entry != end(entry);
         entry.increment(error)) {
        const std::filesystem::path& path = entry->path();
        const std::string name = path.filename().string();
        const std::optional<FileStamp> stamp = file_stamp(path);
        std::error_code unreachable;
        const bool is_listed = stamp ? path.extension() == listing_.extension &&
                                           !(listing_.is_earlier_profiles && is_live_profile_file(path))
                                     : !listing_.is_earlier_profiles && entry->is_directory(unreachable);
        if (is_listed && !name.starts_with('.'))
            rows_.push_back(
                {path, stamp ? name : name + "/", stamp ? std::optional{stamp->modified_at} : std::nullopt});
    }
    if (listing_.folder.empty() && !listing_.is_earlier_profiles)
        for (const std::filesystem::path& root : root_folders()) rows_.push_back({root, root.string()});
    // The newest file is most likely the one that is wanted.
    std::ranges::sort(rows_,
                      [](const Row& a, const Row& b) { return std::tie(b.date, a.name) < std::tie(a.date, b.name); });

    read_error_ = error;
    page_.index = menu_.focus = 0;
    lay_out();
}

std::string FilePickerScreen::caption() const {
    if (listing_.is_earlier_profiles)
        return rows_.empty() ? tr("There are none. Importing a profile, or erasing yours, keeps a copy here")
                             : tr("Each was kept when it was replaced or erased. Choose one to go back to it");
    if (!read_error_ || listing_.folder.empty()) return listing_.folder.string();
    return tr("{folder} cannot be read: {cause}",
              {{"folder", listing_.folder.string()}, {"cause", read_error_.message()}});
}

void FilePickerScreen::lay_out() {
    Box area = shape().is_compact() ? compact_area(shape()) : Box{{-440, -304}, {440, 326}};
    area.cut_top(touch_row);
    caption_box_ = area.cut_top(48);
    const Box footer = area.cut_bottom(touch_size);
    const float row_height = shape().is_compact() ? touch_row : 46;
    page_ = page_of(rows_.size(), static_cast<int>(area.size().y / row_height), page_.index);

    std::vector<Control> rows;
    for (const Row& row : std::span{rows_}.subspan(page_.first, page_.size)) {
        const auto choose = [this, row] {
            if (!row.date) return enter(row.path);
            app_.screens.pop();
            open_file(app_, row.path);
        };
        rows.push_back({row.name, choose, grid_cell(area, 1, row_height, static_cast<int>(rows.size()))});
    }
    std::vector<Control> buttons;
    if (const std::filesystem::path& folder = listing_.folder; !listing_.is_earlier_profiles)
        buttons.push_back(
            {.label = tr("Folder above"),
             .on_press = [this, above = folder.has_relative_path() ? folder.parent_path() : ""] { enter(above); },
             .locked = folder.empty()});
    const auto turn_to = [this](int index) {
        page_.index = index;
        lay_out();
    };
    menu_.replace_controls(joined_controls({rows, paged_footer(page_, buttons, footer, turn_to)}));
}

void FilePickerScreen::draw_contents(const UiContext& ui) const {
    Canvas& canvas = ui.canvas;
    const std::string heading = listing_.is_earlier_profiles
                                    ? tr("Earlier profiles")
                                    : tr("Choose a {extension} file", {{"extension", listing_.extension}});
    if (shape().is_compact()) {
        draw_compact_heading(canvas, heading);
    } else {
        draw_panel_background(canvas, Box::centred_at({}, {980, 680}));
        draw_heading(canvas, -292, heading);
    }
    canvas.paragraph(Font::number, caption_box_, caption(), canvas.theme().faded);
    for (int i = 0; i < page_.size; ++i) {
        const Row& row = rows_[page_.first + i];
        const Box box = menu_.controls[i].box;
        const std::string date = row.date ? tr.date_and_time(*row.date) : "";
        draw_button(canvas, {.box = box}, i == menu_.focus);
        canvas.fitted_text(Font::body, {box.low.x + 26, box.centre().y},
                           box.size().x - 64 - canvas.width_of(Font::small, date), row.name,
                           row.date ? canvas.theme().text : canvas.theme().accent, Align::left);
        canvas.text(Font::small, {box.high.x - 26, box.centre().y}, date, canvas.theme().faded, Align::right);
    }
    draw_buttons(canvas, menu_, page_.size);
}

} // namespace totality
