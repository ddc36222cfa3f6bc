#include "sim/stages/gates.h"

namespace totality {

void work_gates(std::span<Gate> gates, const RampartsDef& def, const Stagehands& hands) {
    constexpr float arch = 0.8F; // a player this near is still passing
    for (std::size_t i = 0; i < gates.size(); ++i) {
        Gate& gate = gates[i];
        const Door& door = hands.terrain.doors[i];
        if (hands.now >= gate.rises) hands.open(Id<Door>::at(i));

        const Vec2 nearest = nearest_of_party(hands.players, door.centre);
        const float side = dot(nearest - door.centre, door.through) < 0 ? -1 : 1;
        if (std::ranges::any_of(hands.players, [&](const Player& player) {
                return door.sill().grown(arch).contains(player.position);
            })) {
            if (gate.came_from == 0) gate.came_from = side;
        } else if (std::exchange(gate.came_from, 0.0F) == -side && hands.now >= gate.ready) {
            hands.shut(Id<Door>::at(i));
            gate.rises = hands.now + ticks(def.gate_holds);
            gate.ready = gate.rises + ticks(def.gate_rests);
        }
    }
}

} // namespace totality
