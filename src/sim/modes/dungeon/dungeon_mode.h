/// Dungeon mode: the party clears rooms, floor by floor, to reach the last boss. A room's exits open when it is
/// cleared.
#pragma once

#include "sim/director/waves.h"
#include "sim/modes/dungeon/room_state.h"
#include <cmath>

namespace totality {

struct DungeonMode {
    using Def = stage_kind::Dungeon;
    static constexpr std::string_view variant_name = Def::variant_name;

    std::vector<Room> rooms;
    std::vector<RoomState> room_states;      ///< one for each room
    Id<Room> current_room = Id<Room>::at(0); ///< the party is in this room, or in the corridor that leads to it
    bool in_corridor = false;
    WaveProgress wave; ///< of the locked room
    int enemies_left = 0;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::rooms>("rooms"),       field<&S::room_states>("chambers"),
                          field<&S::current_room>("here"), field<&S::in_corridor>("in_corridor"),
                          field<&S::wave>("wave"),         field<&S::enemies_left>("foes")};
    }
};

/// round(base * (1 + rate * depth))
inline int scale_by_depth(int base, float rate, int depth) {
    return static_cast<int>(std::lround(static_cast<float>(base) * (1 + rate * static_cast<float>(depth))));
}

DungeonMode create_mode(const DungeonMode::Def& def, const StageDef& stage, const Content& content, std::uint64_t seed,
                        Terrain& terrain);
Outcome step_mode(DungeonMode& mode, const DungeonMode::Def& def, const ModeContext& context);
void fill_mode_view(const DungeonMode& mode, const DungeonMode::Def& def, const Content& content,
                    const Terrain& terrain, View& view);

} // namespace totality
