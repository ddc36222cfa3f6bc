#include "client/ui/minimap.h"

#include "client/ui/minimap_markers.h"

namespace totality {
namespace {

void draw_map_marker(const UiContext& ui, const MapMarker& marker, Vec2 at) {
    Canvas& canvas = ui.canvas;
    const Box square = Box::centred_at(at, {marker.size, marker.size});
    switch (marker.kind) {
        case MapMarker::Kind::dot: return canvas.fill(square, marker.color);
        case MapMarker::Kind::icon: return canvas.icon(ui.icons.of(marker.model), square);
        case MapMarker::Kind::spot:
            canvas.disc(at, marker.size + 1.2F, canvas.theme().background);
            return canvas.disc(at, marker.size, marker.color);
        case MapMarker::Kind::room:
            canvas.disc(at, marker.size, marker.color);
            return canvas.text(Font::small, at, marker.symbol, canvas.theme().text, Align::centre);
        case MapMarker::Kind::arrow:
            for (const auto& [size, color] :
                 {std::pair{1.5F * marker.size, canvas.theme().background}, std::pair{marker.size, marker.color}})
                canvas.triangle(at + marker.facing * size,
                                at + (left_of(marker.facing) - marker.facing) * (0.65F * size),
                                at - (left_of(marker.facing) + marker.facing) * (0.65F * size), color);
    }
}

} // namespace

Minimap::Minimap() : ground_({minimap_texels, minimap_texels}, gl::Sampling::linear) {}

void Minimap::draw(const UiContext& ui, const Terrain& terrain) {
    Canvas& canvas = ui.canvas;
    const ExploredMap& explored = ui.view().explored_map;
    const Vec2 centre = ui.frame.position_of(ui.self());
    const float scale = canvas.shape().is_compact() ? 0.8F : 1;
    const bool is_above_party = canvas.shape().is_portrait() && ui.view().players.size() > 1;
    const Vec2 corner{canvas.bounds().high.x - 18,
                      ui.corner_bottom() - 18 - (is_above_party ? ui.party_height() - 14 : 0)};
    const Box box{corner - Vec2{minimap_width, minimap_width} * scale, corner};
    if (const CacheKey wanted{tile_at(centre), explored.revision, terrain.revision};
        std::exchange(cache_key_, wanted) != wanted)
        ground_.fill(minimap_ground(explored, terrain, wanted.middle));

    const Vec2 low = (centre - tile_at(centre).offset() + Vec2{1, 1}) / minimap_texels;
    const float shown = static_cast<float>(minimap_span) / minimap_texels;
    canvas.fill(box.grown(3), {canvas.theme().background, 0.82F}, 5);
    canvas.icon({ground_.id(), low + Vec2{0, shown}, low + Vec2{shown, 0}}, box);
    canvas.outline(box.grown(3), {canvas.theme().accent, 0.6F}, 1, 5);
    for (const MapMarker& marker : minimap_markers(ui.frame, ui.content, ui.stage, centre))
        draw_map_marker(ui, marker, box.centre() + marker.at * scale);
}

} // namespace totality
