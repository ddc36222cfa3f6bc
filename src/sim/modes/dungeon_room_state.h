/// The run-time state of one dungeon room, and its interactables: puzzles, shop items and the fountain.
#pragma once

#include "sim/modes/mode_loot.h"
#include "sim/modes/mode_tick.h"
#include "world/dungeon_map.h"

namespace totality {

struct RoomState {
    bool visited = false;
    bool cleared = false;
    std::vector<Interactable> interactables;
    Tick timer_ends_at; ///< of a timed switch
    int failures = 0;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::visited>("visited"), field<&S::cleared>("done"),
                          field<&S::interactables>("fixtures"), field<&S::timer_ends_at>("clock_ends"),
                          field<&S::failures>("failures")};
    }
};

/// Scrambles the puzzle from its solved state, so it is always solvable.
RoomState make_room_state(const Room& room, const RoomDef& def, Random& random);

/// Advances the puzzle by one tick. Returns whether it is solved, which is always true for a room without one.
bool update_puzzle(RoomState& room_state, const Room& room, const ModeTick& tick, std::span<const Player> players,
                   Events& events);

/// Advances the shop and the fountain by one tick. The fountain restores `heal_fraction` of each player's health.
void update_shop_and_fountain(RoomState& room_state, float heal_fraction, const Content& content,
                              std::span<Player> players, ModeLoot& loot, Events& events);

void add_light_rays(const RoomState& room_state, const Room& room, const RoomDef& def, std::vector<Capsule>& rays);

} // namespace totality
