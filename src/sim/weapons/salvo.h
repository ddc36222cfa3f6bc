/// Patterns: how one use of a weapon becomes shots. Players and enemies share this.
#pragma once

#include "core/random.h"
#include "core/tick.h"
#include "sim/queues.h"

namespace totality {

/// The shots of one use that are still to come.
struct Salvo {
    int count = 0;
    int fired = 0;
    Tick began;
    float gap = 0; ///< seconds

    bool done() const { return fired >= count; }
    bool due(Tick now) const { return !done() && now >= began + ticks(gap * static_cast<float>(fired)); }

    template <class S> static constexpr auto fields() {
        constexpr About shots{.min = 0, .max = most_shots + 1};
        return std::array{field<&S::count>("count", shots), field<&S::fired>("fired", shots), field<&S::began>("began"),
                          field<&S::gap>("gap")};
    }
};

/// Its shots are all out within `cooldown`.
Salvo begin_salvo(const WeaponDef& weapon, int count, float cooldown, Tick now);

/// Queues the shots that are due, each a copy of `shot` turned by the pattern. Returns whether there were any.
bool fire_due(Salvo& salvo, const WeaponDef& weapon, const Shot& shot, Tick now, Random& random,
              std::vector<Shot>& shots);

} // namespace totality
