/// Builds an offer's heading, card text and buttons, shared by the screens for one player and for several.
#pragma once

#include "client/ui/menu.h"
#include "client/ui/widgets.h"
#include "content/text/card_text.h"

#include <functional>
#include <string>
#include <vector>

namespace totality {

/// The buttons that go with an offer's cards, with no boxes yet. `mark` is called with what the next card that is
/// chosen should have done to it.
std::vector<Control> offer_buttons(const Offer& offer, const PlayerView& player, const Content& content,
                                   const std::function<void(OfferChoice)>& answer,
                                   const std::function<void(OfferAction)>& mark);

struct OfferHeading {
    std::string title;
    std::string line; ///< may be empty
};

/// `marking` is what choosing a card would do.
OfferHeading offer_heading(const Offer& offer, OfferAction marking, const PlayerView& player, const Content& content);

CardText offer_card_text(const Offer& offer, std::size_t index, const PlayerView& player, const Content& content);

/// Draws a shop's price for a card, and whether it is locked or has no room. Other offers have none.
void draw_price_tag(const UiContext& ui, const Offer& offer, std::size_t index, Vec2 centre);

} // namespace totality
