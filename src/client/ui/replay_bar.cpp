#include "client/ui/replay_bar.h"

#include "client/palette.h"

namespace totality {
namespace {

void draw_bookmark(Canvas& canvas, Milestone kind, Vec2 at) {
    if (kind == Milestone::level) return canvas.line(at - Vec2{0, 9}, at - Vec2{0, 4}, canvas.theme().experience, 1.2F);
    if (kind == Milestone::evolution) return canvas.disc(at + Vec2{0, 11}, 4, canvas.theme().good);
    canvas.triangle(at + Vec2{0, 5}, at + Vec2{6, 16}, at + Vec2{-6, 16}, palette::hostile);
}

} // namespace

void draw_seek_bar(const UiContext& ui, const ReplayBar& bar, Box box, bool focused) {
    Canvas& canvas = ui.canvas;
    const float y = box.centre().y;
    const auto fraction_at = [&](Tick when) {
        return saturate((when - bar.start).seconds() / std::max((bar.end - bar.start).seconds(), tick_seconds));
    };
    const auto position_at = [&](Tick when) { return Vec2{mix(box.low.x, box.high.x, fraction_at(when)), y}; };
    draw_bar(canvas, {{box.low.x, y - 2}, {box.high.x, y + 2}}, fraction_at(ui.view().now), canvas.theme().accent);
    for (const Bookmark& bookmark : bar.bookmarks) draw_bookmark(canvas, bookmark.kind, position_at(bookmark.tick));
    canvas.disc(position_at(ui.view().now), focused ? 8 : 5, focused ? canvas.theme().text : canvas.theme().accent);
    canvas.text(Font::small, {box.low.x - 12, y}, clock_text(ui.view().now), canvas.theme().text, Align::right);
    canvas.text(Font::small, {box.high.x + 12, y}, clock_text(bar.end), canvas.theme().faded);
    if (canvas.shape().is_compact()) return; // there is no room for the legend

    const Translator& tr = ui.tr;
    float x = box.low.x - 36;
    for (const auto& [kind, word] : {std::pair{Milestone::level, tr.in("a level gained", "Level")},
                                     {Milestone::evolution, tr("Evolution")},
                                     {Milestone::boss, tr("Boss")}}) {
        draw_bookmark(canvas, kind, {x, y - 23 + (kind == Milestone::level ? 6.0F : -11.0F)});
        canvas.text(Font::small, {x + 10, y - 23}, word, canvas.theme().faded);
        x += 44 + canvas.width_of(Font::small, word);
    }
    if (ui.prompts.device != Device::keys) return;
    // TRANSLATORS: The left and right keys move through a replay.
    const std::string hint = tr("Left, right: seek.  {key}: pause", {{"key", ui.prompts(InputAction::ability)}});
    const float right = box.high.x + 44;
    canvas.fitted_text(Font::small, {right, y - 23}, std::max(right - x + 20, 60.0F), hint, canvas.theme().faded,
                       Align::right);
}

} // namespace totality
