#include "bot/card_choice.h"

#include "bot/build_score.h"
#include "content/rules/inventory.h"
#include "content/rules/stat_pipeline.h"

namespace totality {
namespace {

/// An offer is rerolled if its best card multiplies the score by less than this.
constexpr float poor_gain = 1.02F;

/// A pact is accepted if it keeps this fraction of the score, because the score misses most of a pact's effects.
constexpr float pact_allowance = 0.9F;

/// A shop's card is bought if it multiplies the score by more than this.
constexpr float min_purchase_gain = 1.002F;
/// Bounds a visit to a shop whose cards or rerolls are free.
constexpr int max_shop_answers = 40;

float score_after(const Offer& offer, std::size_t index, Build build, const PlayerFacts& facts,
                  const Content& content) {
    GrantableId card = offer.cards[index];
    if (offer.kind == OfferKind::replace && card.as<PactDef>()) {
        build.set(card, 0);
        card = offer.incoming;
    }
    for (int level = 0; level < offer.terms_of(index).levels; ++level) {
        add_to_build(build, card, content);
        normalize_build(build, card, content, &facts);
    }
    return build_score(content, build, facts);
}

bool has_copies_to_merge(const Build& build, const Content& content) {
    return std::ranges::any_of(build.held, [&](Build::LevelEntry held) {
        return held.id.as<WeaponDef>() && can_merge(content, build, held.id.as<WeaponDef>());
    });
}

OfferChoice merge_or_turn_page(const Offer& offer, const Build& build, const Content& content) {
    for (int i = 0; i < std::ssize(offer.cards); ++i)
        if (const auto weapon = offer.cards[i].as<WeaponDef>(); weapon && can_merge(content, build, weapon))
            return {i, OfferAction::merge};
    return {0, has_copies_to_merge(build, content) ? OfferAction::reroll : OfferAction::skip};
}

} // namespace

OfferChoice best_choice(const Offer& offer, const PlayerView& self, const Content& content) {
    const PlayerFacts facts = typical_facts(self);
    std::vector<float> scores(offer.cards.size());
    for (std::size_t i = 0; i < scores.size(); ++i) scores[i] = score_after(offer, i, self.build, facts, content);
    const auto best = std::ranges::max_element(scores);
    const float current = build_score(content, self.build, facts);
    if (offer.kind == OfferKind::level && *best < poor_gain * current && self.charges.rerolls > 0 &&
        offer.cards.front())
        return {0, OfferAction::reroll};
    if (offer.kind != OfferKind::level && *best < pact_allowance * current) return {0, OfferAction::skip};
    return {static_cast<int>(best - scores.begin())};
}

OfferChoice shop_choice(const Offer& offer, int answers_so_far, const PlayerView& self, const Content& content) {
    if (answers_so_far >= max_shop_answers) return {0, OfferAction::skip};
    if (offer.kind == OfferKind::sell) return merge_or_turn_page(offer, self.build, content);
    const Loadout loadout{content, self.build, &self.facts};
    const Stats stats = player_stats(loadout);
    const BuildScope scope{loadout, stats};
    const Currency& currency = content.offers[offer.def].currency;
    const bool costs_health = !currency.variable && currency.built_in == BuiltInCurrency::health;
    const float funds = funds_in(currency, scope) - (costs_health ? self.max_health / 2 : 0);

    const PlayerFacts facts = typical_facts(self);
    const float current = build_score(content, self.build, facts);
    OfferChoice choice{0, OfferAction::skip};
    float best_value = 0;
    float cheapest = max_formula_value;
    bool lacks_room = false;
    for (std::size_t i = 0; i < offer.cards.size(); ++i) {
        if (!offer.cards[i]) continue;
        const auto price = static_cast<float>(offer.terms_of(i).price);
        cheapest = std::min(cheapest, price);
        const bool fits = has_room_for(scope, offer.cards[i]);
        lacks_room = lacks_room || !fits;
        const float gain = fits && price <= funds ? score_after(offer, i, self.build, facts, content) / current : 0;
        if (const float value = (gain - min_purchase_gain) / (price + 1); value > best_value) {
            best_value = value;
            choice = {static_cast<int>(i)};
        }
    }
    if (choice.action == OfferAction::take) return choice;
    const bool is_full = lacks_room || slots_used<WeaponDef>(content, self.build) >= self.weapon_slots;
    if (is_full && offer.page_count > 0 && has_copies_to_merge(self.build, content)) return {0, OfferAction::sell};
    if (offer.reroll_price >= 0 && static_cast<float>(offer.reroll_price) + cheapest <= funds)
        return {0, OfferAction::reroll};
    return choice;
}

} // namespace totality
