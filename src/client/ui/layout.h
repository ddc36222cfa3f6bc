/// Lays out controls: rows and columns of buttons, rows of cards, and lists that are split into pages.
#pragma once

#include "client/ui/menu.h"

namespace totality {

/// The row is centred horizontally.
std::vector<Control> button_row(float y, float width, std::vector<Control> controls);
/// `first` is the centre of the top button.
std::vector<Control> button_column(Vec2 first, float width, std::vector<Control> controls);

/// A centred row of cards, which get narrower when they would not fit.
struct CardRow {
    float y;
    float height;
    float max_pitch;
    float fill; ///< a card's width, as a fraction of the pitch

    Box box(std::size_t index, std::size_t count) const;
};

/// One page of a list.
struct Page {
    int index = 0;
    int page_count = 1;
    int first = 0; ///< the index in the list of its first item
    int size = 0;
};

/// An index that is one past either end wraps around.
Page page_of(std::size_t item_count, int per_page, int index);

/// Lays out the buttons along the bottom of a paged screen, between Previous and Next if there are several pages.
std::vector<Control> paged_footer(const Page& page, std::vector<Control> buttons,
                                  const std::function<void(int)>& turn_to);

} // namespace totality
