#include "client/ui/party_hud.h"

#include "client/palette.h"
#include "client/ui/gauges.h"
#include "client/ui/offscreen_indicators.h"

namespace totality {
namespace {

void draw_player_strip(const UiContext& ui, std::size_t player_index, Box box) {
    Canvas& canvas = ui.canvas;
    const PlayerView& player = ui.view().players[player_index];
    const Color color = palette::player_colors[player_index];
    canvas.fill(box, {canvas.theme().background, 0.8F}, 6);
    if (player_index < ui.seats.size()) {
        const SeatLabel& label = ui.seats[player_index];
        const Box tag{box.low - Vec2{0, 20}, {box.high.x, box.low.y - 1}};
        canvas.fill(tag, {canvas.theme().background, 0.8F}, 4);
        canvas.fitted_text(Font::small, {tag.low.x + 8, tag.centre().y}, tag.size().x - 16,
                           label.problem.empty()
                               ? label.name
                               : ui.tr("{player}: {problem}", {{"player", label.name}, {"problem", label.problem}}),
                           label.problem.empty() ? color : canvas.theme().warning, Align::left);
        if (ui.frame.local_players.contains(PlayerId::at(player_index))) canvas.outline(box, {color, 0.7F}, 1.5F, 6);
    }
    const Vec2 face = box.low + Vec2{30, 30};
    canvas.icon(ui.icons.of(ui.content.characters[player.character].model), Box::centred_at(face, {46, 46}),
                player.health > 0 ? Color{} : dim_tint);
    canvas.ring(face, 25, {color, player.ability_charge >= 1 ? 1 : 0.5F}, 3, player.ability_charge);
    canvas.disc(face + Vec2{19, 21}, 10, color);
    canvas.text(Font::number, face + Vec2{19, 21}, std::to_string(player_index + 1), canvas.theme().background,
                Align::centre);
    const float left = box.low.x + 64;
    const float right = box.high.x - 8;
    draw_bar(canvas, {{left, box.low.y + 7}, {right, box.low.y + 22}}, player.health / player.max_health,
             canvas.theme().health);
    canvas.shadowed_text(Font::small, {(left + right) / 2, box.low.y + 14.5F},
                         ui.tr.whole_number(std::ceil(player.health)), canvas.theme().text, Align::centre);
    if (uses_mana(ui.content))
        draw_bar(canvas, {{left, box.low.y + 27}, {right, box.low.y + 32}}, player.mana / player.max_mana,
                 canvas.theme().mana);
    std::vector<GrantableId> shown(player.weapons.size());
    std::ranges::transform(player.weapons, shown.begin(), &WeaponView::kind);
    shown.insert(shown.end(), player.potions.begin(), player.potions.end());
    const float pitch = std::min(24.0F, (right - left) / static_cast<float>(shown.size()));
    for (std::size_t i = 0; i < shown.size(); ++i)
        canvas.icon(ui.icons.of(label_of(ui.content, shown[i]).icon),
                    Box::centred_at({left + pitch * (static_cast<float>(i) + 0.5F), box.low.y + 50}, {24, 24}));
}

void draw_player_marker(const UiContext& ui, std::size_t player_index) {
    const PlayerView& player = ui.view().players[player_index];
    const Vec2 position = ui.frame.position_of(player);
    const auto feet = world_to_canvas(ui, with_height(position, 0));
    const Color color = palette::player_colors[player_index];
    const bool is_local = ui.frame.local_players.contains(PlayerId::at(player_index));
    if (player.health <= 0 || !is_local)
        draw_target_indicator(ui, position, ui.content.characters[player.character].model, color);
    if (!feet) return;
    if (!is_local && player_index < ui.seats.size() && player.health > 0)
        ui.canvas.shadowed_text(Font::small, *feet + Vec2{0, 38}, ui.seats[player_index].name, color, Align::centre);
    ui.canvas.shadowed_text(Font::number, *feet + Vec2{-30, 20}, std::to_string(player_index + 1),
                            palette::player_colors[player_index], Align::centre);
    draw_bar(ui.canvas, Box::centred_at(*feet + Vec2{0, 20}, {40, 3}),
             player.health > 0 ? player.health / player.max_health : player.revive_progress,
             player.health > 0 ? ui.theme().health : ui.theme().good);
    if (player.health <= 0)
        draw_label(ui.canvas, Font::small, *feet + Vec2{0, 40}, 20, ui.tr("Stay close to revive"),
                   palette::player_colors[player_index]);
}

} // namespace

void draw_party(const UiContext& ui) {
    const Box bounds = ui.canvas.bounds();
    const std::size_t player_count = ui.view().players.size();
    const float pitch = std::min((bounds.size().x - (ui.canvas.shape().is_portrait() ? 24.0F : 220.0F)) /
                                     static_cast<float>(player_count),
                                 270.0F);
    for (std::size_t player_index = 0; player_index < player_count; ++player_index) {
        draw_player_marker(ui, player_index);
        const Vec2 corner{bounds.low.x + 16 + pitch * static_cast<float>(player_index),
                          bounds.high.y + 2 - party_strip_height - ui.footer};
        draw_player_strip(ui, player_index, {corner, corner + Vec2{pitch - 8, 66}});
        if (const PlayerId seat = PlayerId::at(player_index); ui.frame.local_players.contains(seat))
            draw_gauges(ui, seat, corner - Vec2{0, ui.seats.empty() ? 3.0F : 23.0F}, pitch - 8);
    }
}

void draw_marks(const UiContext& ui) {
    constexpr int segments = 28;
    for (const PlayerMark& mark : ui.frame.vfx.marks) {
        const Color color = palette::player_colors[mark.player.index];
        draw_target_indicator(ui, mark.position, {}, color);
        const float opacity = saturate(6 * mark.life.remaining_fraction());
        const float radius = 1.3F + 4 * square(1 - saturate(mark.life.age / 0.35F)) + 0.1F * sine(7 * mark.life.age);
        const auto rim = [&](int i) {
            return world_to_canvas(
                ui, with_height(mark.position + unit_vector(tau * static_cast<float>(i) / segments) * radius, 0));
        };
        for (const auto& [tint, thickness] :
             {std::pair{Tint{ui.theme().background, 0.7F * opacity}, 6.0F}, {{color, opacity}, 3.0F}})
            for (int i = 0; i < segments; ++i)
                if (const auto from = rim(i), to = rim(i + 1); from && to) ui.canvas.line(*from, *to, tint, thickness);
        if (const auto at = world_to_canvas(ui, with_height(mark.position, 0)))
            ui.canvas.triangle(*at, *at + Vec2{11, -28}, *at + Vec2{-11, -28}, {color, opacity});
    }
}

void draw_player_label(const UiContext& ui, bool can_cycle) {
    if (ui.view().players.size() < 2) return;
    const Translator& tr = ui.tr;
    const std::string player = ui.player.index < ui.seats.size()
                                   ? ui.seats[ui.player.index].name
                                   : tr("Player {number}", {{"number", ui.player.index + 1}});
    std::string label = tr("{player}, {character}",
                           {{"player", player}, {"character", ui.content.characters[ui.self().character].name}});
    if (can_cycle && ui.prompts.device != Device::touch)
        // TRANSLATORS: The next player.
        label += "   " + tr("{key} shows the next", {{"key", ui.prompts(InputAction::camera)}});
    ui.canvas.set_opacity(1);
    draw_label(ui.canvas, Font::number, {0, ui.canvas.shape().is_compact() ? ui.canvas.bounds().high.y - 16 : -344}, 26,
               label, palette::player_colors[ui.player.index]);
}

void draw_joined_players(const UiContext& ui, std::size_t player_count) {
    Canvas& canvas = ui.canvas;
    for (std::size_t player_index = 0; player_index < player_count && player_count > 1; ++player_index) {
        const Vec2 first = canvas.shape().is_compact() ? Vec2{canvas.bounds().high.x - 104, canvas.bounds().low.y + 40}
                                                       : Vec2{-530, -316};
        const Vec2 at = first + Vec2{28 * static_cast<float>(player_index), 0};
        canvas.disc(at, 13, palette::player_colors[player_index]);
        canvas.text(Font::number, at, std::to_string(player_index + 1), canvas.theme().background, Align::centre);
    }
    if (player_count >= max_players || canvas.shape().is_compact()) return;
    constexpr float beside_heading = 250;
    const Vec2 at{550, -347};
    const std::string hint = ui.tr("Another pad joins with {key}", {{"key", ui.prompts.join_label()}});
    canvas.fitted_text(Font::note, at + Vec2{1, 1.5F}, beside_heading, hint, {canvas.theme().background, 0.9F},
                       Align::right);
    canvas.fitted_text(Font::note, at, beside_heading, hint, canvas.theme().faded, Align::right);
}

} // namespace totality
