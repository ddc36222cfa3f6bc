/// The screens of an offer: a level's cards, a shrine's Decrees, and a chest being opened.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

/// The cards come first among its controls.
Panel offer_panel(const Offer& offer, const Charges& charges);

/// When a chest's lid flies open, and when each gift in it is shown.
constexpr float chest_opens_at = 1;
constexpr float chest_gift_at(std::size_t index) {
    return chest_opens_at + 0.35F + 0.5F * static_cast<float>(index);
}

void draw_cards(const Page& page, const Panel& panel);
void draw_chest(const Page& page, const Panel& panel);

} // namespace totality
