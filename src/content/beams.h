/// Traces the light beams of a room's mirror puzzle. Shared by the simulation, validation and the bots.
#pragma once

#include "content/room_def.h"
#include "core/shapes.h"

#include <optional>
#include <utility>

namespace totality {

/// The direction in which a lamp shines; nullopt for any other symbol.
constexpr std::optional<Vec2> shine_of(Symbol symbol) {
    switch (symbol) {
        case Symbol::lamp_east: return Vec2{1, 0};
        case Symbol::lamp_north: return Vec2{0, 1};
        case Symbol::lamp_west: return Vec2{-1, 0};
        case Symbol::lamp_south: return Vec2{0, -1};
        default: return std::nullopt;
    }
}

constexpr bool is_mirror(Symbol symbol) {
    return symbol == Symbol::rising_mirror || symbol == Symbol::falling_mirror;
}

/// Traces every beam and returns whether all crystals are lit. `is_turned(point)` says whether the mirror there is
/// rotated from its orientation in the map. `on_segment(Capsule)` is called for each straight segment. Points are
/// relative to the room's centre.
template <class Turned, class Leg> bool follow_beams(const RoomDef& room, Turned turned, Leg leg) {
    // Reflection is reversible, so a beam cannot loop. Two beams may end at the same crystal.
    std::array<Vec2, most_pieces> lit{};
    std::size_t reached = 0;
    std::size_t crystals = 0;
    room.each_tile([&](int x, int y, Symbol symbol) {
        crystals += symbol == Symbol::crystal ? 1 : 0;
        Vec2 from{static_cast<float>(x), static_cast<float>(y)};
        Vec2 at = from;
        for (std::optional<Vec2> way = shine_of(symbol); way;) {
            at += *way;
            const Symbol met = room.at(static_cast<int>(at.x), static_cast<int>(at.y));
            const bool stops = met == Symbol::crystal || shine_of(met) ||
                               (is_obstacle(met) && met != Symbol::pit && met != Symbol::cover);
            if (!stops && !is_mirror(met)) continue;
            leg(Capsule{std::exchange(from, at), at});
            if (met == Symbol::crystal && reached < lit.size() &&
                std::count(lit.begin(), lit.begin() + reached, at) == 0)
                lit[reached++] = at;
            if (stops) break;
            way = Vec2{way->y, way->x} * ((met == Symbol::rising_mirror) != turned(at) ? 1.0F : -1.0F);
        }
    });
    return reached == crystals;
}

} // namespace totality
