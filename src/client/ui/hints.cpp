/// Draws the overlays for human players: crosshairs, tutorial hints and touch controls.
#include "client/input/touch.h"
#include "client/ui/hud.h"
#include "client/ui/offscreen_indicators.h"

namespace totality {
namespace {

float tutorial_hint_y(const Canvas& canvas) {
    return canvas.shape().is_compact() ? 0.42F * canvas.bounds().high.y : 190;
}

std::string next_tutorial_hint(const UiContext& ui, const TutorialHints& hints) {
    const Translator& tr = ui.tr;
    const Prompts& prompts = ui.prompts;
    const bool is_touch = prompts.device == Device::touch;
    if (hints.move && moves_by_pointer(ui.settings, prompts.device)) return tr("Point where you would go");
    if (hints.move) return is_touch ? tr("Drag to walk") : tr("{keys} to walk", {{"keys", prompts.move_label()}});
    if (hints.fire)
        return is_touch ? tr("Drag on the right to attack")
                        : tr("{control} to aim. Hold {key} to attack",
                             {{"control", prompts.aim_label()}, {"key", prompts(InputAction::fire)}});
    const std::string& ability = ability_in(ui.content, ui.self().build).name;
    if (hints.ability && !ability.empty())
        return is_touch ? tr("Tap {ability}", {{"ability", ability}})
                        : tr("{key}: {ability}", {{"key", prompts(InputAction::ability)}, {"ability", ability}});
    return hints.camera && !ui.theme().is_flat() && !is_touch && ui.frame.local_players.size() == 1 &&
                   ui.view().now < ticks(40)
               ? tr("{key} changes the camera", {{"key", prompts(InputAction::camera)}})
               : "";
}

std::string touch_button_label(const UiContext& ui, InputAction action) {
    const Translator& tr = ui.tr;
    if (action == InputAction::ability) return ability_in(ui.content, ui.self().build).name;
    if (action == InputAction::potion)
        return ui.self().potions.empty() ? tr.in("a small touch button", "Use")
                                         : tr.in("a small touch button", "Throw");
    if (action == InputAction::mark) return tr.in("a small touch button", "Mark");
    return tr.in("action", input_action_labels[static_cast<std::size_t>(action)]);
}

/// Draws a label beside a world position. Returns false, and draws nothing, if the label would not fit on screen.
bool label_world_point(const UiContext& ui, Vec2 position, std::string_view text, Color color) {
    const auto at = world_to_canvas(ui, with_height(position, 0));
    if (!at || !ui.canvas.bounds().grown(-130).contains(*at) || std::abs(at->y + 42 - tutorial_hint_y(ui.canvas)) < 40)
        return false;
    constexpr float touch_buttons_reach = 300;
    if (ui.prompts.device == Device::touch && at->y > 0 && at->x > ui.canvas.bounds().high.x - touch_buttons_reach)
        return false;
    const float bob = 3 * sine(4 * ui.frame.clock);
    ui.canvas.triangle(*at + Vec2{0, 12 + bob}, *at + Vec2{7, 24 + bob}, *at + Vec2{-7, 24 + bob}, color);
    draw_label(ui.canvas, Font::body, *at + Vec2{0, 42}, 30, text, color);
    return true;
}

} // namespace

void draw_crosshair(const UiContext& ui, const Crosshair& crosshair, Color color) {
    Canvas& canvas = ui.canvas;
    const Vec2 at = to_canvas(crosshair.screen, canvas.bounds().high);
    const float gap = (crosshair.on_enemy ? 4.0F : 6.0F) + 3 * ui.frame.vfx.muzzle_light;
    for (const auto& [thickness, stroke_color] :
         {std::pair{4.5F, canvas.theme().background},
          std::pair{2.0F, crosshair.on_enemy ? canvas.theme().highlight : color}})
        for (const Vec2 dir : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}})
            canvas.line(at + dir * (gap + 2 - thickness / 2), at + dir * (gap + 7 + thickness / 2), stroke_color,
                        thickness);
}

void draw_tutorial_hints(const UiContext& ui, const TutorialHints& hints) {
    const View& view = ui.view();
    if (!view.elites.empty()) return;
    std::string hint = next_tutorial_hint(ui, hints);
    if (hints.gems && ui.content.rules().hud.level && !view.gems.empty())
        label_world_point(ui, view.gems.front().position, tr_nouns("<Gems> bring levels", ui.content),
                          ui.theme().experience);
    if (hints.shrine && !hints.gems) {
        const bool in_view = std::ranges::any_of(view.shrines, [&](const ShrineView& shrine) {
            return shrine.lit &&
                   label_world_point(ui, shrine.position, ui.tr("Stay in the ring to claim it"), ui.theme().highlight);
        });
        if (hint.empty() && !in_view && view.level > 2 && std::ranges::any_of(view.shrines, &ShrineView::lit))
            hint = tr_nouns("The arrow leads to <a shrine>", ui.content);
    }
    if (!hint.empty()) draw_label(ui.canvas, Font::heading, {0, tutorial_hint_y(ui.canvas)}, 42, hint);
}

void draw_touch_controls(const UiContext& ui, std::span<const TouchStick> touch_sticks) {
    Canvas& canvas = ui.canvas;
    const Vec2 extent = canvas.bounds().high;
    for (const auto& [action, centre, radius] :
         touch_buttons(canvas.shape(), touch_extras_for(ui.self(), ui.content, !ui.seats.empty()))) {
        canvas.disc(centre, radius, {canvas.theme().background, 0.6F});
        canvas.ring(centre, radius, {canvas.theme().accent, 0.8F}, 2.5F,
                    action == InputAction::ability ? ui.self().ability_charge : 1);
        canvas.fitted_text(Font::body, centre, 1.6F * radius, touch_button_label(ui, action), canvas.theme().text,
                           Align::centre);
    }
    for (const TouchStick& touch_stick : touch_sticks) {
        const Vec2 anchor = to_canvas(touch_stick.anchor, extent);
        canvas.ring(anchor, touch_stick_radius, {canvas.theme().text, 0.4F}, 2);
        canvas.disc(anchor + clamp_length(to_canvas(touch_stick.at, extent) - anchor, touch_stick_radius), 28,
                    {canvas.theme().text, 0.4F});
    }
}

} // namespace totality
