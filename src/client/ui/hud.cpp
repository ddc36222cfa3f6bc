#include "client/ui/hud.h"

#include "client/palette.h"
#include "client/ui/loadout.h"
#include "client/ui/offscreen_indicators.h"
#include "content/rules/build.h"

#include "client/ui/boss_hud.h"
#include "client/ui/evolution_show.h"
#include "client/ui/gauges.h"
#include "client/ui/hud_areas.h"
#include "client/ui/objective_hud.h"
#include "client/ui/party_hud.h"
#include <fmt/core.h>

namespace totality {
namespace {

void draw_vignette(Canvas& canvas, Color color, float strength) {
    if (strength <= 0) return;
    const auto [low, high] = canvas.bounds();
    const Tint edge{color, strength};
    const Tint clear{color, 0};
    canvas.horizontal_gradient({low, {low.x + 64, high.y}}, edge, clear);
    canvas.horizontal_gradient({{high.x - 64, low.y}, high}, clear, edge);
    canvas.vertical_gradient({low, {high.x, low.y + 36}}, edge, clear);
    canvas.vertical_gradient({{low.x, high.y - 36}, high}, clear, edge);
}

/// Numbers keep clear of the HUD, the players, bosses' faces, warnings and each other.
void draw_damage_numbers(const UiContext& ui) {
    const std::array areas = hud_areas(ui.canvas.shape());
    std::vector<Box> taken{areas.begin(), areas.end()};
    const auto keep_clear = [&](Vec3 centre, float metres) {
        const auto at = world_to_canvas(ui, centre);
        const auto edge = world_to_canvas(ui, centre + ui.frame.projection.right * metres);
        if (at && edge) taken.push_back(Box::centred_at(*at, {}).grown(distance(*at, *edge) + 10));
    };
    for (const PlayerView& player : ui.view().players) keep_clear(with_height(player.position, 1), 1.1F);
    for (const TelegraphView& telegraph : ui.view().telegraphs)
        keep_clear(with_height(telegraph.shape.from, 0), 0.8F * telegraph.shape.radius);
    for (const EliteView& elite : ui.view().elites)
        if (const EnemyDef& def = ui.content.enemies[elite.kind]; def.rank == EnemyRank::boss)
            keep_clear(with_height(elite.position, 0.45F * def.height), 0.5F * def.radius);
    for (const DamageNumber& number : ui.frame.vfx.damage_numbers) {
        const auto at = world_to_canvas(ui, number.position);
        if (!at || (number.enemy && std::ranges::any_of(taken, [&](const Box& box) { return box.contains(*at); })))
            continue;
        taken.push_back(Box::centred_at(*at, {84, 48}));
        const std::string text =
            (number.enemy ? "" : "+") +
            (number.value < 1 ? ui.tr.decimal(fmt::format("{:.1f}", number.value)) : ui.tr.whole_number(number.value));
        ui.canvas.shadowed_text(number.large ? Font::large_number : Font::number,
                                *at - Vec2{0, 22 * std::sqrt(number.life.elapsed_fraction())}, text,
                                {number.color, saturate(4 * number.life.remaining_fraction())}, Align::centre);
    }
}

void draw_proc_icons(const UiContext& ui) {
    float x = 0;
    for (const ProcIcon& proc : ui.frame.vfx.proc_icons) {
        constexpr float shown_for = 0.8F;
        const auto at =
            world_to_canvas(ui, with_height(ui.frame.position_of(ui.view().players[proc.player.index]), 2.6F));
        if (!at || proc.life.age > shown_for) continue;
        ui.canvas.set_opacity(saturate(4 * (1 - proc.life.age / shown_for)));
        ui.canvas.icon(ui.icons.of(label_of(ui.content, proc.source).icon),
                       Box::centred_at(*at + Vec2{x, -16 - 24 * proc.life.age}, {28, 28}));
        x = x > 0 ? -x : 26 - x;
    }
    ui.canvas.set_opacity(1);
}

/// Draws "!" over an enemy that has just seen a player, and "?" over one that is searching.
void draw_alert_markers(const UiContext& ui) {
    for (const SentryView& sentry : ui.view().sentries) {
        const bool alerted = ui.frame.since(sentry.alerted_at) < 0.8F;
        const auto at = world_to_canvas(ui, with_height(ui.frame.interpolate(sentry.position, sentry.step),
                                                        ui.content.enemies[sentry.kind].height + 0.9F));
        if (at && (alerted || sentry.alert_state == AlertState::search))
            ui.canvas.shadowed_text(alerted ? Font::large_number : Font::number, *at, alerted ? "!" : "?",
                                    alerted ? ui.theme().warning : ui.theme().text, Align::centre);
    }
}

void draw_threats(const UiContext& ui) {
    const View& view = ui.view();
    for (std::size_t row = 0; row < view.enemies.size(); ++row)
        if (view.enemies.pose[row] == Pose::winding_up) draw_threat_indicator(ui, view.enemies.position[row], 13);

    draw_elites_and_bosses(ui);
}

void draw_vitals(const UiContext& ui) {
    Canvas& canvas = ui.canvas;
    const PlayerView& self = ui.self();
    const Vec2 corner{canvas.bounds().low.x + 22, ui.corner_bottom() - 22};
    const bool has_mana = uses_mana(ui.content);
    const bool has_dial = ability_in(ui.content, self.build).exists() &&
                          ui.prompts.device != Device::touch; // a touchscreen's button shows the same
    const Vec2 bars = corner + Vec2{has_dial ? 66.0F : 0.0F, 0};
    const Box health = Box{bars + Vec2{0, -46}, bars + Vec2{220, -26}}.moved({0, has_mana ? 0.0F : 10.0F});
    const Box mana{bars + Vec2{0, -19}, bars + Vec2{190, -5}};
    const Color mana_color = mix(canvas.theme().mana, palette::white, 0.6F * ui.frame.vfx.out_of_mana);
    draw_health(ui, health);
    if (has_mana) {
        draw_bar(canvas, mana, self.mana / self.max_mana, mana_color);
        canvas.shadowed_text(Font::small, mana.centre(),
                             tr_nouns("{amount} <mana>", ui.content, {{"amount", static_cast<int>(self.mana)}}),
                             canvas.theme().text, Align::centre);
    }
    if (has_dial) {
        const Vec2 dial = corner + Vec2{27, -27};
        const bool ready = self.ability_charge >= 1;
        canvas.disc(dial, 28, {canvas.theme().background, 0.82F});
        canvas.ring(dial, 25, {canvas.theme().accent, ready ? 1 : 0.5F}, 3, self.ability_charge);
        if (const auto& ability = ability_in(ui.content, self.build); ability.icon)
            canvas.icon(ui.icons.of(ability.icon), Box::centred_at(dial, {40, 40}), ready ? Tint{Color{}} : dim_tint);
        else
            canvas.fitted_text(Font::body, dial, 42, ability.name, {canvas.theme().text, ready ? 1 : 0.4F},
                               Align::centre);
    }

    // Players watch their character in combat, so low health and mana are also shown at its feet.
    const auto feet = world_to_canvas(ui, with_height(ui.frame.position_of(self), 0));
    if (!feet) return;
    if (self.health < self.max_health)
        draw_bar(canvas, Box::centred_at(*feet + Vec2{0, 20}, {40, 3}), self.health / self.max_health,
                 canvas.theme().health);
    if (has_mana && self.mana < 0.5F * self.max_mana)
        draw_bar(canvas, Box::centred_at(*feet + Vec2{0, 26}, {40, 2}), self.mana / self.max_mana, mana_color);
}

void draw_counters(const UiContext& ui) {
    Canvas& canvas = ui.canvas;
    const View& view = ui.view();
    const HudDef& hud = ui.content.rules().hud;
    const bool shows_enemies = hud.enemies && ui.stage.fog_of_war == 0;
    const bool shows_coins = uses_coins(ui.content);
    const std::array heights{hud.level ? 28.0F : 0, hud.kills ? 23.0F : 0, shows_enemies ? 19.0F : 0,
                             shows_coins ? 24.0F : 0};
    const float height = heights[0] + heights[1] + heights[2] + heights[3];
    if (height == 0) return;
    const float right = canvas.bounds().high.x;
    float y = canvas.bounds().low.y + 22;
    canvas.horizontal_gradient({{right - 190, y - 6}, {right, y + height + 4}}, {ui.theme().background, 0},
                               {ui.theme().background, 0.8F});
    const auto line = [&](std::size_t row, Font font, const std::string& text) {
        if (heights[row] > 0)
            canvas.shadowed_text(font, {right - 20, y + heights[row] / 2}, text, ui.theme().text, Align::right);
        y += heights[row];
    };
    line(0, Font::large_number, ui.tr("Level {level}", {{"level", view.level}}));
    line(1, Font::number, tally_text(view.kills, ui.words().kills, ui.tr));
    line(2, Font::small, tally_text(view.enemies_alive, ui.words().enemies_alive, ui.tr));
    if (!shows_coins) return;
    canvas.icon(ui.icons.of(ui.content.rules().ui_icons.coin), Box::centred_at({right - 29, y + 12}, {20, 20}));
    canvas.shadowed_text(Font::number, {right - 44, y + 12}, ui.tr.whole_number(static_cast<double>(view.coins)),
                         ui.theme().highlight, Align::right);
}

void draw_top_bar(const UiContext& ui) {
    Canvas& canvas = ui.canvas;
    const View& view = ui.view();
    const auto [low, high] = canvas.bounds();
    const HudDef& hud = ui.content.rules().hud;
    if (hud.level)
        draw_bar(canvas, {low + Vec2{0, 1}, {high.x, low.y + 7}}, view.level_progress, canvas.theme().experience);
    if (view.players.size() == 1) draw_badges(ui, badges_box(canvas.shape()));
    const bool has_dial = ui.theme().has_eclipse() && !ui.stage.underground;
    if (has_dial) {
        canvas.disc({0, low.y + 52}, 35, {canvas.theme().background, 0.76F});
        draw_sun(canvas, {0, low.y + 52}, 20, view.eclipse, ui.frame.clock);
    }
    const float clock_at = low.y + (has_dial ? 103.0F : 30.0F);
    if (hud.clock) draw_label(canvas, Font::large_number, {0, clock_at}, 26, clock_text(view.now));
    draw_objective(ui, clock_at + (hud.clock ? 15.0F : -12.0F));
    draw_counters(ui);
}

void draw_banner(const UiContext& ui) {
    const Banner& banner = ui.frame.vfx.banner;
    const float shown = saturate(banner.life.age / 0.4F) * saturate(5 * banner.life.remaining_fraction());
    if (shown <= 0 || !banner.text) return;
    const BannerText text = banner.text(ui.content, ui.stage);
    ui.canvas.set_opacity(shown);
    const float y = std::max(-186.0F, ui.canvas.bounds().low.y + 170);
    const float width = std::min(ui.canvas.width_of(Font::banner, text.title),
                                 ui.canvas.bounds().size().x - (banner.icon ? 170.0F : 20.0F));
    const float bottom = y + (text.subtitle.empty() ? 42.0F : 72.0F);
    const float half_band = std::max(460.0F, 0.85F * width); // its ends fade, so it is wider than the text
    draw_text_band(ui.canvas, {{-half_band, y - 36}, {half_band, bottom}});
    ui.canvas.fitted_text(Font::banner, {0, y}, width + 1, text.title, ui.theme().text, Align::centre);
    if (banner.icon) ui.canvas.icon(ui.icons.of(banner.icon), Box::centred_at({-width / 2 - 44, y}, {68, 68}));
    draw_divider(ui.canvas, {0, y + 34}, 520);
    ui.canvas.fitted_text(Font::number, {0, y + 53}, ui.canvas.bounds().size().x - 20, text.subtitle,
                          ui.theme().highlight, Align::centre);
    ui.canvas.set_opacity(1);
}

/// It is small and to one side, since the fight goes on.
void draw_evolution(const UiContext& ui) {
    const auto& [life, recipe] = ui.frame.vfx.evolution;
    if (!recipe || life.remaining_fraction() == 0) return;
    const Vec2 low = ui.canvas.bounds().low;
    ui.canvas.set_opacity(saturate(life.age / 0.15F) * saturate(10 * life.remaining_fraction()));
    draw_evolution_show(ui, recipe, low + Vec2{170, 200}, 0.42F, life.age);
    ui.canvas.set_opacity(1);
}

} // namespace

void draw_health(const UiContext& ui, Box box) {
    const PlayerView& self = ui.self();
    draw_bar(ui.canvas, box, self.health / self.max_health, ui.theme().health);
    ui.canvas.shadowed_text(Font::number, box.centre(),
                            fmt::format("{:.0f} / {:.0f}", std::ceil(self.health), std::ceil(self.max_health)),
                            ui.theme().text, Align::centre);
}

void draw_flash(const UiContext& ui) {
    const Vfx& vfx = ui.frame.vfx;
    if (vfx.flash > 0 && ui.settings.flashes)
        ui.canvas.fill(ui.canvas.bounds(), {vfx.flash_color, 0.55F * square(vfx.flash)});
}

void draw_hud(const UiContext& ui) {
    if (is_any_open(ui.view().offers)) {            // show only what is relevant to the choice
        if (ui.canvas.shape().is_compact()) return; // the screen finds room for the health
        const Box health = Box::centred_at({ui.canvas.bounds().high.x - 130, ui.canvas.bounds().low.y + 34}, {220, 20});
        draw_health(ui, health);
        const Vec2 corner = ui.canvas.bounds().low + Vec2{16, 20};
        return draw_badges(ui, {corner, corner + Vec2{238, 0}}, 0.72F);
    }
    const PlayerView& self = ui.self();
    const float low_health_pulse = self.health < 0.3F * self.max_health ? 0.3F + 0.1F * sine(6 * ui.frame.clock) : 0;
    draw_vignette(ui.canvas, ui.theme().health * 0.8F,
                  ui.settings.flashes    ? std::max(0.6F * ui.frame.vfx.hurt, low_health_pulse)
                  : low_health_pulse > 0 ? 0.3F
                                         : 0);
    if (ui.settings.damage_numbers) draw_damage_numbers(ui);
    draw_proc_icons(ui);
    draw_pickup_indicators(ui);
    draw_interactable_labels(ui);
    draw_pickup_prices(ui);
    draw_alert_markers(ui);
    draw_marks(ui);
    if (ui.view().players.size() > 1) {
        draw_party(ui);
    } else {
        draw_vitals(ui);
        Vec2 corner{ui.canvas.bounds().low.x + 22, ui.corner_bottom() - 88};
        draw_belt(ui, corner);
        corner.y -= (self.potions.empty() ? 0.0F : 54.0F) + (self.ingredients.held.empty() ? 0.0F : 34.0F);
        draw_gauges(ui, ui.player, corner, 220);
    }
    draw_top_bar(ui);
    draw_threats(ui);

    draw_banner(ui);
    draw_evolution(ui);
    if (const float screen_fade = ui.frame.vfx.screen_fade; screen_fade > 0)
        ui.canvas.fill(ui.canvas.bounds(), {ui.theme().background, screen_fade});
}

} // namespace totality
