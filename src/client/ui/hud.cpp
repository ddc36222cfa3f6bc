#include "client/ui/hud.h"

#include "client/palette.h"
#include "client/ui/build.h"
#include "client/ui/pointers.h"
#include "content/build.h"

#include "client/ui/objective.h"
#include "client/ui/party.h"
#include <fmt/core.h>

namespace totality {
namespace {

void draw_vignette(Canvas& canvas, Color color, float strength) {
    if (strength <= 0) return;
    const auto [low, high] = canvas.whole();
    const Tint edge{color, strength};
    const Tint clear{color, 0};
    canvas.blend_across({low, {low.x + 90, high.y}}, edge, clear);
    canvas.blend_across({{high.x - 90, low.y}, high}, clear, edge);
    canvas.blend_down({low, {high.x, low.y + 50}}, edge, clear);
    canvas.blend_down({{low.x, high.y - 50}, high}, clear, edge);
}

void draw_numbers(const Page& page) {
    for (const Number& number : page.frame.feedback.numbers) {
        const auto at = locate(page, number.position);
        if (!at || (at->x > page.canvas.whole().high.x - 210 && at->y < page.canvas.whole().low.y + 150))
            continue; // it would cover the counters in the corner
        const std::string text = (number.enemy ? "" : "+") +
                                 (number.value < 1 ? fmt::format("{:.1f}", number.value) : count_text(number.value));
        page.canvas.shadowed_text(number.large ? Font::large_figure : Font::figure,
                                  *at - Vec2{0, 22 * std::sqrt(number.life.spent())}, text,
                                  {number.color, saturate(4 * number.life.left())}, Align::centre);
    }
}

void draw_glints(const Page& page) {
    float x = 0;
    for (const Glint& glint : page.frame.feedback.glints) {
        constexpr float shown_for = 0.8F;
        const auto at = locate(page, lift(page.frame.position_of(page.view().players[glint.player.index]), 2.6F));
        if (!at || glint.life.age > shown_for) continue;
        page.canvas.fade(saturate(4 * (1 - glint.life.age / shown_for)));
        page.canvas.icon(page.icons.of(label_of(page.content, glint.source).icon),
                         Box::about(*at + Vec2{x, -16 - 24 * glint.life.age}, {28, 28}));
        x = x > 0 ? -x : 26 - x;
    }
    page.canvas.fade(1);
}

/// Draws "!" over an enemy that has just seen a player, and "?" over one that is searching.
void draw_watchers(const Page& page) {
    for (const WatcherView& watcher : page.view().watchers) {
        const bool roused = page.frame.since(watcher.roused) < 0.8F;
        const auto at = locate(page, lift(page.frame.blend(watcher.position, watcher.step),
                                          page.content.enemies[watcher.kind].height + 0.9F));
        if (at && (roused || watcher.wit == Wit::search))
            page.canvas.shadowed_text(roused ? Font::large_figure : Font::figure, *at, roused ? "!" : "?",
                                      roused ? palette::warning : palette::parchment, Align::centre);
    }
}

void draw_threats(const Page& page) {
    Canvas& canvas = page.canvas;
    const View& view = page.view();
    for (std::size_t row = 0; row < view.enemies.size(); ++row)
        if (view.enemies.pose[row] == Pose::winding_up) point_to_threat(page, view.enemies.position[row], 13);

    float boss_line = canvas.whole().high.y - 30 - page.footer - (view.players.size() > 1 ? party_height : 0);
    for (const ChampionView& champion : view.champions) {
        const EnemyDef& def = page.content.enemies[champion.kind];
        const bool outside = point_to_threat(page, champion.position, 22);
        if (def.rank == Rank::boss) {
            const Box bar = Box::about({0, boss_line}, {520, 11});
            draw_label(canvas, Font::heading, {0, boss_line - 28}, 34, def.name);
            draw_bar(canvas, bar, champion.health, palette::health);
            for (const BossPhase& phase : def.phases)
                canvas.fill(Box::about({mix(bar.low.x, bar.high.x, phase.below), boss_line}, {2, 15}), palette::gold);
            boss_line -= 58;
        } else if (const auto at = locate(page, lift(champion.position, def.height + 0.9F)); at && !outside) {
            draw_label(canvas, Font::prose, *at - Vec2{0, 18}, 22, def.name);
            draw_bar(canvas, Box::about(*at, {84, 5}), champion.health, palette::health);
        }
    }
}

void draw_health(const Page& page, Box box) {
    const PlayerView& self = page.self();
    draw_bar(page.canvas, box, self.health / self.most_health, palette::health);
    page.canvas.shadowed_text(Font::figure, box.centre(),
                              fmt::format("{:.0f} / {:.0f}", std::ceil(self.health), std::ceil(self.most_health)),
                              palette::parchment, Align::centre);
}

void draw_vitals(const Page& page) {
    Canvas& canvas = page.canvas;
    const PlayerView& self = page.self();
    const Vec2 corner{canvas.whole().low.x + 22, canvas.whole().high.y - 22};
    const Box health{corner + Vec2{66, -46}, corner + Vec2{286, -26}};
    const Box mana{corner + Vec2{66, -19}, corner + Vec2{256, -5}};
    const Color mana_color = mix(palette::mana, palette::white, 0.6F * page.frame.feedback.out_of_mana);
    draw_health(page, health);
    draw_bar(canvas, mana, self.mana / self.most_mana, mana_color);

    canvas.shadowed_text(Font::small, mana.centre(), fmt::format("{:.0f} mana", std::floor(self.mana)),
                         palette::parchment, Align::centre);

    const Vec2 dial = corner + Vec2{27, -27};
    const bool ready = self.ability_charge >= 1;
    canvas.disc(dial, 28, {palette::ink, 0.82F});
    canvas.ring(dial, 25, {palette::gold, ready ? 1 : 0.5F}, 3, self.ability_charge);
    canvas.fitted_text(Font::prose, dial, 42, page.content.characters[self.character].ability.name,
                       {palette::parchment, ready ? 1 : 0.4F}, Align::centre);

    // Players watch their character in combat, so low health and mana are also shown at its feet.
    const auto feet = locate(page, lift(page.frame.position_of(self), 0));
    if (!feet) return;
    if (self.health < self.most_health)
        draw_bar(canvas, Box::about(*feet + Vec2{0, 20}, {40, 3}), self.health / self.most_health, palette::health);
    if (self.mana < 0.5F * self.most_mana)
        draw_bar(canvas, Box::about(*feet + Vec2{0, 26}, {40, 2}), self.mana / self.most_mana, mana_color);
}

void draw_top(const Page& page) {
    Canvas& canvas = page.canvas;
    const View& view = page.view();
    const auto [low, high] = canvas.whole();
    draw_bar(canvas, {low + Vec2{0, 1}, {high.x, low.y + 7}}, view.level_progress, palette::experience);
    if (view.players.size() == 1) draw_badges(page, low + Vec2{16, 20});
    if (!page.stage.underground) {
        canvas.disc({0, low.y + 52}, 35, {palette::ink, 0.76F});
        draw_sun(canvas, {0, low.y + 52}, 20, view.eclipse, page.frame.clock);
        if (const float bead = page.frame.feedback.diamond; bead > 0) {
            const Vec2 at{-14, low.y + 38};
            canvas.disc(at, 6 * bead, palette::white);
            for (const Vec2 ray : {Vec2{30, 0}, Vec2{0, 30}})
                canvas.line(at - ray * bead, at + ray * bead, palette::white, 1.5F);
        }
    }
    const float clock_at = low.y + (page.stage.underground ? 30.0F : 103.0F);
    draw_label(canvas, Font::large_figure, {0, clock_at}, 26, clock_text(view.now));
    draw_objective(page, clock_at + 15);

    canvas.blend_across({{high.x - 190, low.y + 16}, {high.x, low.y + 120}}, {palette::ink, 0}, {palette::ink, 0.8F});
    canvas.shadowed_text(Font::large_figure, {high.x - 20, low.y + 36}, fmt::format("Level {}", view.level),
                         palette::parchment, Align::right);
    canvas.shadowed_text(Font::figure, {high.x - 20, low.y + 62},
                         count_text(static_cast<double>(view.kills)) + " slain", palette::parchment, Align::right);
    if (page.stage.fog_of_war == 0)
        canvas.shadowed_text(Font::small, {high.x - 20, low.y + 82}, count_text(view.enemies_alive) + " hunting you",
                             palette::parchment, Align::right);
    canvas.icon(page.icons.of(page.content.rules().emblems.coin), Box::about({high.x - 29, low.y + 104}, {20, 20}));
    canvas.shadowed_text(Font::figure, {high.x - 44, low.y + 104}, count_text(static_cast<double>(view.coins)),
                         palette::magic, Align::right);
}

void draw_banner(const Page& page) {
    const Banner& banner = page.frame.feedback.banner;
    const float shown = saturate(banner.life.age / 0.4F) * saturate(5 * banner.life.left());
    if (shown <= 0) return;
    page.canvas.fade(shown);
    const float y = -186;
    const float foot = y + (banner.line.empty() ? 42.0F : 72.0F);
    page.canvas.blend_across({{-460, y - 36}, {0, foot}}, {palette::ink, 0}, {palette::ink, 0.75F});
    page.canvas.blend_across({{0, y - 36}, {460, foot}}, {palette::ink, 0.75F}, {palette::ink, 0});
    page.canvas.shadowed_text(Font::banner, {0, y}, banner.text, palette::parchment, Align::centre);
    if (banner.icon)
        page.canvas.icon(page.icons.of(banner.icon),
                         Box::about({-page.canvas.width_of(Font::banner, banner.text) / 2 - 44, y}, {68, 68}));
    draw_rule(page.canvas, {0, y + 34}, 520);
    page.canvas.shadowed_text(Font::figure, {0, y + 53}, banner.line, palette::magic, Align::centre);
    page.canvas.fade(1);
}

} // namespace

void draw_occasion(const Page& page) {
    const Feedback& feedback = page.frame.feedback;
    const auto [low, high] = page.canvas.whole();
    if (feedback.flash > 0 && page.settings.flashes)
        page.canvas.fill({low, high}, {feedback.flash_color, 0.55F * square(feedback.flash)});
    const float depth = 64 * smoothstep(1, 0.85F, feedback.entrance) * smoothstep(0, 0.2F, feedback.entrance);
    if (depth <= 0) return;
    page.canvas.fill({low, {high.x, low.y + depth}}, palette::ink);
    page.canvas.fill({{low.x, high.y - depth}, high}, palette::ink);
}

void draw_hud(const Page& page) {
    if (page.view().offer.player) { // show only what is relevant to the choice
        const Box health = Box::about({page.canvas.whole().high.x - 130, page.canvas.whole().low.y + 34}, {220, 20});
        draw_health(page, health);
        return draw_badges(page, page.canvas.whole().low + Vec2{16, 20}, 0.72F);
    }
    const PlayerView& self = page.self();
    const float faint = self.health < 0.3F * self.most_health ? 0.3F + 0.1F * sine(6 * page.frame.clock) : 0;
    draw_vignette(page.canvas, palette::health * 0.8F,
                  page.settings.flashes ? std::max(0.6F * page.frame.feedback.hurt, faint)
                  : faint > 0           ? 0.3F
                                        : 0);
    if (page.settings.numbers) draw_numbers(page);
    draw_glints(page);
    point_to_finds(page);
    draw_fixture_labels(page);
    draw_watchers(page);
    if (page.view().players.size() > 1) {
        draw_party(page);
    } else {
        draw_vitals(page);
        draw_belt(page, {page.canvas.whole().low.x + 22, page.canvas.whole().high.y - 88});
    }
    draw_top(page);
    draw_threats(page);

    draw_banner(page);
    if (const float curtain = page.frame.feedback.curtain; curtain > 0)
        page.canvas.fill(page.canvas.whole(), {palette::ink, curtain});
}

} // namespace totality
