/// Lays out controls: rows and columns of buttons, rows of cards, and lists that are split into pages.
#pragma once

#include "client/ui/canvas_shape.h"
#include "client/ui/menu.h"

namespace totality {

/// The row is centred horizontally.
std::vector<Control> button_row(float y, float width, std::vector<Control> controls);
/// `first` is the centre of the top button.
std::vector<Control> button_column(Vec2 first, float width, std::vector<Control> controls);

/// Puts lists of controls end to end.
std::vector<Control> joined_controls(std::initializer_list<std::vector<Control>> lists);

// Compact layouts cut rows from the top of the area that is left. They may run past its bottom, and then scroll.

constexpr float grid_gap = 4;
/// The height that a row of controls takes up.
constexpr float touch_row = touch_size + grid_gap;

/// The whole canvas, less a margin.
Box compact_area(const CanvasShape& shape);
/// Where "Back" goes: at the left of the first row.
Box back_box(const CanvasShape& shape);
/// The box of a cell in a grid that starts at the top of `area`. Each row takes up `row_height`.
Box grid_cell(Box area, int columns, float row_height, int index);
/// Cuts the rows that `count` cells need from the top of `area`, and returns them.
Box cut_grid(Box& area, int columns, float row_height, std::size_t count);
/// Cuts rows of buttons from the top of `area`. The buttons of the last row widen to fill it.
std::vector<Control> button_grid(Box& area, int columns, std::vector<Control> controls);

/// A centred row of cards, which get narrower when they would not fit.
struct CardRow {
    float y;
    float height;
    float max_pitch;
    float fill;                                                       ///< a card's width, as a fraction of the pitch
    std::size_t max_in_row = std::numeric_limits<std::size_t>::max(); ///< more share its height in two rows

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

/// Where the parts of a screen go that lists things in pages, beside the details of the one that has the focus.
struct ListLayout {
    Box list;
    Box footer; ///< one row of buttons
    Box details;
};

/// `area` is what is left under the screen's header. Upright, the details go below the rest.
ListLayout compact_list_layout(const CanvasShape& shape, Box area);

} // namespace totality
