/// Chooses the cards of a level-up and the rewards in a chest.
#pragma once

#include "sim/progression/card_pool.h"

namespace totality {

struct DealtCard {
    GrantableId card;
    CardTerms terms;
};

/// A replacement for a banished card keeps the offer's size, and does not roll for an extra card again.
enum class Deal : std::uint8_t { fresh, replacement };

/// Deals distinct cards until the offer has as many as its definition says, or a rest card if there are no candidates.
/// In a guided offer, one card levels up something held or is its evolution partner if possible. The others prefer
/// kinds not yet on offer. All prefer cards that were not shown before a reroll. Prices are left at 0.
void deal_cards(Offer& offer, const Player& player, const Content& content, Random& random, OfferScratch& scratch,
                Deal deal = Deal::fresh);

/// The card is null if there are no candidates.
DealtCard draw_one_card(Id<OfferDef> offer, const Player& player, const Content& content, Random& random,
                        OfferScratch& scratch);

/// The ordinary level-up's, if the id is null.
const OfferDef& offer_def(Id<OfferDef> offer, const Content& content);

/// The offer at each level-up, which may be null.
Id<OfferDef> level_offer_of(const StageDef& stage, const Content& content);

/// Whether a recipe's ingredients are held and its condition holds. `level` is the party's.
bool can_evolve(const EvolutionDef& recipe, const Build& build, const Player& player, int level,
                const Content& content);

/// Chooses levels of held items, and at most one evolution once those levels complete its recipe. Gives a rest card if
/// there are no candidates. `level` is the party's.
void fill_chest(std::vector<GrantableId>& cards, int reward_count, const Player& player, int level,
                const Content& content, Random& random, OfferScratch& scratch);

/// The rerolls, skips and banishes that a player has earned and not spent.
OfferCharges charges_of(const Player& player, int level, const LevelRules& rules);

} // namespace totality
