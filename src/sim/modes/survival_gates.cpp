#include "sim/modes/survival_gates.h"

namespace totality {

void update_gates(std::span<Gate> gates, const PartitionWallsDef& def, std::span<const Player> players, Tick now,
                  ModeMap& map, ModeEnemies& enemies) {
    constexpr float passing_margin = 0.8F; // a player this near is still passing
    for (std::size_t i = 0; i < gates.size(); ++i) {
        Gate& gate = gates[i];
        const Door& door = map.terrain().doors[i];
        if (now >= gate.opens_at) map.open_door(Id<Door>::at(i));

        const Vec2 nearest = nearest_player_position(players, door.centre);
        const float side = dot(nearest - door.centre, door.normal) < 0 ? -1 : 1;
        if (std::ranges::any_of(players, [&](const Player& player) {
                return door.bounds().expanded(passing_margin).contains(player.position);
            })) {
            if (gate.entry_side == 0) gate.entry_side = side;
        } else if (std::exchange(gate.entry_side, 0.0F) == -side && now >= gate.ready_at) {
            map.close_door(Id<Door>::at(i), enemies);
            gate.opens_at = now + ticks(def.gate_closed_time);
            gate.ready_at = gate.opens_at + ticks(def.gate_cooldown);
        }
    }
}

} // namespace totality
