#include "sim/progression/shop.h"

#include "sim/effects/triggers.h"
#include "sim/effects/variables.h"
#include "sim/players/player_facts.h"
#include "sim/players/player_stats.h"
#include "sim/progression/cards.h"

namespace totality {
namespace {

struct Shop {
    PlayerId seat;
    EffectWorld& world;
    const Content& content = world.content;
    Offer& offer = world.state.offers[seat.index];
    const OfferDef& def = offer_def(offer.def, content);
    EffectRun run{world, context_for(world.state, seat, {})};
    Player& player = run.player;
    PendingOffers& pending = player.pending_offers;

    const RunScope& scope_for(GrantableId card) const {
        run.scope.subject = {.card = card, .rerolls = pending.rerolls, .purchases = pending.purchases};
        return run.scope;
    }

    int price_of_card(GrantableId card, Id<RarityDef> rarity) const {
        if (!card) return 0;
        const RunScope& scope = scope_for(card);
        const float base = def.price ? static_cast<float>((*def.price)(scope)) : card_price(content, card);
        return static_cast<int>(std::min(std::round(base * (rarity ? content.rarities[rarity].price(scope) : 1)),
                                         static_cast<float>(max_amount)));
    }

    /// 0 if the shop does not buy it.
    int sale_price(GrantableId card, int level) const {
        const bool is_last_primary =
            card == GrantableId{player.weapons.front().kind} && copies_at(content, card, level) == 1;
        const bool is_own = card.as<WeaponDef>() || card.as<ItemDef>() || card.as<UpgradeDef>();
        return def.sell_price && is_own && !is_last_primary ? (*def.sell_price)(scope_for(card)) : 0;
    }

    /// Lets the triggers and the stats catch up with a change, so that the next prices and cards reflect it.
    void raise_and_resolve(TriggerEventKind type, GrantableId card, int amount) const {
        world.raise({type, {seat, card}, player.position, {static_cast<float>(amount)}});
        resolve_stopped_triggers(world);
    }

    void update_terms() const {
        offer.reroll_price = def.reroll_price ? (*def.reroll_price)(scope_for({})) : -1;
        const auto sellable = std::ranges::count_if(
            player.build.held, [&](Build::LevelEntry held) { return sale_price(held.id, held.level) > 0; });
        offer.page_count = static_cast<int>((sellable + max_offer_cards - 1) / max_offer_cards);
    }

    void restock() const {
        for (auto i = std::ssize(offer.cards); i-- > 0;)
            if (!offer.cards[i]) remove_card(offer, i);
        const std::size_t kept = offer.cards.size();
        deal_cards(offer, player, content, world.state.random.offers, world.offer_scratch);
        for (std::size_t i = kept; i < offer.cards.size(); ++i)
            offer.terms[i].price = price_of_card(offer.cards[i], offer.terms[i].rarity);
    }

    /// Moves the cards that `wanted` accepts into the player's stock, and clears the offer's.
    template <class Wanted> void stash_cards(Wanted wanted) const {
        for (std::size_t i = 0; i < offer.cards.size(); ++i)
            if (offer.cards[i] && wanted(offer.terms[i]))
                pending.stock.push_back({offer.def, offer.cards[i], offer.terms[i]});
        offer.cards.clear();
        offer.terms.clear();
    }

    void unstash_cards() const {
        offer.kind = OfferKind::shop;
        offer.cards.clear();
        offer.terms.clear();
        for (const LockedCard& stocked : pending.stock) {
            if (stocked.offer != offer.def || offer.cards.size() >= max_offer_cards ||
                player.build.level_of(stocked.card) >= max_level_of(content, stocked.card))
                continue;
            offer.cards.push_back(stocked.card);
            offer.terms.push_back(stocked.terms);
        }
        std::erase_if(pending.stock, [&](const LockedCard& stocked) { return stocked.offer == offer.def; });
    }

    void leave() const {
        stash_cards([](const CardTerms& terms) { return terms.locked; });
        close_offer(offer);
    }

    void buy(int index) {
        const GrantableId card = offer.cards[index];
        const CardTerms terms = offer.terms[index];
        if (!card || !can_afford(def.currency, terms.price, scope_for(card)) || !has_room_for(run.scope, card)) return;
        pay(run, def.currency, terms.price);
        grant_levels(player, card, terms.levels, content);
        world.events.emplace_back(event::Granted{seat, card});
        offer.cards[index] = {}; // the others keep their places, so that a double click buys only one
        offer.terms[index] = {};
        ++pending.purchases;
        raise_and_resolve(TriggerEventKind::buy, card, terms.price);
        if (def.purchases != 0 && pending.purchases >= def.purchases(scope_for({}))) return leave();
        if (std::ranges::all_of(offer.cards, std::logical_not{})) restock();
    }

