#include "sim/progression/offers.h"

#include "sim/progression/cards.h"
#include "sim/progression/pacts.h"

namespace totality {
namespace {

void close_offer(Offer& offer) {
    offer.player = {};
    offer.incoming = {};
    offer.cards.clear();
}

void take_card(PlayerId id, GrantableId card, const OfferContext& context) {
    Player& player = context.players[id.index];
    if (card)
        grant(player, card, context.content);
    else
        heal(player, context.content.rules().levels.rest_heal * player.stats.health);
    context.events.emplace_back(event::Granted{id, card});
}

void evolve_starters(PlayerId id, const OfferContext& context) {
    const Player& player = context.players[id.index];
    const Catalog<EvolutionDef>& recipes = context.content.evolutions;
    for (std::size_t i = 0; i < recipes.size(); ++i)
        if (const EvolutionDef& recipe = recipes.defs[i];
            recipe.character == player.character && recipe.is_automatic() &&
            is_recipe_ready(context.content, player.build, recipe, context.level))
            take_card(id, Id<EvolutionDef>::at(i), context);
}

void deal_next_offer(Offer& offer, Player& player, const OfferContext& context) {
    PendingOffers& pending = player.pending_offers;
    if (pending.levels > 0) {
        offer.kind = OfferKind::level;
        return deal_cards(offer.cards, player, context);
    }
    if (!pending.chests.empty()) {
        offer.kind = OfferKind::chest;
        fill_chest(offer.cards, pending.chests.back(), player, context);
        return pending.chests.pop_back();
    }
    for (; pending.pacts > 0 && offer.cards.empty(); --pending.pacts) {
        offer.kind = OfferKind::pact;
        deal_pacts(offer.cards, context);
        if (offer.cards.empty()) grant_party_buff(draw_party_buff(context), context);
    }
}

void answer_level(Offer& offer, OfferChoice choice, const OfferContext& context) {
    Player& player = context.players[offer.player.index];
    const LevelRules& rules = context.content.rules().levels;
    const OfferCharges remaining = charges_of(player, context.level, rules);
    const GrantableId card = offer.cards[choice.card];
    PendingOffers& pending = player.pending_offers;

    if (choice.action == OfferAction::take) {
        take_card(offer.player, card, context);
    } else if (choice.action == OfferAction::skip && remaining.skips > 0) {
        ++pending.spent.skips;
        heal(player, rules.skip_heal * player.stats.health);
    } else {
        if (choice.action == OfferAction::reroll && remaining.rerolls > 0 && card) {
            ++pending.spent.rerolls;
            context.scratch.shown = offer.cards;
            offer.cards.clear();
            deal_cards(offer.cards, player, context);
        } else if (choice.action == OfferAction::banish && remaining.banishes > 0 && card) {
            ++pending.spent.banishes;
            pending.banished.push_back(card);
            offer.cards.erase(offer.cards.begin() + choice.card);
            const auto kept = std::ssize(offer.cards);
            deal_cards(offer.cards, player, context);
            std::rotate(offer.cards.begin() + choice.card, offer.cards.begin() + kept, offer.cards.end());
        } else {
            return;
        }
        ++offer.serial;
        return;
    }
    --pending.levels;
    close_offer(offer);
}

/// Replaces the offered pacts with the active pacts that `incoming` could replace.
void offer_pact_replacement(Offer& offer, Id<PactDef> incoming, const OfferContext& context) {
    std::erase_if(offer.cards, [](GrantableId card) { return static_cast<bool>(card.as<PactDef>()); });
    const auto buff_count = std::ssize(offer.cards);
    context.players.front().build.each<PactDef>([&](Id<PactDef> active, int) {
        if (can_take_pact(incoming, active, context)) offer.cards.insert(offer.cards.end() - buff_count, active);
    });
    offer.kind = OfferKind::replace;
    offer.incoming = incoming;
    ++offer.serial;
    if (offer.cards.empty()) close_offer(offer);
}

void answer_shrine(Offer& offer, OfferChoice choice, const OfferContext& context) {
    if (choice.action == OfferAction::skip) return close_offer(offer);
    if (choice.action != OfferAction::take) return;
    const GrantableId card = offer.cards[choice.card];
    const Id<PactDef> pact = card.as<PactDef>();
    if (!pact)
        grant_party_buff(card, context);
    else if (offer.kind == OfferKind::replace)
        grant_pact(offer.incoming.as<PactDef>(), pact, context);
    else if (has_room_for_pact(context))
        grant_pact(pact, {}, context);
    else
        return offer_pact_replacement(offer, pact, context);
    close_offer(offer);
}

} // namespace

void open_offer(Offer& offer, const OfferContext& context) {
    for (std::size_t i = 0; i < context.players.size() && !offer.player; ++i) {
        if (!context.players[i].alive()) continue;
        evolve_starters(PlayerId::at(i), context);
        deal_next_offer(offer, context.players[i], context);
        if (offer.cards.empty()) continue;
        offer.player = PlayerId::at(i);
        ++offer.serial;
    }
}

void answer_offer(Offer& offer, OfferChoice choice, const OfferContext& context) {
    if (choice.card < 0 || choice.card >= std::ssize(offer.cards)) return;
    if (offer.kind == OfferKind::level) return answer_level(offer, choice, context);
    if (offer.kind != OfferKind::chest) return answer_shrine(offer, choice, context);
    if (choice.action != OfferAction::take) return;
    for (const GrantableId card : offer.cards) take_card(offer.player, card, context);
    close_offer(offer);
}

} // namespace totality
