/// What offers are drawn with, and who they are granted to.
#pragma once

#include "protocol/event.h"
#include "sim/players/build_up.h"

namespace totality {

struct Candidate {
    Gift card;
    float weight = 0;
};

/// Working space.
struct Deck {
    std::vector<Candidate> candidates;
    std::vector<Gift> shown; ///< before a reroll
    Build trial;
};

struct Dealer {
    const Content& content;
    std::span<Player> players;
    int level = 1; ///< the party's
    Random& random;
    Deck& deck;
    Events& events;

    /// One of the candidates that `wanted` picks, by weight; or none.
    template <class Wanted> Gift draw(Wanted wanted) const {
        const auto drawn = draw_weighted(random, deck.candidates, [&](const Candidate& candidate) {
            return wanted(candidate.card) ? candidate.weight : 0;
        });
        return drawn ? deck.candidates[*drawn].card : Gift{};
    }

    /// Makes candidates of every definition of a kind, at the weight that `weigh(id, def)` gives.
    template <class Def, class Weigh> void consider(Weigh weigh) const {
        const Catalog<Def>& catalog = catalog_of<Def>(content);
        for (std::size_t i = 0; i < catalog.size(); ++i)
            if (const float weight = weigh(Id<Def>::at(i), catalog.defs[i]); weight > 0)
                deck.candidates.push_back({Id<Def>::at(i), weight});
    }
};

} // namespace totality
