#include "client/ui/gauges.h"

#include "content/rules/build.h"
#include "content/text/formula_text.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace totality {
namespace {

constexpr float gauge_height = 22;
constexpr int max_pips = 24;

void draw_pips(Canvas& canvas, Box box, const GaugeView& gauge, Color color) {
    const auto count = static_cast<int>(gauge.max);
    const float pitch = std::min(box.size().x / static_cast<float>(count), 18.0F);
    for (int i = 0; i < count; ++i)
        canvas.fill(Box::centred_at({box.high.x - pitch * (static_cast<float>(count - i) - 0.5F), box.centre().y},
                                    {0.7F * pitch, 12}),
                    {color, static_cast<float>(i + 1) <= gauge.value ? 1 : 0.2F}, 2);
}

void draw_gauge(const UiContext& ui, const GaugeView& gauge, Box box) {
    Canvas& canvas = ui.canvas;
    const VariableDef& def = ui.content.variables[gauge.variable];
    canvas.fill(box, {canvas.theme().background, 0.8F}, 4);
    if (gauge.weapon) canvas.icon(ui.icons.of(label_of(ui.content, gauge.weapon).icon), box.cut_left(gauge_height));
    box = {box.low + Vec2{6, 0}, box.high - Vec2{6, 0}};
    const Box name = box.cut_left(std::min(canvas.width_of(Font::small, def.name) + 8, 0.55F * box.size().x));
    canvas.fitted_text(Font::small, {name.low.x, name.centre().y}, name.size().x - 6, def.name, canvas.theme().text,
                       Align::left);
    if (def.show == GaugeStyle::pips && gauge.max >= 1 && gauge.max <= max_pips)
        return draw_pips(canvas, box, gauge, def.color);
    if (def.show == GaugeStyle::number)
        return canvas.fitted_text(
            Font::number, {box.high.x, box.centre().y}, box.size().x,
            variable_value_text(ui.tr, def, def.whole && !def.percent ? std::floor(gauge.value) : gauge.value),
            def.color, Align::right);
    draw_bar(canvas, Box::centred_at(box.centre(), {box.size().x, 10}),
             gauge.max > 0 ? saturate(gauge.value / gauge.max) : 0, def.color);
}

/// A status with no icon shows its colour and the start of its name.
void draw_timer(const UiContext& ui, const TimerView& timer, Vec2 centre, float radius, Color color) {
    const GrantableLabel label = label_of(ui.content, timer.source);
    ui.canvas.disc(centre, radius, {ui.theme().background, 0.82F});
    if (label.icon)
        ui.canvas.icon(ui.icons.of(label.icon), Box::centred_at(centre, Vec2{1.5F, 1.5F} * radius));
    else
        ui.canvas.fitted_text(Font::small, centre, 1.6F * radius, label.name, color, Align::centre);
    ui.canvas.ring(centre, radius - 1.5F, {color, timer.fraction >= 1 ? 1 : 0.7F}, 3, timer.fraction);
}

} // namespace

void draw_gauges(const UiContext& ui, PlayerId seat, Vec2 corner, float width) {
    const PlayerView& player = ui.view().players[seat.index];
    for (const GaugeView& gauge : player.gauges) {
        draw_gauge(ui, gauge, {corner - Vec2{0, gauge_height}, corner + Vec2{width, 0}});
        corner.y -= gauge_height + 3;
    }
    Vec2 at = corner;
    const auto next_centre = [&](float radius) {
        if (at.x + 2 * radius > corner.x + width) at = {corner.x, at.y - 46};
        at.x += 2 * radius + 4;
        return at - Vec2{radius + 4, 22};
    };
    for (const TimerView& item : player.actives) {
        const Vec2 centre = next_centre(22);
        draw_timer(ui, item, centre, 22, ui.theme().accent);
        if (item.fraction >= 1 && ui.player == seat && ui.prompts.device != Device::touch)
            draw_label(ui.canvas, Font::small, centre - Vec2{0, 30}, 18, ui.prompts(InputAction::potion));
    }
    for (const TimerView& status : player.statuses) {
        const Vec2 centre = next_centre(18);
        draw_timer(ui, status, centre, 18, ui.content.statuses[status.source.as<StatusDef>()].color);
        if (const int stacks = player.build.level_of(status.source); stacks > 1)
            ui.canvas.shadowed_text(Font::small, centre + Vec2{18, 13}, std::to_string(stacks), ui.theme().text,
                                    Align::right);
    }
}

} // namespace totality
