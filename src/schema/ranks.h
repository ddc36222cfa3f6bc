/// A sorted map from ids to levels. Two maps with the same contents compare equal and iterate in the same order,
/// whatever the order of insertion.
#pragma once

#include "core/ids.h"
#include "schema/field.h"

#include <vector>

namespace totality {

template <class Thing> struct Ranks {
    struct Rank {
        Thing id;
        int level = 1;

        friend bool operator==(Rank, Rank) = default;
        template <class S> static constexpr auto fields() {
            return std::array{field<&S::id>("id", given), field<&S::level>("level")};
        }
    };

    std::vector<Rank> held;

    /// Returns 0 if the id is absent.
    int level_of(Thing id) const {
        const auto found = std::ranges::find(held, id, &Rank::id);
        return found == held.end() ? 0 : found->level;
    }

    bool has(Thing id) const { return level_of(id) > 0; }

    /// A level of 0 removes the id.
    void set(Thing id, int level) {
        std::erase_if(held, [id](Rank rank) { return rank.id == id; });
        if (level > 0) held.insert(std::ranges::lower_bound(held, id, {}, &Rank::id), {id, level});
    }

    /// Calls `visit(Id<Kind>, level)` for each entry of one kind.
    template <class Kind, class Visit> void each(Visit visit) const {
        for (const Rank& rank : held)
            if (const Id<Kind> id = rank.id.template as<Kind>()) visit(id, rank.level);
    }

    template <class Kind> int count() const {
        int found = 0;
        each<Kind>([&](Id<Kind>, int) { ++found; });
        return found;
    }

    friend bool operator==(const Ranks&, const Ranks&) = default;
    template <class S> static constexpr auto fields() { return std::array{field<&S::held>("held")}; }
};

} // namespace totality
