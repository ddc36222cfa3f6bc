/// The offer screens: level-up cards, a shrine's pacts, and opening a chest.
#pragma once

#include "client/ui/widgets.h"

namespace totality {

/// The cards are the first controls in the panel.
Panel offer_panel(const Offer& offer, const OfferCharges& charges);

/// Seconds until a chest opens, and until each of its items is shown.
constexpr float chest_opens_at = 1;
constexpr float chest_item_at(std::size_t index) {
    return chest_opens_at + 0.35F + 0.5F * static_cast<float>(index);
}

void draw_cards(const UiContext& ui, const Panel& panel);
void draw_chest(const UiContext& ui, const Panel& panel);

} // namespace totality
