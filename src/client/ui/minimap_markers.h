/// Decides what the minimap shows. It is centred on a player, with north up, and shows only what the party knows.
#pragma once

#include "client/render/frame.h"
#include "client/render/gl.h"
#include "world/terrain.h"

namespace totality {

/// Width in metres. The ground texture has one texel per metre, plus a border of one texel.
constexpr int minimap_span = 88;
constexpr int minimap_texels = minimap_span + 2;
/// In canvas units.
constexpr float minimap_width = 168;

struct MapMarker {
    enum class Kind : std::uint8_t { dot, spot, icon, room, arrow };

    Kind kind = Kind::dot;
    Vec2 at; ///< in canvas units, from the minimap's centre
    float size = 0;
    Color color;
    Id<ModelDef> model;      ///< for an icon
    std::string_view symbol; ///< for a room
    Vec2 facing;             ///< for an arrow
};

/// Returns the ground texels row by row from the south west. Unexplored ground is transparent.
std::vector<gl::Texel> minimap_ground(const ExploredMap& explored, const Terrain& terrain, Tile middle);

/// Returns markers in draw order: rooms, pickups and shrines, enemies, the game mode's objects, and the party.
/// Important markers that are out of range are clamped to the edge.
std::vector<MapMarker> minimap_markers(const Frame& frame, const Content& content, const StageDef& stage, Vec2 centre);

} // namespace totality
