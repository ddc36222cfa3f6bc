/// The base of screens that are pages of labelled tiles, beside the details of the one that has the focus.
#pragma once

#include "client/ui/gallery.h"
#include "game/screens/screen.h"

namespace totality {

class TileScreen : public Screen {
public:
    void lay_out() final;

protected:
    struct Tile {
        GalleryEntry entry;
        MenuAction on_press; ///< ignored while the entry is locked
    };

    /// The derived class calls `lay_out`.
    TileScreen(AppServices& app, std::string_view name, std::string heading);

    virtual std::vector<Tile> tiles() = 0;
    virtual std::string caption() const = 0;
    /// Any besides "Back" and those that turn the page.
    virtual std::vector<Control> footer_buttons() { return {}; }

private:
    void draw_contents(const UiContext& ui) const final;

    std::string heading_;
    std::string caption_;
    Box caption_box_;
    Page page_;
    ListLayout layout_;
    std::vector<GalleryEntry> entries_; ///< on this page
};

} // namespace totality
