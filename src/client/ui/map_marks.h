/// What the minimap shows. It is centred on a player, north up, and has only what the party knows.
#pragma once

#include "client/render/frame.h"
#include "client/render/gl.h"
#include "world/terrain.h"

namespace totality {

/// Metres across. The ground's picture has a texel for each, and one more round its rim.
constexpr int minimap_span = 88;
constexpr int minimap_texels = minimap_span + 2;
/// In canvas units.
constexpr float minimap_width = 168;

struct MapMark {
    enum class Form : std::uint8_t { dot, spot, icon, room, arrow };

    Form form = Form::dot;
    Vec2 at; ///< in canvas units, from the map's middle
    float size = 0;
    Color color;
    Id<ModelDef> model;    ///< of an icon
    std::string_view sign; ///< on a room
    Vec2 ahead;            ///< of an arrow
};

/// Row by row from the south west. It is clear where the chart is blank.
std::vector<gl::Texel> map_ground(const Chart& chart, const Terrain& terrain, Tile middle);

/// In layers, the lowest first: rooms, finds, enemies, the stage's goal, and the party. What matters is kept to the rim
/// when it lies beyond it.
std::vector<MapMark> map_marks(const Frame& frame, const Content& content, const StageDef& stage, Vec2 centre);

} // namespace totality
