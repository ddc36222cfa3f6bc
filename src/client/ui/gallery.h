/// A grid of exhibits, beside the one that has the focus.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

int exhibits_a_page(Leaf leaf);
std::vector<Control> gallery_controls(const Opening& opening, const Career& career);
void draw_gallery(const Page& page, const Panel& panel);

/// A bar with its figures.
void draw_headway(Canvas& canvas, Box box, Headway headway);

} // namespace totality
