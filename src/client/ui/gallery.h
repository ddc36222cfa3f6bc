/// Draws a grid of gallery entries, beside the details of the focused one.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

int exhibits_a_page(Leaf leaf);
std::vector<Control> gallery_controls(const Opening& opening, const Career& career);
void draw_gallery(const Page& page, const Panel& panel);

/// Draws a progress bar with its "n of m" text.
void draw_headway(Canvas& canvas, Box box, Headway headway);

} // namespace totality
