#include "client/ui/pointers.h"

#include "client/palette.h"

#include <fmt/core.h>

namespace totality {
namespace {

/// Returns the canvas direction toward a world position, or nothing if the position is on screen.
std::optional<Vec2> way_out_to(const Page& page, Vec2 place) {
    if (const auto at = locate(page, lift(place, 1)); at && page.canvas.whole().grown(-26).contains(*at))
        return std::nullopt;
    const Vec2 right = page.frame.lens.right.xy();
    const Vec2 offset = place - page.self().position;
    return unit_or(Vec2{dot(offset, right), -dot(offset, left_of(right))}, Vec2{0, 1});
}

void draw_arrow(Canvas& canvas, Vec2 tip, Vec2 way, float size, Color rim, Color body) {
    for (const auto& [grow, color] : {std::pair{3.0F, rim}, std::pair{0.0F, body}}) {
        const Vec2 base = tip - way * (size + 0.6F * grow);
        const Vec2 aside = left_of(way) * (0.6F * size + grow);
        canvas.triangle(tip + way * grow, base + aside, base - aside, color);
    }
}

} // namespace

std::optional<Vec2> locate(const Page& page, Vec3 point) {
    const auto screen = page.frame.lens.project(point);
    return screen ? std::optional{to_canvas(*screen, page.canvas.whole().high)} : std::nullopt;
}

bool point_to_threat(const Page& page, Vec2 place, float size) {
    const std::optional<Vec2> way = way_out_to(page, place);
    if (!way) return false;
    const bool has_strips = way->y > 0 && page.view().players.size() > 1;
    const Vec2 edge = page.canvas.whole().high - Vec2{12, has_strips ? party_height + 8 : 22};
    draw_arrow(page.canvas, *way / std::max(std::abs(way->x) / edge.x, std::abs(way->y) / edge.y), *way, size,
               palette::hostile_rim, page.frame.hostile());
    return true;
}

/// The indicator lies on an ellipse, which keeps it clear of the HUD in the corners.
void point_to_find(const Page& page, Vec2 place, Id<ModelDef> model) {
    const std::optional<Vec2> way = way_out_to(page, place);
    if (!way) return;
    Canvas& canvas = page.canvas;
    const Vec2 reach{canvas.whole().high.x - (way->x > 0 && way->y > 0.15F ? 190.0F : 70.0F),
                     way->y < 0 ? 165.0F : 262.0F};
    const Vec2 at = *way / length(Vec2{way->x / reach.x, way->y / reach.y});
    draw_arrow(canvas, at + *way * 37, *way, 11, palette::ink, palette::magic);
    canvas.disc(at, 22, {palette::ink, 0.8F});
    canvas.ring(at, 22, palette::gold, 1.5F);
    canvas.icon(page.icons.of(model), Box::about(at, {36, 36}));
    draw_label(canvas, Font::small, at + Vec2{0, way->y > 0.5F ? -32.0F : 32.0F}, 15,
               fmt::format("{:.0f} m", distance(place, page.self().position)));
}

void point_to_finds(const Page& page) {
    const View& view = page.view();
    const auto nearest = std::ranges::min_element(view.shrines, {}, [&](const ShrineView& shrine) {
        return std::pair{!shrine.lit, distance(shrine.position, page.self().position)};
    });
    if (nearest != view.shrines.end() && nearest->lit) point_to_find(page, nearest->position, page.stage.shrines.model);
    for (const PickupView& pickup : view.pickups)
        if (const PickupDef& def = page.content.pickups[pickup.kind]; def.precious)
            point_to_find(page, pickup.position, def.model);
}

} // namespace totality
