/// Draws the overlays for human players: crosshairs, tutorial hints and touch controls.
#include "client/input/touch.h"
#include "client/palette.h"
#include "client/ui/hud.h"
#include "client/ui/pointers.h"

#include <fmt/format.h>

namespace totality {
namespace {

constexpr float lesson_line = 190;

std::string next_lesson(const Page& page, const Lessons& lessons) {
    const Prompts& prompts = page.prompts;
    const Settings& settings = page.settings;
    const bool is_touch = prompts.device == Device::touch;
    const bool points = is_touch ? settings.touch == TouchScheme::tap_to_move
                                 : prompts.device == Device::keys && settings.click_to_move;
    if (lessons.move) return points ? "Point where you would go" : prompts.walking() + " to walk";
    if (lessons.fire)
        return is_touch ? prompts.aiming() + " to attack"
                        : fmt::format("{} to aim. Hold {} to attack", prompts.aiming(), prompts(Deed::fire));
    if (lessons.ability)
        return fmt::format("{}: {}", prompts(Deed::ability),
                           page.content.characters[page.self().character].ability.name);
    return lessons.camera && !is_touch && page.view().players.size() == 1 && page.view().now < ticks(40)
               ? prompts(Deed::camera) + " changes the camera"
               : "";
}

/// Draws a label beside a world position. Returns false, and draws nothing, if the label would not fit on screen.
bool label_place(const Page& page, Vec2 place, const char* words, Color color) {
    const auto at = locate(page, lift(place, 0));
    if (!at || !page.canvas.whole().grown(-130).contains(*at) || std::abs(at->y + 42 - lesson_line) < 40) return false;
    const float bob = 3 * sine(4 * page.frame.clock);
    page.canvas.triangle(*at + Vec2{0, 12 + bob}, *at + Vec2{7, 24 + bob}, *at + Vec2{-7, 24 + bob}, color);
    draw_label(page.canvas, Font::prose, *at + Vec2{0, 42}, 30, words, color);
    return true;
}

} // namespace

void draw_crosshair(const Page& page, const Crosshair& crosshair, Color color) {
    Canvas& canvas = page.canvas;
    const Vec2 at = to_canvas(crosshair.screen, canvas.whole().high);
    const float gap = (crosshair.on_enemy ? 4.0F : 6.0F) + 3 * page.frame.feedback.muzzle_light;
    for (const auto& [thickness, ink] :
         {std::pair{4.5F, palette::ink}, std::pair{2.0F, crosshair.on_enemy ? palette::magic : color}})
        for (const Vec2 way : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}})
            canvas.line(at + way * (gap + 2 - thickness / 2), at + way * (gap + 7 + thickness / 2), ink, thickness);
}

void draw_lessons(const Page& page, const Lessons& lessons) {
    const View& view = page.view();
    if (!view.champions.empty()) return;
    std::string lesson = next_lesson(page, lessons);
    if (lessons.gems && !view.gems.empty())
        label_place(page, view.gems.front().position, "Gems bring levels", palette::experience);
    if (lessons.shrine && !lessons.gems) {
        const bool in_view = std::ranges::any_of(view.shrines, [&](const ShrineView& shrine) {
            return shrine.lit && label_place(page, shrine.position, "Stay in the ring to claim it", palette::magic);
        });
        if (lesson.empty() && !in_view && view.level > 2 && std::ranges::any_of(view.shrines, &ShrineView::lit))
            lesson = "The gold arrow leads to a shrine";
    }
    if (!lesson.empty()) draw_label(page.canvas, Font::heading, {0, lesson_line}, 42, lesson);
}

void draw_touch_controls(const Page& page, std::span<const Thumb> thumbs) {
    Canvas& canvas = page.canvas;
    const Vec2 extent = canvas.whole().high;
    for (const auto& [action, centre, radius] : touch_buttons(extent, !page.self().belt.empty())) {
        canvas.disc(centre, radius, {palette::ink, 0.6F});
        canvas.ring(centre, radius, {palette::gold, 0.8F}, 2.5F,
                    action == Deed::ability ? page.self().ability_charge : 1);
        canvas.fitted_text(Font::prose, centre, 1.6F * radius,
                           action == Deed::ability  ? page.content.characters[page.self().character].ability.name
                           : action == Deed::potion ? "Throw"
                                                    : deed_labels[static_cast<std::size_t>(action)],
                           palette::parchment, Align::centre);
    }
    for (const Thumb& thumb : thumbs) {
        const Vec2 anchor = to_canvas(thumb.anchor, extent);
        canvas.ring(anchor, thumb_reach, {palette::parchment, 0.4F}, 2);
        canvas.disc(anchor + cap_length(to_canvas(thumb.at, extent) - anchor, thumb_reach), 28,
                    {palette::parchment, 0.4F});
    }
}

} // namespace totality
