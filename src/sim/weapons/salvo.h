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

    bool done() const { return fired >= count; }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::count>("count"), field<&S::fired>("fired"), field<&S::began>("began")};
    }
};

Salvo begin_salvo(const WeaponDef& weapon, int count, Tick now);

/// Queues the shots that are due, each a copy of `shot` turned by the pattern. Returns whether there were any.
bool fire_due(Salvo& salvo, const Pattern& pattern, const Shot& shot, Tick now, Random& random,
              std::vector<Shot>& shots);

} // namespace totality
