#include "client/ui/boss_hud.h"

#include "client/ui/hud_areas.h"
#include "client/ui/offscreen_indicators.h"

namespace totality {
namespace {

/// The name starts large, over the boss's advice, and the bar fills as it lands.
void draw_boss(const UiContext& ui, const EliteView& boss, const std::string& name, Box bar, bool has_line) {
    Canvas& canvas = ui.canvas;
    const BossLine& line = ui.frame.vfx.boss_line;
    const float shown = has_line ? saturate(line.life.age / 0.3F) * saturate(8 * line.life.remaining_fraction()) : 0;
    const std::string_view text = line.text(ui.content);
    const float title = line.is_arrival() ? shown : 0;
    const Vec2 at = bar.centre();
    const float width = std::min(canvas.bounds().size().x - 20, 900.0F);
    if (title > 0) {
        const float x = canvas.shape().is_portrait() ? 0 : at.x;
        const float y = at.y - (canvas.shape().is_portrait() ? 130.0F : 66.0F);
        canvas.set_opacity(title);
        draw_text_band(canvas, Box::centred_at({x, y + 12}, {width, 92}));
        canvas.fitted_text(Font::banner, {x, y}, std::min(width, 640.0F), name, ui.theme().text, Align::centre);
        canvas.fitted_text(Font::number, {x, y + 41}, std::min(width, 560.0F), text, ui.theme().highlight,
                           Align::centre);
    }
    canvas.set_opacity(1 - title);
    draw_label(canvas, Font::heading, at - Vec2{0, 28}, 34, name);
    canvas.set_opacity(shown - title);
    if (!text.empty()) draw_label(canvas, Font::body, at - Vec2{0, 62}, 28, text, ui.theme().highlight);
    canvas.set_opacity(1);
    draw_bar(canvas, bar, boss.health * (title > 0 ? 1 - boss.airborne : 1), canvas.theme().health);
    for (const BossPhase& phase : ui.content.enemies[boss.kind].phases)
        canvas.fill(Box::centred_at({mix(bar.low.x, bar.high.x, phase.below), at.y}, {2, 15}), canvas.theme().accent);
}

} // namespace

void draw_elites_and_bosses(const UiContext& ui) {
    Canvas& canvas = ui.canvas;
    const View& view = ui.view();
    Box bar = boss_bar_box(canvas.shape()).moved({0, -ui.footer - (view.players.size() > 1 ? ui.party_height() : 0)});
    auto bosses_left = std::ranges::count_if(
        view.elites, [&](const EliteView& elite) { return ui.content.enemies[elite.kind].rank == EnemyRank::boss; });
    for (const EliteView& elite : view.elites) {
        const EnemyDef& def = ui.content.enemies[elite.kind];
        const bool outside = draw_threat_indicator(ui, elite.position, 22);
        // TRANSLATORS: As in "Swift Wolf". The affix goes with every enemy, so it may be safer as "{enemy} ({affix})".
        const std::string name =
            elite.affix
                ? ui.tr("{affix} {enemy}", {{"affix", ui.content.statuses[elite.affix].name}, {"enemy", def.name}})
                : def.name;
        if (def.rank == EnemyRank::boss) {
            draw_boss(ui, elite, name, bar, --bosses_left == 0);
            bar = bar.moved({0, -58});
        } else if (const auto at = world_to_canvas(ui, with_height(elite.position, def.height + 0.9F));
                   at && !outside) {
            draw_label(canvas, Font::body, *at - Vec2{0, 18}, 22, name);
            draw_bar(canvas, Box::centred_at(*at, {84, 5}), elite.health, canvas.theme().health);
        }
    }
}

} // namespace totality
