/// Formations (rings, walls and streams): enemies that keep their relative positions until the formation breaks.
#pragma once

#include "sim/ai/minds.h"
#include "sim/director/placement.h"

namespace totality {

struct Formation {
    int serial = 0;
    Spread shape = Spread::ring;
    Vec2 centre; ///< the party's position when it spawned
    Vec2 heading;
    float away = 0; ///< from its front to the centre
    float ends = 0; ///< the `front_distance` at which it breaks up
    float speed = 0;
    int size = 0;

    /// The world position of the member with this offset.
    Vec2 place_of(Vec2 offset) const;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::serial>("serial"),   field<&S::shape>("shape"), field<&S::centre>("centre"),
                          field<&S::heading>("heading"), field<&S::away>("away"),   field<&S::ends>("ends"),
                          field<&S::speed>("speed"),     field<&S::size>("size")};
    }
};

/// Queues `count` copies of `spawn` in formation, just out of view in the direction of `bearing`. Members whose
/// position is blocked or in view are skipped.
Formation form_up(int serial, Spread shape, Spawn spawn, int count, float bearing, Enemies& enemies,
                  const Placer& placer);

/// Advances every formation and updates its members' move orders. Removes the formations that break.
void march_formations(std::vector<Formation>& formations, Minds& minds, const Enemies& enemies,
                      const FormationDef& def);

} // namespace totality
