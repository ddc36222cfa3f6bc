/// The book of what lasts between runs: the records, the codex and the shop, with their tabs and pages.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

Control leaf_control(std::string label, Leaf leaf);

/// A page past either end is the one at the other.
Panel leaf_panel(Leaf leaf, int page, const Holdings& holdings, const Content& content);

void draw_leaf(const Page& page, const Panel& panel);

} // namespace totality
