/// Draws a grid of gallery entries, beside the details of the focused one.
#pragma once

#include "client/ui/gallery_entries.h"
#include "client/ui/widgets.h"

namespace totality {

int entries_per_page(CollectionTab tab);
/// `index` counts from the start of the page.
Box gallery_box(CollectionTab tab, int index);
/// The menu begins with a control for each entry.
void draw_gallery(const UiContext& ui, CollectionTab tab, std::span<const GalleryEntry> entries, const Menu& menu);

/// Draws a progress bar with its "n of m" text.
void draw_progress_bar(Canvas& canvas, Box box, AchievementProgress progress);

} // namespace totality
