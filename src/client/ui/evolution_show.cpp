#include "client/ui/evolution_show.h"

#include "client/ui/card.h"
#include "content/rules/build.h"

namespace totality {
namespace {

void draw_glow(Canvas& canvas, Vec2 centre, float radius, Color color, float strength) {
    for (int i = 1; i <= 8; ++i) canvas.disc(centre, radius * static_cast<float>(i) / 8, {color, 0.1F * strength});
}

void draw_parts(const UiContext& ui, const EvolutionDef& recipe, Vec2 centre, float scale, float progress,
                Color color) {
    Canvas& canvas = ui.canvas;
    const auto place_of = [&](std::size_t part, float moment) {
        const float drawn_in = square(saturate((moment - 0.3F) / 0.7F));
        const float angle = pi + tau * static_cast<float>(part) / static_cast<float>(recipe.ingredients.size()) +
                            (ui.frame.reduce_motion ? 0 : tau * drawn_in);
        const Vec2 dir = unit_vector(wrap_angle(angle));
        return centre + Vec2{190 * dir.x, 110 * dir.y} * (scale * (1 - drawn_in));
    };
    draw_glow(canvas, centre, 120 * scale * progress, color, progress);
    for (std::size_t part = 0; part < recipe.ingredients.size(); ++part) {
        const GrantableLabel label = label_of(ui.content, grantable_in(recipe.ingredients[part]));
        const Vec2 at = place_of(part, progress);
        for (int i = 0; i < 14; ++i)
            canvas.line(place_of(part, progress - 0.012F * static_cast<float>(i)),
                        place_of(part, progress - 0.012F * static_cast<float>(i + 1)),
                        {color, 0.8F - 0.055F * static_cast<float>(i)}, scale * (26 - 1.7F * static_cast<float>(i)));
        const float radius = scale * 72 * (1 - 0.35F * square(progress));
        canvas.disc(at, radius, ui.theme().raised());
        canvas.ring(at, radius, color, 3 * scale);
        canvas.icon(ui.icons.of(label.icon), Box::centred_at(at, Vec2{1, 1} * (1.7F * radius)));
        if (progress < 0.45F)
            canvas.shadowed_text(scale < 0.7F ? Font::number : Font::heading, at + Vec2{0, radius + 22}, label.name,
                                 {ui.theme().text, saturate(8 * (0.45F - progress))}, Align::centre);
    }
}

void draw_result(const UiContext& ui, const EvolutionDef& recipe, Vec2 centre, float scale, float since, Color color) {
    Canvas& canvas = ui.canvas;
    const GrantableLabel label = label_of(ui.content, recipe.result);
    const float burst = saturate(since / 0.6F);
    // With no flashes, the light swells slowly.
    const float lit = saturate(ui.frame.flashes ? 4 * since : 0.6F * since);
    const float reach = lit * (scale < 0.7F ? 230 * scale : 900);
    const float clock = ui.frame.reduce_motion ? 0 : ui.frame.clock;
    draw_rays(canvas, centre, reach, color, -clock);
    draw_rays(canvas, centre, reach, ui.theme().highlight, clock);
    draw_glow(canvas, centre, 290 * scale, ui.theme().highlight, lit);
    canvas.ring(centre, scale * (110 + 420 * std::sqrt(burst)), {color, 1 - burst}, scale * 22 * (1 - burst) + 1);
    for (int i = 0; i < 28 && burst < 1; ++i) {
        Random random{static_cast<std::uint64_t>(i)};
        const Vec2 dir = unit_vector(tau * random.unit()) * (scale * random.between(220, 520));
        canvas.line(centre + dir * std::sqrt(burst), centre + dir * (0.8F * std::sqrt(burst)),
                    {ui.theme().text, 1 - burst}, 3 * scale);
    }
    const float radius = scale * 150 * (1 + 0.35F * square(1 - saturate(since / 0.25F)) + 0.02F * sine(5 * clock));
    draw_emblem_frame(canvas, centre, radius, CardKind::evolution, ui.theme().highlight);
    draw_glow(canvas, centre, 0.85F * radius, palette::white, 0.8F * lit);
    canvas.icon(ui.icons.of(label.icon), Box::centred_at(centre, Vec2{1, 1} * (1.55F * radius)));

    const float width = std::min(canvas.bounds().size().x - 24, 820.0F);
    const float y = centre.y + 185 * scale + 26;
    const float shown = saturate((since - 0.15F) / 0.25F);
    if (scale < 0.7F) return draw_label(canvas, Font::heading, {centre.x, y - 8}, 36, label.name);
    draw_text_band(canvas, Box::centred_at({centre.x, y + 20}, {width, 118}));
    canvas.fitted_text(Font::banner, {centre.x, y}, width, label.name, {ui.theme().text, shown}, Align::centre);
    canvas.fitted_text(Font::rule, {centre.x, y + 50}, width, label.description, {ui.theme().highlight, shown},
                       Align::centre);
}

} // namespace

void draw_evolution_show(const UiContext& ui, Id<EvolutionDef> recipe, Vec2 centre, float scale, float age) {
    const EvolutionDef& def = ui.content.evolutions[recipe];
    const Color color = ui.content.weapons[def.result].color;
    if (age < evolution_merges_at)
        draw_parts(ui, def, centre, 1.25F * scale, age / evolution_merges_at, mix(color, ui.theme().highlight, 0.6F));
    else
        draw_result(ui, def, centre, scale, age - evolution_merges_at, color);
}

} // namespace totality
