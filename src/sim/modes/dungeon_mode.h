/// Dungeon mode: the party clears rooms, floor by floor, to reach the last boss. A room's exits open when it is
/// cleared.
#pragma once

#include "sim/modes/dungeon_room_state.h"
#include "sim/modes/mode_interface.h"

namespace totality {

struct DungeonMode {
    using Def = DungeonDef;
    static constexpr std::string_view variant_name = Def::variant_name;

    std::vector<Room> rooms;
    std::vector<RoomState> room_states;      ///< one for each room
    Id<Room> current_room = Id<Room>::at(0); ///< the party is in this room, or in the corridor that leads to it
    bool in_corridor = false;
    WaveProgress wave; ///< of the locked room
    int enemies_left = 0;

    const Room& room() const { return rooms[current_room.index]; }
    RoomState& room_state() { return room_states[current_room.index]; }

    static DungeonMode create(const Def& def, const StageDef& stage, const Content& content, std::uint64_t seed,
                              Terrain& terrain);
    Outcome step(const Def& def, const ModeTick& tick, std::span<Player> players, ModeEnemies& enemies, ModeMap& map,
                 ModeLoot& loot, Events& events);
    bool continue_after_victory(const Def& /*def*/, Tick /*now*/) const { return false; }
    ModeResult result() const { return {}; }
    void fill_view(const Def& def, const Content& content, const Terrain& terrain, View& view) const;
    void validate(const Def& def, const ModeValidation& run) const;
    static void validate_view(const Def& def, const View& view);
    void apply_new_def(const Def& /*def*/, Outcome /*outcome*/) {}
    void carry_over(const DungeonMode& /*old*/) {}
    void on_enemies_cleared(bool /*is_boss_queued*/) {}

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::rooms>("rooms"),       field<&S::room_states>("chambers"),
                          field<&S::current_room>("here"), field<&S::in_corridor>("in_corridor"),
                          field<&S::wave>("wave"),         field<&S::enemies_left>("foes")};
    }
};

} // namespace totality
