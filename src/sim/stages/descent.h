/// Dungeon mode: the party clears rooms, floor by floor, to reach the last boss. A room's exits open when it is
/// cleared.
#pragma once

#include "sim/director/waves.h"
#include "sim/stages/chambers.h"
#include <cmath>

namespace totality {

struct DescentGoal {
    using Def = stage_kind::Descent;
    static constexpr std::string_view verb = Def::verb;

    std::vector<Room> rooms;
    std::vector<Chamber> chambers;   ///< one for each room
    Id<Room> here = Id<Room>::at(0); ///< the party is in this room, or in the corridor that leads to it
    bool in_corridor = false;
    WaveClock wave; ///< of the locked room
    int foes = 0;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::rooms>("rooms"), field<&S::chambers>("chambers"),
                          field<&S::here>("here"),   field<&S::in_corridor>("in_corridor"),
                          field<&S::wave>("wave"),   field<&S::foes>("foes")};
    }
};

/// round(base * (1 + rate * depth))
inline int at_depth(int base, float rate, int depth) {
    return static_cast<int>(std::lround(static_cast<float>(base) * (1 + rate * static_cast<float>(depth))));
}

DescentGoal set_up(const DescentGoal::Def& def, const StageDef& stage, const Content& content, std::uint64_t seed,
                   Terrain& terrain);
Outcome pursue(DescentGoal& goal, const DescentGoal::Def& def, const Stagehands& hands);
void describe_scene(const DescentGoal& goal, const DescentGoal::Def& def, const Content& content,
                    const Terrain& terrain, View& view);

} // namespace totality
