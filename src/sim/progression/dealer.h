/// The references and scratch memory needed to draw and grant offers.
#pragma once

#include "protocol/event.h"
#include "sim/players/build_up.h"

namespace totality {

struct Candidate {
    Gift card;
    float weight = 0;
};

struct Deck {
    std::vector<Candidate> candidates;
    std::vector<Gift> shown; ///< the cards shown before a reroll
    Build trial;
};

struct Dealer {
    const Content& content;
    std::span<Player> players;
    int level = 1; ///< the party's
    Random& random;
    Deck& deck;
    Events& events;

    /// Draws by weight among the candidates that `wanted` accepts. Returns a null id if there are none.
    template <class Wanted> Gift draw(Wanted wanted) const {
        const auto drawn = draw_weighted(random, deck.candidates, [&](const Candidate& candidate) {
            return wanted(candidate.card) ? candidate.weight : 0;
        });
        return drawn ? deck.candidates[*drawn].card : Gift{};
    }

    /// Adds every definition of a type as a candidate, with the weight `weigh(id, def)` if that is positive.
    template <class Def, class Weigh> void consider(Weigh weigh) const {
        const Catalog<Def>& catalog = catalog_of<Def>(content);
        for (std::size_t i = 0; i < catalog.size(); ++i)
            if (const float weight = weigh(Id<Def>::at(i), catalog.defs[i]); weight > 0)
                deck.candidates.push_back({Id<Def>::at(i), weight});
    }
};

} // namespace totality
