/// Rings, walls and streams: enemies that keep their places until the formation breaks.
#pragma once

#include "sim/ai/minds.h"
#include "sim/director/placement.h"

namespace totality {

struct Formation {
    int serial = 0;
    Spread shape = Spread::ring;
    Vec2 centre; ///< where the party stood
    Vec2 heading;
    float away = 0; ///< how far its front is short of the centre
    float ends = 0; ///< at this `away`, it has done its work
    float speed = 0;
    int size = 0;

    /// Where the member with this offset belongs.
    Vec2 place_of(Vec2 offset) const;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::serial>("serial"),   field<&S::shape>("shape"), field<&S::centre>("centre"),
                          field<&S::heading>("heading"), field<&S::away>("away"),   field<&S::ends>("ends"),
                          field<&S::speed>("speed"),     field<&S::size>("size")};
    }
};

/// Queues `count` of `spawn` in their places, just out of view on the side of `bearing`. Any whose place is blocked
/// or in view is left out.
Formation form_up(int serial, Spread shape, Spawn spawn, int count, float bearing, Enemies& enemies,
                  const Placer& placer);

/// Moves every formation on, and tells its members where to be. Those that break are dropped.
void march_formations(std::vector<Formation>& formations, Minds& minds, const Enemies& enemies,
                      const FormationDef& def);

} // namespace totality
