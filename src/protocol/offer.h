/// Offers of cards, which pause the game, and the player's responses to them.
#pragma once

#include "protocol/ids.h"

namespace totality {

enum class OfferKind : std::uint8_t {
    level,   ///< take one card; or reroll, skip or banish, while charges last
    pact,    ///< take one, or skip. If there is no room for another pact, the last card is a party buff
    replace, ///< take the pact that `incoming` replaces, or the party buff; or skip
    chest,   ///< taking any card takes them all, in order
};
constexpr auto names_of(OfferKind /*tag*/) {
    return names("level", "decree", "replace", "chest");
}

enum class OfferAction : std::uint8_t { take, reroll, skip, banish };
constexpr auto names_of(OfferAction /*tag*/) {
    return names("take", "reroll", "skip", "banish");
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

struct Offer {
    PlayerId player; ///< null when no offer is open
    OfferKind kind = OfferKind::level;
    std::vector<GrantableId> cards; ///< a null id is a rest card, which heals
    GrantableId incoming;
    int serial = 0; ///< changes with each new offer to this seat

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::player>("player"), field<&S::kind>("kind"), field<&S::cards>("cards"),
                          field<&S::incoming>("incoming"), field<&S::serial>("serial")};
    }
};

/// By seat. Players choose at the same time, and no time passes until they all have.
using Offers = std::array<Offer, max_players>;

inline bool is_any_open(const Offers& offers) {
    return std::ranges::any_of(offers, [](const Offer& offer) { return bool{offer.player}; });
}

} // namespace totality
