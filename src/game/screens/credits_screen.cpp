#include "game/screens/credits_screen.h"

namespace totality {
namespace {

constexpr int credits_per_page = 6;

} // namespace

CreditsScreen::CreditsScreen(AppServices& app) : Screen(app, {.name = "credits"}) {
    lay_out();
}

void CreditsScreen::lay_out() {
    page_ = page_of(app_.content().rules().title.credits.size(), credits_per_page, page_.index);
    const ListLayout layout = shape().is_compact() ? compact_list_layout(shape(), compact_area(shape())) : ListLayout{};
    menu_.replace_controls(paged_footer(page_, {}, layout.footer, [this](int index) {
        page_.index = index;
        lay_out();
    }));
}

void CreditsScreen::draw_contents(const UiContext& ui) const {
    Canvas& canvas = ui.canvas;
    const TitleDef& title = ui.content.rules().title;
    TextColumn column{canvas, {{-440, -226}, {440, 260}}};
    if (shape().is_compact()) {
        draw_compact_heading(canvas, title.name);
        column.area = compact_area(shape());
        column.area.cut_top(touch_row + 8);
    } else {
        draw_panel_background(canvas, Box::centred_at({}, {1080, 680}));
        draw_heading(canvas, -292, title.name);
    }
    for (const std::string& paragraph : std::span{title.credits}.subspan(page_.first, page_.size))
        column.add(Font::body, paragraph, canvas.theme().text);
    column.area.cut_top(12);
    column.add(Font::small,
               tr("Made with Totality, which is free software. Its licence, and those of its libraries and fonts, come "
                  "with the game."),
               canvas.theme().faded);
    draw_buttons(canvas, menu_);
}

} // namespace totality
