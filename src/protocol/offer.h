/// Offers of cards, which pause the game, and the player's responses to them.
#pragma once

#include "protocol/ids.h"

namespace totality {

enum class OfferKind : std::uint8_t {
    level,   ///< take one card; or reroll, skip or banish, while charges last
    pact,    ///< take one, or skip. If there is no room for another pact, the last card is a party buff
    replace, ///< take the pact that `incoming` replaces, or the party buff; or skip
    chest,   ///< taking any card takes them all, in order
    pick,    ///< take one card, or skip; opened by an effect or a phase
    shop,    ///< buy, lock or reroll cards, until a skip leaves
    sell,    ///< a page of what the shop would buy: take sells, merge merges, reroll turns the page, and skip goes back
};
constexpr auto names_of(OfferKind /*tag*/) {
    return names("level", "decree", "replace", "chest", "pick", "shop", "sell");
}

enum class OfferAction : std::uint8_t { take, reroll, skip, banish, lock, sell, merge };
constexpr auto names_of(OfferAction /*tag*/) {
    return names("take", "reroll", "skip", "banish", "lock", "sell", "merge");
}

struct OfferChoice {
    int card = 0; ///< the index of the card to take or banish
    OfferAction action = OfferAction::take;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::card>("card"), field<&S::action>("answer")};
    }
};

struct OfferCharges {
    int rerolls = 0;
    int skips = 0;
    int banishes = 0;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::rerolls>("rerolls"), field<&S::skips>("skips"), field<&S::banishes>("banishes")};
    }
};

/// Whether this kind of offer changes every player's build.
constexpr bool is_for_party(OfferKind kind) {
    return kind == OfferKind::pact || kind == OfferKind::replace;
}

/// Whether it stays open after a card is taken.
constexpr bool is_shop(OfferKind kind) {
    return kind == OfferKind::shop || kind == OfferKind::sell;
}

/// How one card is offered.
struct CardTerms {
    Id<RarityDef> rarity;
    int levels = 1;
    int price = 0;
    bool locked = false;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::rarity>("rarity"),
            field<&S::levels>("levels", {.min = 1, .max = 99}),
            field<&S::price>("price", {.min = 0, .max = 1e9}),
            field<&S::locked>("locked"),
        };
    }
};

struct Offer {
    PlayerId player; ///< null when no offer is open
    OfferKind kind = OfferKind::level;
    std::vector<GrantableId> cards; ///< a null id is a rest card, which heals
    GrantableId incoming;
    int serial = 0; ///< changes with each new offer to this seat
    Id<OfferDef> def;
    std::vector<CardTerms> terms; ///< one for each card if there is a definition, and otherwise empty
    int reroll_price = -1;        ///< negative if a reroll cannot be bought
    int page = 0;                 ///< of the cards to sell
    int page_count = 0;           ///< 0 if the shop would buy nothing

    CardTerms terms_of(std::size_t card) const { return card < terms.size() ? terms[card] : CardTerms{}; }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::player>("player"),
                          field<&S::kind>("kind"),
                          field<&S::cards>("cards"),
                          field<&S::incoming>("incoming"),
                          field<&S::serial>("serial"),
                          field<&S::def>("definition"),
                          field<&S::terms>("terms"),
                          field<&S::reroll_price>("reroll_price"),
                          field<&S::page>("page", {.min = 0, .max = 1e6}),
                          field<&S::page_count>("pages", {.min = 0, .max = 1e6})};
    }
};

/// Keeps the lists' memory, the kind and the serial.
inline void close_offer(Offer& offer) {
    offer.player = {};
    offer.incoming = {};
    offer.def = {};
    offer.cards.clear();
    offer.terms.clear();
    offer.reroll_price = -1;
    offer.page = offer.page_count = 0;
}

inline void remove_card(Offer& offer, std::ptrdiff_t index) {
    offer.cards.erase(offer.cards.begin() + index);
    if (index < std::ssize(offer.terms)) offer.terms.erase(offer.terms.begin() + index);
}

/// By seat. Players choose at the same time, and no time passes until they all have.
using Offers = std::array<Offer, max_players>;

inline bool is_any_open(const Offers& offers) {
    return std::ranges::any_of(offers, [](const Offer& offer) { return bool{offer.player}; });
}

} // namespace totality
