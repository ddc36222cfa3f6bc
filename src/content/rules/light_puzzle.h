/// Traces the light beams of a room's mirror puzzle. Shared by the simulation, validation and the bots.
#pragma once

#include "content/defs/room_def.h"
#include "core/shapes.h"

#include <optional>
#include <utility>

namespace totality {

/// The direction in which a lamp shines; nullopt for any other symbol.
constexpr std::optional<Vec2> lamp_direction(RoomSymbol symbol) {
    switch (symbol) {
        case RoomSymbol::lamp_east: return Vec2{1, 0};
        case RoomSymbol::lamp_north: return Vec2{0, 1};
        case RoomSymbol::lamp_west: return Vec2{-1, 0};
        case RoomSymbol::lamp_south: return Vec2{0, -1};
        default: return std::nullopt;
    }
}

constexpr bool is_mirror(RoomSymbol symbol) {
    return symbol == RoomSymbol::rising_mirror || symbol == RoomSymbol::falling_mirror;
}

/// Traces every beam and returns whether all crystals are lit. `is_turned(point)` says whether the mirror there is
/// rotated from its orientation in the map. `on_segment(Capsule)` is called for each straight segment. Points are
/// relative to the room's centre.
template <class IsTurned, class OnSegment>
bool trace_light_beams(const RoomDef& room, IsTurned is_turned, OnSegment on_segment) {
    // Reflection is reversible, so a beam cannot loop. Two beams may end at the same crystal.
    std::array<Vec2, max_puzzle_pieces> lit{};
    std::size_t lit_count = 0;
    std::size_t crystals = 0;
    room.each_tile([&](int x, int y, RoomSymbol symbol) {
        crystals += symbol == RoomSymbol::crystal ? 1 : 0;
        Vec2 from{static_cast<float>(x), static_cast<float>(y)};
        Vec2 at = from;
        for (std::optional<Vec2> heading = lamp_direction(symbol); heading;) {
            at += *heading;
            const RoomSymbol tile = room.at(static_cast<int>(at.x), static_cast<int>(at.y));
            const bool stops = tile == RoomSymbol::crystal || lamp_direction(tile) ||
                               (is_obstacle(tile) && tile != RoomSymbol::pit && tile != RoomSymbol::cover);
            if (!stops && !is_mirror(tile)) continue;
            on_segment(Capsule{std::exchange(from, at), at});
            if (tile == RoomSymbol::crystal && lit_count < lit.size() &&
                std::count(lit.begin(), lit.begin() + lit_count, at) == 0)
                lit[lit_count++] = at;
            if (stops) break;
            heading =
                Vec2{heading->y, heading->x} * ((tile == RoomSymbol::rising_mirror) != is_turned(at) ? 1.0F : -1.0F);
        }
    });
    return lit_count == crystals;
}

} // namespace totality
