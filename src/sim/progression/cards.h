/// Chooses the cards of a level-up and the rewards in a chest.
#pragma once

#include "sim/progression/card_pool.h"

namespace totality {

/// Deals distinct cards until there are as many as the player's `choices` stat, or a rest card if there are no
/// candidates. If possible, one card levels up something held or is its evolution partner. The others prefer kinds not
/// yet on offer and cards that were not shown before a reroll.
void deal_cards(std::vector<GrantableId>& cards, const Player& player, const Content& content, Random& random,
                OfferScratch& scratch);

/// Chooses levels of held items, and at most one evolution once those levels complete its recipe. Gives a rest card if
/// there are no candidates. `level` is the party's.
void fill_chest(std::vector<GrantableId>& cards, int reward_count, const Player& player, int level,
                const Content& content, Random& random, OfferScratch& scratch);

/// The rerolls, skips and banishes that a player has earned and not spent.
OfferCharges charges_of(const Player& player, int level, const LevelRules& rules);

} // namespace totality
