/// Draws one card, for an offer, a chest or the loadout screen.
#pragma once

#include "client/ui/widgets.h"
#include "content/text/card_text.h"

namespace totality {

constexpr float card_height = 470;

/// The frame behind a card's icon, whose shape tells its kind.
void draw_emblem_frame(Canvas& canvas, Vec2 centre, float radius, CardKind kind, Color color);

void draw_card(const UiContext& ui, const CardText& text, Box box, bool focused);

} // namespace totality
