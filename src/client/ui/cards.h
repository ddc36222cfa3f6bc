/// The level-up screen.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

Box card_box(std::size_t index, std::size_t count);

void draw_cards(const Page& page, const Panel& panel);

} // namespace totality
