/// Draws a grid of gallery entries, beside the details of the focused one.
#pragma once

#include "client/ui/gallery_entries.h"
#include "client/ui/layout.h"
#include "client/ui/widgets.h"

namespace totality {

struct GalleryGrid {
    Box area;
    int columns;
    int rows;
    float row_height;

    /// `index` counts from the start of the page.
    Box box(int index) const { return grid_cell(area, columns, row_height, index); }
};

enum class TileStyle : std::uint8_t { icon, labelled };

GalleryGrid gallery_grid(TileStyle style, const CanvasShape& shape, Box area);
/// The menu begins with a control for each entry.
void draw_gallery(const UiContext& ui, TileStyle style, std::span<const GalleryEntry> entries, const Menu& menu,
                  Box details);

/// What an achievement asks and gives, in a box about 100 high.
void draw_achievement_row(const UiContext& ui, Id<AchievementDef> id, Box box);

} // namespace totality
