#include "game/screens/tile_screen.h"

namespace totality {

TileScreen::TileScreen(AppServices& app, std::string_view name, std::string heading)
    : Screen(app, {.name = name}), heading_(std::move(heading)) {
    menu_.is_grid = true;
}

void TileScreen::lay_out() {
    if (shape().is_compact()) {
        Box area = compact_area(shape());
        area.cut_top(touch_row);
        caption_box_ = area.cut_top(shape().is_portrait() ? 48 : 28);
        layout_ = compact_list_layout(shape(), area);
    } else {
        caption_box_ = Box::centred_at({0, 258}, {1040, 44});
        layout_ = {.list = {{-512, -236}, {186, 226}}, .details = {{216, -244}, {506, 236}}};
    }
    const std::vector<Tile> all = tiles();
    const GalleryGrid grid = gallery_grid(TileStyle::labelled, shape(), layout_.list);
    page_ = page_of(all.size(), grid.columns * grid.rows, page_.index);
    entries_.clear();
    std::vector<Control> controls;
    for (const auto& [entry, on_press] : std::span{all}.subspan(page_.first, page_.size)) {
        controls.push_back({.label = entry.title,
                            .on_press = on_press,
                            .box = grid.box(static_cast<int>(entries_.size())),
                            .locked = !entry.unlocked,
                            .previews = shape().is_compact()});
        entries_.push_back(entry);
    }
    caption_ = caption();
    if (page_.page_count > 1)
        caption_ += "   •   " + tr("Page {page} of {total}", {{"page", page_.index + 1}, {"total", page_.page_count}});
    const auto turn_to = [this](int index) {
        const int from_end = menu_.size() - menu_.focus;
        page_.index = index;
        lay_out();
        menu_.focus = std::max(menu_.size() - from_end, 0);
    };
    menu_.replace_controls(joined_controls({controls, paged_footer(page_, footer_buttons(), layout_.footer, turn_to)}));
}

void TileScreen::draw_contents(const UiContext& ui) const {
    Canvas& canvas = ui.canvas;
    if (shape().is_compact()) {
        draw_compact_heading(canvas, heading_);
    } else {
        draw_panel_background(canvas, Box::centred_at({}, {1080, 680}));
        draw_heading(canvas, -294, heading_);
    }
    canvas.paragraph(Font::number, caption_box_, caption_, canvas.theme().faded);
    draw_gallery(ui, TileStyle::labelled, entries_, menu_, layout_.details);
    draw_buttons(canvas, menu_, static_cast<int>(entries_.size()));
}

} // namespace totality
