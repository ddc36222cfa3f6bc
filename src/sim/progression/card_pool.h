/// A weighted pool of cards to draw an offer from, and the other scratch memory that offers use.
#pragma once

#include "sim/players/player.h"

namespace totality {

class CardPool {
public:
    void reserve(std::size_t capacity) { candidates_.reserve(capacity); }
    void clear() { candidates_.clear(); }

    /// Adds every definition in the catalog, with the weight `weigh(id, def)` if that is positive.
    template <class Def, class Weigh> void add(const Catalog<Def>& catalog, Weigh weigh) {
        for (std::size_t i = 0; i < catalog.size(); ++i)
            if (const float weight = weigh(Id<Def>::at(i), catalog.defs[i]); weight > 0)
                candidates_.push_back({Id<Def>::at(i), weight});
    }

    template <class Wanted> bool has_any(Wanted wanted) const {
        return std::ranges::any_of(candidates_, wanted, &Candidate::card);
    }

    /// Draws by weight among the cards that `wanted` accepts. Returns a null id if there are none.
    template <class Wanted> GrantableId draw(Random& random, Wanted wanted) const {
        const auto drawn = draw_weighted(random, candidates_, [&](const Candidate& candidate) {
            return wanted(candidate.card) ? candidate.weight : 0;
        });
        return drawn ? candidates_[*drawn].card : GrantableId{};
    }

private:
    struct Candidate {
        GrantableId card;
        float weight = 0;
    };

    std::vector<Candidate> candidates_;
};

struct OfferScratch {
    CardPool pool;
    std::vector<GrantableId> shown; ///< the cards shown before a reroll
    Build trial_build;
};

} // namespace totality
