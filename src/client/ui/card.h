/// Draws one card, for an offer, a chest or the loadout screen.
#pragma once

#include "client/ui/widgets.h"
#include "content/text/card_text.h"

namespace totality {

constexpr float card_height = 470;

void draw_card(const UiContext& ui, const CardText& text, Box box, bool focused);

} // namespace totality
