#include "sim/progression/offers.h"

#include "sim/progression/cards.h"
#include "sim/progression/decrees.h"

namespace totality {
namespace {

void close(Offer& offer) {
    offer.player = {};
    offer.incoming = {};
    offer.cards.clear();
}

void take(PlayerId id, Gift card, const Dealer& dealer) {
    Player& player = dealer.players[id.index];
    if (card)
        grant(player, card, dealer.content);
    else
        heal(player, dealer.content.rules().levels.rest_heal * player.stats.health);
    dealer.events.emplace_back(event::Gained{id, card});
}

void evolve_starters(PlayerId id, const Dealer& dealer) {
    const Player& player = dealer.players[id.index];
    const Catalog<EvolutionDef>& recipes = dealer.content.evolutions;
    for (std::size_t i = 0; i < recipes.size(); ++i)
        if (const EvolutionDef& recipe = recipes.defs[i]; recipe.character == player.character && recipe.by_itself() &&
                                                          is_ready(dealer.content, player.build, recipe, dealer.level))
            take(id, Id<EvolutionDef>::at(i), dealer);
}

void deal(Offer& offer, Player& player, const Dealer& dealer) {
    Dues& dues = player.dues;
    if (dues.levels > 0) {
        offer.kind = OfferKind::level;
        return deal_cards(offer.cards, player, dealer);
    }
    if (!dues.chests.empty()) {
        offer.kind = OfferKind::chest;
        fill_chest(offer.cards, dues.chests.back(), player, dealer);
        return dues.chests.pop_back();
    }
    for (; dues.decrees > 0 && offer.cards.empty(); --dues.decrees) {
        offer.kind = OfferKind::decree;
        deal_decrees(offer.cards, dealer);
        if (offer.cards.empty()) grant_blessing(draw_blessing(dealer), dealer);
    }
}

void answer_level(Offer& offer, Choice choice, const Dealer& dealer) {
    Player& player = dealer.players[offer.player.index];
    const LevelRules& rules = dealer.content.rules().levels;
    const Charges left = charges_of(player, dealer.level, rules);
    const Gift card = offer.cards[choice.card];
    Dues& dues = player.dues;

    if (choice.answer == Answer::take) {
        take(offer.player, card, dealer);
    } else if (choice.answer == Answer::skip && left.skips > 0) {
        ++dues.spent.skips;
        heal(player, rules.skip_heal * player.stats.health);
    } else {
        if (choice.answer == Answer::reroll && left.rerolls > 0 && card) {
            ++dues.spent.rerolls;
            dealer.deck.shown = offer.cards;
            offer.cards.clear();
            deal_cards(offer.cards, player, dealer);
        } else if (choice.answer == Answer::banish && left.banishes > 0 && card) {
            ++dues.spent.banishes;
            dues.banished.push_back(card);
            offer.cards.erase(offer.cards.begin() + choice.card);
            const auto kept = std::ssize(offer.cards);
            deal_cards(offer.cards, player, dealer);
            std::rotate(offer.cards.begin() + choice.card, offer.cards.begin() + kept, offer.cards.end());
        } else {
            return;
        }
        ++offer.serial;
        return;
    }
    --dues.levels;
    close(offer);
}

/// Replaces the offered pacts with the active pacts that `incoming` could replace.
void ask_which_goes(Offer& offer, Id<DecreeDef> incoming, const Dealer& dealer) {
    std::erase_if(offer.cards, [](Gift card) { return static_cast<bool>(card.as<DecreeDef>()); });
    const auto blessings = std::ssize(offer.cards);
    dealer.players.front().build.each<DecreeDef>([&](Id<DecreeDef> active, int) {
        if (may_decree(incoming, active, dealer)) offer.cards.insert(offer.cards.end() - blessings, active);
    });
    offer.kind = OfferKind::replace;
    offer.incoming = incoming;
    ++offer.serial;
    if (offer.cards.empty()) close(offer);
}

void answer_shrine(Offer& offer, Choice choice, const Dealer& dealer) {
    if (choice.answer == Answer::skip) return close(offer);
    if (choice.answer != Answer::take) return;
    const Gift card = offer.cards[choice.card];
    const Id<DecreeDef> decree = card.as<DecreeDef>();
    if (!decree)
        grant_blessing(card, dealer);
    else if (offer.kind == OfferKind::replace)
        grant_decree(offer.incoming.as<DecreeDef>(), decree, dealer);
    else if (has_room_for_decree(dealer))
        grant_decree(decree, {}, dealer);
    else
        return ask_which_goes(offer, decree, dealer);
    close(offer);
}

} // namespace

void open_offer(Offer& offer, const Dealer& dealer) {
    for (std::size_t i = 0; i < dealer.players.size() && !offer.player; ++i) {
        if (!dealer.players[i].alive()) continue;
        evolve_starters(PlayerId::at(i), dealer);
        deal(offer, dealer.players[i], dealer);
        if (offer.cards.empty()) continue;
        offer.player = PlayerId::at(i);
        ++offer.serial;
    }
}

void answer_offer(Offer& offer, Choice choice, const Dealer& dealer) {
    if (choice.card < 0 || choice.card >= std::ssize(offer.cards)) return;
    if (offer.kind == OfferKind::level) return answer_level(offer, choice, dealer);
    if (offer.kind != OfferKind::chest) return answer_shrine(offer, choice, dealer);
    if (choice.answer != Answer::take) return;
    for (const Gift card : offer.cards) take(offer.player, card, dealer);
    close(offer);
}

} // namespace totality
