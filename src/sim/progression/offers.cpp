#include "sim/progression/offers.h"

#include "sim/effects/triggers.h"
#include "sim/players/player_stats.h"
#include "sim/progression/cards.h"
#include "sim/progression/pacts.h"
#include "sim/progression/shop.h"

namespace totality {
namespace {

struct OfferUpdate {
    EffectWorld& world;
    PlayerId seat;
    Offer& offer = world.state.offers[seat.index];
    std::span<Player> players = world.state.players;
    int level = world.state.progress.level;
    const Content& content = world.content;
    Random& random = world.state.random.offers;
    Events& events = world.events;
    OfferScratch& scratch = world.offer_scratch;

    void take_card(PlayerId id, GrantableId card, int levels = 1) const {
        Player& player = players[id.index];
        if (!card) heal(player, content.rules().levels.rest_heal * player.stats.health);
        if (card) grant_levels(player, card, levels, content);
        events.emplace_back(event::Granted{id, card});
    }

    void raise(TriggerEventKind type, GrantableId card = {}) const {
        world.raise({type, {seat, card}, players[seat.index].position});
    }

    void evolve_starters(PlayerId id) const {
        const Player& player = players[id.index];
        const Catalog<EvolutionDef>& recipes = content.evolutions;
        for (std::size_t i = 0; i < recipes.size(); ++i)
            if (const EvolutionDef& recipe = recipes.defs[i];
                recipe.is_automatic() && (!recipe.character || recipe.character == player.character) &&
                can_evolve(recipe, player.build, player, level, content))
                take_card(id, Id<EvolutionDef>::at(i));
    }

    void deal_own_offer(Player& player) const {
        PendingOffers& pending = player.pending_offers;
        if (pending.levels > 0)
            return deal_from(level_offer_of(content.stages[world.state.config.stage], content), OfferKind::level);
        if (!pending.chests.empty()) {
            offer.kind = OfferKind::chest;
            fill_chest(offer.cards, pending.chests.back(), player, level, content, random, scratch);
            return pending.chests.pop_back();
        }
        while (!pending.offers.empty() && offer.cards.empty()) {
            const Id<OfferDef> next = pending.offers.front();
            pending.offers.erase(pending.offers.begin());
            deal_from(next, OfferKind::pick);
        }
    }

    void deal_from(Id<OfferDef> def, OfferKind kind) const {
        PendingOffers& pending = players[seat.index].pending_offers;
        offer.def = def;
        offer.kind = kind;
        pending.rerolls = pending.purchases = 0;
        if (offer_def(def, content).shop) {
            if (kind == OfferKind::level) --pending.levels;
            return open_shop(seat, world);
        }
        deal_cards(offer, players[seat.index], content, random, scratch);
        update_reroll_price(seat, world);
        if (kind == OfferKind::pick && !offer.cards.front()) close_offer(offer);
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

        const bool is_level = offer.kind == OfferKind::level;
        if (choice.action == OfferAction::take) {
            take_card(seat, card, offer.terms_of(choice.card).levels);
        } else if (choice.action == OfferAction::skip && (remaining.skips > 0 || !is_level)) {
            pending.spent.skips += is_level ? 1 : 0;
            if (is_level) heal(player, rules.skip_heal * player.stats.health);
            raise(TriggerEventKind::skip);
        } else {
            if (card && choice.action == OfferAction::reroll) reroll(remaining);
            if (card && choice.action == OfferAction::banish && remaining.banishes > 0) banish(choice.card);
            return;
        }
        pending.levels -= is_level ? 1 : 0;
        close_offer(offer);
    }

    void reroll(const OfferCharges& remaining) const {
        Player& player = players[seat.index];
        if (remaining.rerolls > 0)
            ++player.pending_offers.spent.rerolls;
        else if (!pay_for_reroll(seat, world))
            return;
        scratch.shown = offer.cards;
        offer.cards.clear();
        offer.terms.clear();
        raise(TriggerEventKind::reroll);
        resolve_stopped_triggers(world); // so that its triggers can affect the new cards
        deal_cards(offer, player, content, random, scratch);
        update_reroll_price(seat, world);
        ++offer.serial;
    }

    /// The new card takes the banished one's place.
    void banish(int index) const {
        Player& player = players[seat.index];
        ++player.pending_offers.spent.banishes;
        player.pending_offers.banished.push_back(offer.cards[index]);
        raise(TriggerEventKind::banish, offer.cards[index]);
        remove_card(offer, index);
        const auto kept = std::ssize(offer.cards);
        deal_cards(offer, player, content, random, scratch, Deal::replacement);
        std::rotate(offer.cards.begin() + index, offer.cards.begin() + kept, offer.cards.end());
        if (offer.def) std::rotate(offer.terms.begin() + index, offer.terms.begin() + kept, offer.terms.end());
        ++offer.serial;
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
        if (offer.cards.empty()) close_offer(offer);
    }

    void answer_shrine(OfferChoice choice) const {
        if (choice.action == OfferAction::skip) return close_offer(offer);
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
        close_offer(offer);
    }
};

} // namespace

void open_offers(EffectWorld& world) {
    const Offers& offers = world.state.offers;
    const std::span<Player> players = world.state.players;
    if (std::ranges::any_of(offers, [](const Offer& offer) { return offer.player && is_for_party(offer.kind); }))
        return;
    for (std::size_t i = 0; i < players.size(); ++i) {
        if (!players[i].alive() || offers[i].player) continue;
        const OfferUpdate update{world, PlayerId::at(i)};
        update.evolve_starters(PlayerId::at(i));
        update.deal_own_offer(players[i]);
        update.open_if_dealt(PlayerId::at(i));
    }
    for (std::size_t i = 0; i < players.size() && !is_any_open(offers); ++i) {
        if (!players[i].alive()) continue;
        const OfferUpdate update{world, PlayerId::at(i)};
        update.deal_pact_offer(players[i].pending_offers);
        update.open_if_dealt(PlayerId::at(i));
    }
}

void answer_offer(PlayerId seat, OfferChoice choice, EffectWorld& world) {
    const Offer& offer = world.state.offers[seat.index];
    if (choice.card < 0 || choice.card >= std::ssize(offer.cards)) return;
    const OfferUpdate update{world, seat};
    if (is_shop(offer.kind)) return answer_shop(seat, choice, world);
    if (offer.kind == OfferKind::level || offer.kind == OfferKind::pick) return update.answer_level(choice);
    if (offer.kind != OfferKind::chest) return update.answer_shrine(choice);
    if (choice.action != OfferAction::take) return;
    for (const GrantableId card : offer.cards) update.take_card(offer.player, card);
    close_offer(update.offer);
}

} // namespace totality
