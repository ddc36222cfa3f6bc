/// The game's own file picker, which works with a pad and in full screen. It opens the file that is chosen.
#pragma once

#include "game/screens/screen.h"

namespace totality {

struct FileListing {
    std::filesystem::path folder; ///< if empty, the root folders are listed
    std::string extension;
    bool is_earlier_profiles = false; ///< lists only the copies in the profile's folder
};

class FilePickerScreen final : public Screen {
public:
    FilePickerScreen(AppServices& app, FileListing listing);

    void lay_out() override;

private:
    struct Row {
        std::filesystem::path path;
        std::string name;
        std::optional<std::int64_t> date; ///< none for a folder
    };

    void enter(std::filesystem::path folder);
    std::string caption() const;
    void draw_contents(const UiContext& ui) const override;

    FileListing listing_;
    std::vector<Row> rows_;
    std::error_code read_error_; ///< of the folder
    Box caption_box_;
    Page page_; ///< the controls of its rows come first in the menu
};

} // namespace totality
