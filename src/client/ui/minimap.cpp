#include "client/ui/minimap.h"

#include "client/palette.h"
#include "client/ui/map_marks.h"

namespace totality {
namespace {

void draw_map_mark(const Page& page, const MapMark& mark, Vec2 middle) {
    Canvas& canvas = page.canvas;
    const Vec2 at = middle + mark.at;
    const Box square = Box::about(at, {mark.size, mark.size});
    switch (mark.form) {
        case MapMark::Form::dot: return canvas.fill(square, mark.color);
        case MapMark::Form::icon: return canvas.icon(page.icons.of(mark.model), square);
        case MapMark::Form::spot:
            canvas.disc(at, mark.size + 1.2F, palette::ink);
            return canvas.disc(at, mark.size, mark.color);
        case MapMark::Form::room:
            canvas.disc(at, mark.size, mark.color);
            return canvas.text(Font::small, at, mark.sign, palette::parchment, Align::centre);
        case MapMark::Form::arrow:
            for (const auto& [size, color] :
                 {std::pair{1.5F * mark.size, palette::ink}, std::pair{mark.size, mark.color}})
                canvas.triangle(at + mark.ahead * size, at + (left_of(mark.ahead) - mark.ahead) * (0.65F * size),
                                at - (left_of(mark.ahead) + mark.ahead) * (0.65F * size), color);
    }
}

} // namespace

Minimap::Minimap() : ground_({minimap_texels, minimap_texels}, gl::Sampling::smooth) {}

void Minimap::draw(const Page& page, const Terrain& terrain) {
    Canvas& canvas = page.canvas;
    const Chart& chart = page.view().chart;
    const Vec2 centre = page.frame.position_of(page.self());
    const Box box{canvas.whole().high - Vec2{minimap_width + 18, minimap_width + 18},
                  canvas.whole().high - Vec2{18, 18}};
    if (const Painted wanted{tile_at(centre), chart.revision, terrain.revision};
        std::exchange(painted_, wanted) != wanted)
        ground_.fill(map_ground(chart, terrain, wanted.middle));

    const Vec2 low = (centre - tile_at(centre).offset() + Vec2{1, 1}) / minimap_texels;
    const float shown = static_cast<float>(minimap_span) / minimap_texels;
    canvas.fill(box.grown(3), {palette::ink, 0.82F}, 5);
    canvas.icon({ground_.name(), low + Vec2{0, shown}, low + Vec2{shown, 0}}, box);
    canvas.outline(box.grown(3), {palette::gold, 0.6F}, 1, 5);
    for (const MapMark& mark : map_marks(page.frame, page.content, page.stage, centre))
        draw_map_mark(page, mark, box.centre());
}

} // namespace totality
