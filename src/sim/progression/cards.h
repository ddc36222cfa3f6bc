/// The cards of a level-up, and the gifts in a chest.
#pragma once

#include "sim/progression/dealer.h"

namespace totality {

/// Deals until the offer has as many cards as the player's `choices`, never the same twice; or, with nothing left, a
/// rest. One card advances something held, or is its evolution partner, where any can. The others are of kinds not yet
/// on offer, and were not just shown, where they can be.
void deal_cards(std::vector<Gift>& cards, const Player& player, const Dealer& dealer);

/// Levels for what is held, and as soon as they make a recipe ready, one evolution. With nothing left, a rest.
void fill_chest(std::vector<Gift>& cards, int gifts, const Player& player, const Dealer& dealer);

/// What a player has earned and not yet spent.
Charges charges_of(const Player& player, int level, const LevelRules& rules);

} // namespace totality