    void reroll() const {
        const int price = offer.reroll_price;
        if (!pay_for_reroll(seat, world)) return;
        world.offer_scratch.shown = offer.cards;
        for (auto i = std::ssize(offer.cards); i-- > 0;)
            if (!offer.terms[i].locked) remove_card(offer, i);
        raise_and_resolve(TriggerEventKind::reroll, {}, price);
        restock();
    }

    /// Goes back to the shop's own cards if it would buy nothing.
    void show_page(int page) const {
        update_terms();
        if (offer.page_count == 0) return show_stock();
        offer.kind = OfferKind::sell;
        offer.page = page % offer.page_count;
        offer.cards.clear();
        offer.terms.clear();
        int skipped = offer.page * max_offer_cards;
        for (const auto& [card, level] : player.build.held) {
            const int price = sale_price(card, level);
            if (price == 0 || skipped-- > 0 || offer.cards.size() >= max_offer_cards) continue;
            offer.cards.push_back(card);
            offer.terms.push_back({.rarity = rarity_of(content, card), .price = price});
        }
    }

    void show_stock() const {
        unstash_cards();
        if (offer.cards.empty()) restock();
    }

    /// One copy, or else every level.
    void sell(int index) {
        const GrantableId card = offer.cards[index];
        const int level = player.build.level_of(card);
        const int price = level > 0 ? sale_price(card, level) : 0;
        if (price == 0) return;
        player.build.set(card, copies_at(content, card, level) > 1 ? level - 1 : 0);
        pay(run, def.currency, -price);
        world.mark_stale(seat, Staleness::build);
        raise_and_resolve(TriggerEventKind::sell, card, price);
    }

    void merge(Id<WeaponDef> weapon) const {
        if (!can_merge(content, player.build, weapon)) return;
        const Id<WeaponDef> result = content.weapons[weapon].merge.value_or(WeaponMerge{}).into;
        merge_copies(content, player.build, weapon);
        normalize_build(player.build, result, content, &player.facts);
        note_gain(player, result);
        world.events.emplace_back(event::Granted{seat, result});
        world.mark_stale(seat, Staleness::build);
        resolve_stopped_triggers(world);
    }

    void answer_sell_page(OfferChoice choice) {
        if (choice.action == OfferAction::skip) return show_stock();
        if (choice.action == OfferAction::take) sell(choice.card);
        if (choice.action == OfferAction::merge) merge(offer.cards[choice.card].as<WeaponDef>());
        show_page(offer.page + (choice.action == OfferAction::reroll ? 1 : 0));
    }

    void answer(OfferChoice choice) {
        if (offer.kind == OfferKind::sell) return answer_sell_page(choice);
        if (choice.action == OfferAction::skip) return leave();
        if (choice.action == OfferAction::take) buy(choice.card);
        if (choice.action == OfferAction::reroll) reroll();
        if (choice.action == OfferAction::lock && def.locks && offer.cards[choice.card])
            offer.terms[choice.card].locked = !offer.terms[choice.card].locked;
        if (choice.action != OfferAction::sell || offer.page_count == 0) return;
        stash_cards([](const CardTerms&) { return true; });
        show_page(0);
    }
};

} // namespace

void open_shop(PlayerId seat, EffectWorld& world) {
    const Shop shop{seat, world};
    shop.unstash_cards();
    shop.restock();
    shop.update_terms();
}

void answer_shop(PlayerId seat, OfferChoice choice, EffectWorld& world) {
    Shop shop{seat, world};
    shop.answer(choice);
    ++shop.offer.serial;
    if (shop.offer.player) shop.update_terms();
}

void update_reroll_price(PlayerId seat, EffectWorld& world) {
    if (world.state.offers[seat.index].def) Shop{seat, world}.update_terms();
}

bool pay_for_reroll(PlayerId seat, EffectWorld& world) {
    Shop shop{seat, world};
    if (shop.offer.reroll_price < 0 || !can_afford(shop.def.currency, shop.offer.reroll_price, shop.run.scope))
        return false;
    pay(shop.run, shop.def.currency, shop.offer.reroll_price);
    ++shop.pending.rerolls;
    return true;
}

} // namespace totality
