/// The tabbed, paged screens for meta-progression: the records, the codex and the shop.
#pragma once

#include "client/ui/gallery.h"
#include "client/ui/gallery_entries.h"
#include "client/ui/run_history.h"
#include "game/screens/screen.h"

namespace totality {

class CollectionScreen final : public Screen {
public:
    CollectionScreen(AppServices& app, CollectionTab tab);

    void lay_out() override;

private:
    void show(CollectionTab tab, int page_index);
    std::vector<Control> history_controls();
    std::vector<Control> gallery_controls(const GalleryGrid& grid);
    std::vector<Control> tab_buttons();
    std::vector<Control> footer_buttons();
    void draw_contents(const UiContext& ui) const override;

    CollectionTab tab_;
    Page page_;
    ListLayout layout_;
    std::string caption_;
    Box caption_box_;
    // What is on this page. One or both are empty, and the controls of the other come first in the menu.
    std::vector<GalleryEntry> entries_;
    std::vector<HistoryCell> cells_;
    std::optional<int> tab_button_; ///< the index of the current tab's control; the shop has none
};

} // namespace totality
