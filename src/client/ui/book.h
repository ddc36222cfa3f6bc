/// The tabbed, paged screens for meta-progression: the records, the codex and the shop.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

Control leaf_control(std::string label, Leaf leaf);

/// A page index past either end wraps around.
Panel leaf_panel(Leaf leaf, int page, const Holdings& holdings, const Content& content);

void draw_leaf(const Page& page, const Panel& panel);

} // namespace totality
