#include "client/ui/offscreen_indicators.h"

#include "client/palette.h"

#include "client/has_boss.h"
#include "content/text/amount_text.h"
#include <fmt/core.h>

namespace totality {
namespace {

/// Returns the canvas direction toward a world position, or nothing if the position is on screen.
std::optional<Vec2> offscreen_direction(const UiContext& ui, Vec2 position) {
    if (const auto at = world_to_canvas(ui, with_height(position, 1));
        at && ui.canvas.bounds().grown(-26).contains(*at))
        return std::nullopt;
    const Vec2 right = ui.frame.projection.right.xy();
    const Vec2 offset = position - ui.self().position;
    return normalize_or(Vec2{dot(offset, right), -dot(offset, left_of(right))}, Vec2{0, 1});
}

void draw_arrow(Canvas& canvas, Vec2 tip, Vec2 dir, float size, Color rim, Color body) {
    for (const auto& [grow, color] : {std::pair{3.0F, rim}, std::pair{0.0F, body}}) {
        const Vec2 base = tip - dir * (size + 0.6F * grow);
        const Vec2 lateral = left_of(dir) * (0.6F * size + grow);
        canvas.triangle(tip + dir * grow, base + lateral, base - lateral, color);
    }
}

} // namespace

std::optional<Vec2> world_to_canvas(const UiContext& ui, Vec3 point) {
    const auto screen = ui.frame.projection.project(point);
    return screen ? std::optional{to_canvas(*screen, ui.canvas.bounds().high)} : std::nullopt;
}

bool draw_threat_indicator(const UiContext& ui, Vec2 position, float size) {
    const std::optional<Vec2> dir = offscreen_direction(ui, position);
    if (!dir) return false;
    const bool has_strips = dir->y > 0 && ui.view().players.size() > 1;
    const Vec2 edge = ui.canvas.bounds().high - Vec2{12, has_strips ? ui.party_height() + 8 : 22};
    draw_arrow(ui.canvas, *dir / std::max(std::abs(dir->x) / edge.x, std::abs(dir->y) / edge.y), *dir, size,
               palette::hostile_rim, ui.frame.hostile());
    return true;
}

/// The indicator lies on an ellipse, which keeps it clear of the HUD in the corners.
void draw_target_indicator(const UiContext& ui, Vec2 position, Id<ModelDef> model, std::optional<Color> own_color) {
    const Color color = own_color.value_or(ui.theme().accent);
    const std::optional<Vec2> dir = offscreen_direction(ui, position);
    if (!dir) return;
    Canvas& canvas = ui.canvas;
    const Vec2 extent = canvas.bounds().high;
    const float below = ui.view().players.size() > 1 ? ui.party_height() + 44 : 70;
    const Vec2 reach = canvas.shape().is_portrait()
                           ? Vec2{extent.x - (dir->x < 0 ? 130.0F : 60.0F), 0.5F * extent.y}
                           : Vec2{extent.x - (dir->x > 0 && dir->y > 0.15F ? 190.0F : 70.0F),
                                  dir->y < 0 ? std::min(165.0F, extent.y - 120) : std::min(262.0F, extent.y - below)};
    const Vec2 at = *dir / length(Vec2{dir->x / reach.x, dir->y / reach.y});
    draw_arrow(canvas, at + *dir * 37, *dir, 11, canvas.theme().background, color);
    canvas.disc(at, 22, {canvas.theme().background, 0.8F});
    canvas.ring(at, 22, color, 2);
    if (model)
        canvas.icon(ui.icons.of(model), Box::centred_at(at, {36, 36}));
    else
        canvas.text(Font::large_number, at, "!", color, Align::centre);
    draw_label(canvas, Font::small, at + Vec2{0, dir->y > 0.5F ? -32.0F : 32.0F}, 15,
               with_unit(ui.tr, fmt::format("{:.0f}", distance(position, ui.self().position)), "m"));
}

void draw_pickup_indicators(const UiContext& ui) {
    const View& view = ui.view();
    const auto nearest = std::ranges::min_element(view.shrines, {}, [&](const ShrineView& shrine) {
        return std::pair{!shrine.lit, distance(shrine.position, ui.self().position)};
    });

    if (nearest != view.shrines.end() && nearest->lit && !has_boss(view, ui.content))
        draw_target_indicator(ui, nearest->position, ui.stage.shrines.model);
    for (const PickupView& pickup : view.pickups)
        if (const PickupDef& def = ui.content.pickups[pickup.kind]; def.precious)
            draw_target_indicator(ui, pickup.position, def.model);
}

} // namespace totality
