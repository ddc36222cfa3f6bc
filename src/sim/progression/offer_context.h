/// The references and scratch memory needed to draw and grant offers.
#pragma once

#include "protocol/event.h"
#include "sim/players/player_stats.h"

namespace totality {

struct OfferCandidate {
    GrantableId card;
    float weight = 0;
};

struct OfferScratch {
    std::vector<OfferCandidate> candidates;
    std::vector<GrantableId> shown; ///< the cards shown before a reroll
    Build trial_build;
};

struct OfferContext {
    const Content& content;
    std::span<Player> players;
    int level = 1; ///< the party's
    Random& random;
    OfferScratch& scratch;
    Events& events;

    /// Draws by weight among the candidates that `wanted` accepts. Returns a null id if there are none.
    template <class Wanted> GrantableId draw(Wanted wanted) const {
        const auto drawn = draw_weighted(random, scratch.candidates, [&](const OfferCandidate& candidate) {
            return wanted(candidate.card) ? candidate.weight : 0;
        });
        return drawn ? scratch.candidates[*drawn].card : GrantableId{};
    }

    /// Adds every definition of a type as a candidate, with the weight `weigh(id, def)` if that is positive.
    template <class Def, class Weigh> void add_candidates(Weigh weigh) const {
        const Catalog<Def>& catalog = catalog_of<Def>(content);
        for (std::size_t i = 0; i < catalog.size(); ++i)
            if (const float weight = weigh(Id<Def>::at(i), catalog.defs[i]); weight > 0)
                scratch.candidates.push_back({Id<Def>::at(i), weight});
    }
};

} // namespace totality
