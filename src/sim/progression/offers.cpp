#include "sim/progression/offers.h"

#include "sim/players/player_stats.h"
#include "sim/progression/cards.h"
#include "sim/progression/pacts.h"

namespace totality {
namespace {

struct OfferUpdate {
    Offer& offer;
    std::span<Player> players;
    int level;
    const Content& content;
    Random& random;
    Events& events;
    OfferScratch& scratch;

    void close_offer() const {
        offer.player = {};
        offer.incoming = {};
        offer.cards.clear();
    }

    void take_card(PlayerId id, GrantableId card) const {
        Player& player = players[id.index];
        if (card)
            grant(player, card, content);
        else
            heal(player, content.rules().levels.rest_heal * player.stats.health);
        events.emplace_back(event::Granted{id, card});
    }

    void evolve_starters(PlayerId id) const {
        const Player& player = players[id.index];
        const Catalog<EvolutionDef>& recipes = content.evolutions;
        for (std::size_t i = 0; i < recipes.size(); ++i)
            if (const EvolutionDef& recipe = recipes.defs[i]; recipe.character == player.character &&
                                                              recipe.is_automatic() &&
                                                              is_recipe_ready(content, player.build, recipe, level))
                take_card(id, Id<EvolutionDef>::at(i));
    }

    void deal_own_offer(Player& player) const {
        PendingOffers& pending = player.pending_offers;
        if (pending.levels > 0) {
            offer.kind = OfferKind::level;
            return deal_cards(offer.cards, player, content, random, scratch);
        }
        if (!pending.chests.empty()) {
            offer.kind = OfferKind::chest;
            fill_chest(offer.cards, pending.chests.back(), player, level, content, random, scratch);
            pending.chests.pop_back();
        }
    }

    void open_if_dealt(PlayerId id) const {
        if (offer.cards.empty()) return;
        offer.player = id;
        ++offer.serial;
    }

    void deal_pact_offer(PendingOffers& pending) const {
        for (; pending.pacts > 0 && offer.cards.empty(); --pending.pacts) {
            offer.kind = OfferKind::pact;
            deal_pacts(offer.cards, players, content, random, scratch);
            if (offer.cards.empty())
                grant_party_buff(players, draw_party_buff(players, content, random, scratch.pool), content, events);
        }
    }

    void answer_level(OfferChoice choice) const {
        Player& player = players[offer.player.index];
        const LevelRules& rules = content.rules().levels;
        const OfferCharges remaining = charges_of(player, level, rules);
        const GrantableId card = offer.cards[choice.card];
        PendingOffers& pending = player.pending_offers;

        if (choice.action == OfferAction::take) {
            take_card(offer.player, card);
        } else if (choice.action == OfferAction::skip && remaining.skips > 0) {
            ++pending.spent.skips;
            heal(player, rules.skip_heal * player.stats.health);
        } else {
            if (choice.action == OfferAction::reroll && remaining.rerolls > 0 && card) {
                ++pending.spent.rerolls;
                scratch.shown = offer.cards;
                offer.cards.clear();
                deal_cards(offer.cards, player, content, random, scratch);
            } else if (choice.action == OfferAction::banish && remaining.banishes > 0 && card) {
                ++pending.spent.banishes;
                pending.banished.push_back(card);
                offer.cards.erase(offer.cards.begin() + choice.card);
                const auto kept = std::ssize(offer.cards);
                deal_cards(offer.cards, player, content, random, scratch);
                std::rotate(offer.cards.begin() + choice.card, offer.cards.begin() + kept, offer.cards.end());
            } else {
                return;
            }
            ++offer.serial;
            return;
        }
        --pending.levels;
        close_offer();
    }

    /// Replaces the offered pacts with the active pacts that `incoming` could replace.
    void offer_pact_replacement(Id<PactDef> incoming) const {
        std::erase_if(offer.cards, [](GrantableId card) { return static_cast<bool>(card.as<PactDef>()); });
        const auto buff_count = std::ssize(offer.cards);
        players.front().build.each<PactDef>([&](Id<PactDef> active, int) {
            if (can_take_pact(incoming, active, players, content, scratch.trial_build))
                offer.cards.insert(offer.cards.end() - buff_count, active);
        });
        offer.kind = OfferKind::replace;
        offer.incoming = incoming;
        ++offer.serial;
        if (offer.cards.empty()) close_offer();
    }

    void answer_shrine(OfferChoice choice) const {
        if (choice.action == OfferAction::skip) return close_offer();
        if (choice.action != OfferAction::take) return;
        const GrantableId card = offer.cards[choice.card];
        const Id<PactDef> pact = card.as<PactDef>();
        if (!pact)
            grant_party_buff(players, card, content, events);
        else if (offer.kind == OfferKind::replace)
            grant_pact(players, offer.incoming.as<PactDef>(), pact, content, events, scratch.trial_build);
        else if (has_room_for_pact(players, content))
            grant_pact(players, pact, {}, content, events, scratch.trial_build);
        else
            return offer_pact_replacement(pact);
        close_offer();
    }
};

} // namespace

void open_offers(Offers& offers, std::span<Player> players, int level, const Content& content, Random& random,
                 Events& events, OfferScratch& scratch) {
    if (std::ranges::any_of(offers, [](const Offer& offer) { return offer.player && is_for_party(offer.kind); }))
        return;
    for (std::size_t i = 0; i < players.size(); ++i) {
        if (!players[i].alive() || offers[i].player) continue;
        const OfferUpdate update{offers[i], players, level, content, random, events, scratch};
        update.evolve_starters(PlayerId::at(i));
        update.deal_own_offer(players[i]);
        update.open_if_dealt(PlayerId::at(i));
    }
    for (std::size_t i = 0; i < players.size() && !is_any_open(offers); ++i) {
        if (!players[i].alive()) continue;
        const OfferUpdate update{offers[i], players, level, content, random, events, scratch};
        update.deal_pact_offer(players[i].pending_offers);
        update.open_if_dealt(PlayerId::at(i));
    }
}

void answer_offer(Offer& offer, OfferChoice choice, std::span<Player> players, int level, const Content& content,
                  Random& random, Events& events, OfferScratch& scratch) {
    if (choice.card < 0 || choice.card >= std::ssize(offer.cards)) return;
    const OfferUpdate update{offer, players, level, content, random, events, scratch};
    if (offer.kind == OfferKind::level) return update.answer_level(choice);
    if (offer.kind != OfferKind::chest) return update.answer_shrine(choice);
    if (choice.action != OfferAction::take) return;
    for (const GrantableId card : offer.cards) update.take_card(offer.player, card);
    update.close_offer();
}

} // namespace totality
