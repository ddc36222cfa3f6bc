/// A choice that play waits for, and the answers to it.
#pragma once

#include "protocol/names.h"

namespace totality {

enum class OfferKind : std::uint8_t {
    level,   ///< take one card; or reroll, skip or banish, while charges last
    decree,  ///< take one, or refuse with a skip. With no room for another Decree, the last card is a blessing
    replace, ///< take the Decree that is to make way for `incoming`, or the blessing; or refuse with a skip
    chest,   ///< taking any card takes them all, in order
};
constexpr auto names_of(OfferKind /*tag*/) {
    return names("level", "decree", "replace", "chest");
}

enum class Answer : std::uint8_t { take, reroll, skip, banish };
constexpr auto names_of(Answer /*tag*/) {
    return names("take", "reroll", "skip", "banish");
}

struct Choice {
    int card = 0; ///< to take or to banish
    Answer answer = Answer::take;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::card>("card"), field<&S::answer>("answer")};
    }
};

struct Charges {
    int rerolls = 0;
    int skips = 0;
    int banishes = 0;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::rerolls>("rerolls"), field<&S::skips>("skips"), field<&S::banishes>("banishes")};
    }
};

struct Offer {
    PlayerId player; ///< none when nothing is on offer
    OfferKind kind = OfferKind::level;
    std::vector<Gift> cards; ///< one that names nothing is a rest
    Gift incoming;
    int serial = 0; ///< tells one offer from the next

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::player>("player"), field<&S::kind>("kind"), field<&S::cards>("cards"),
                          field<&S::incoming>("incoming"), field<&S::serial>("serial")};
    }
};

} // namespace totality
