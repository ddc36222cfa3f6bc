/// Formations (rings, walls and streams): enemies that keep their relative positions until the formation breaks.
#pragma once

#include "sim/ai/ai_state.h"
#include "sim/director/spawn_placement.h"

namespace totality {

struct Formation {
    int serial = 0;
    SpawnShape shape = SpawnShape::ring;
    Vec2 centre; ///< the party's position when it spawned
    Vec2 heading;
    float front_distance = 0; ///< from its front to the centre
    float end_distance = 0;   ///< the `front_distance` at which it breaks up
    float speed = 0;
    int size = 0;

    /// The world position of the member with this offset.
    Vec2 position_of(Vec2 offset) const;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::serial>("serial"),       field<&S::shape>("shape"),
                          field<&S::centre>("centre"),       field<&S::heading>("heading"),
                          field<&S::front_distance>("away"), field<&S::end_distance>("ends"),
                          field<&S::speed>("speed"),         field<&S::size>("size")};
    }
};

/// Queues `count` copies of `spawn` in formation, just out of view in the direction of `bearing`. Members whose
/// position is blocked or in view are skipped.
Formation spawn_formation(int serial, SpawnShape shape, Spawn spawn, int count, float bearing, Enemies& enemies,
                          const SpawnRing& ring);

/// Advances every formation and updates its members' move orders. Removes the formations that break.
void update_formations(std::vector<Formation>& formations, AiStates& ai_states, const Enemies& enemies,
                       const FormationDef& def);

} // namespace totality
