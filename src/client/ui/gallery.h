/// Draws a grid of gallery entries, beside the details of the focused one.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

int entries_per_page(CollectionTab tab);
std::vector<Control> gallery_controls(const TabState& tab_state, const MetaProgress& meta_progress);
void draw_gallery(const UiContext& ui, const Panel& panel);

/// Draws a progress bar with its "n of m" text.
void draw_progress_bar(Canvas& canvas, Box box, AchievementProgress progress);

} // namespace totality
