#include "client/ui/replay_bar.h"

#include "client/palette.h"

#include <fmt/format.h>

namespace totality {
namespace {

void draw_bookmark(Canvas& canvas, Milestone kind, Vec2 at) {
    if (kind == Milestone::level) return canvas.line(at - Vec2{0, 9}, at - Vec2{0, 4}, palette::experience, 1.2F);
    if (kind == Milestone::evolution) return canvas.disc(at + Vec2{0, 11}, 4, palette::growth);
    canvas.triangle(at + Vec2{0, 5}, at + Vec2{6, 16}, at + Vec2{-6, 16}, palette::hostile);
}

void draw_seek_bar(const Page& page, const ReplayBar& bar, Box box, bool focused) {
    Canvas& canvas = page.canvas;
    const float y = box.centre().y;
    const auto share = [&](Tick moment) {
        return saturate((moment - bar.start).seconds() / std::max((bar.end - bar.start).seconds(), tick_seconds));
    };
    const auto place = [&](Tick moment) { return Vec2{mix(box.low.x, box.high.x, share(moment)), y}; };
    draw_bar(canvas, {{box.low.x, y - 2}, {box.high.x, y + 2}}, share(page.view().now), palette::gold);
    for (const Bookmark& bookmark : bar.bookmarks) draw_bookmark(canvas, bookmark.kind, place(bookmark.at));
    canvas.disc(place(page.view().now), focused ? 8 : 5, focused ? palette::parchment : palette::gold);
    canvas.text(Font::small, {box.low.x - 12, y}, clock_text(page.view().now), palette::parchment, Align::right);
    canvas.text(Font::small, {box.high.x + 12, y}, clock_text(bar.end), palette::faded);

    canvas.text(Font::small, {box.high.x + 44, y - 23},
                page.prompts.device == Device::keys ? "Left, right: seek.  " + page.prompts(Deed::ability) + ": pause"
                                                    : "",
                palette::faded, Align::right);
    float x = box.low.x - 36;
    for (const auto& [kind, word] :
         {std::pair{Milestone::level, "Level"}, {Milestone::evolution, "Evolution"}, {Milestone::boss, "Boss"}}) {
        draw_bookmark(canvas, kind, {x, y - 23 + (kind == Milestone::level ? 6.0F : -11.0F)});
        canvas.text(Font::small, {x + 10, y - 23}, word, palette::faded);
        x += 44 + canvas.width_of(Font::small, word);
    }
}

} // namespace

Panel replay_panel(ReplayBar bar) {
    Panel panel{.screen = Screen::replay, .on_back = Intent::stop_watching, .is_grid = true, .matter = std::move(bar)};
    panel.controls = button_row(326, 128,
                                {{"Pause", Intent::hold},
                                 {"Speed", Intent::pace},
                                 {"Camera", Intent::camera},
                                 {"Leave", Intent::stop_watching}});
    panel.controls.insert(panel.controls.begin(), {"", Intent::seek, Box::about({0, 282}, {480, 36}), true});
    return panel;
}

void draw_replay_bar(const Page& page, const Panel& panel) {
    const auto& bar = std::get<ReplayBar>(panel.matter);
    page.canvas.fill({{-296, replay_bar_top + 4}, {296, 352}}, {palette::ink, 0.86F}, 8);
    draw_seek_bar(page, bar, panel.controls.front().box, panel.focus == 0);
    for (int i = 1; i < std::ssize(panel.controls); ++i) {
        Control control = panel.controls[i];
        if (control.intent == Intent::hold && bar.held) control.label = "Play";
        if (control.intent == Intent::pace) {
            control.label.clear();
            page.canvas.text(Font::large_figure, control.box.centre(), fmt::format("× {:g}", bar.pace),
                             i == panel.focus ? palette::parchment : palette::faded, Align::centre);
        }
        draw_button(page.canvas, control, i == panel.focus);
    }
}

} // namespace totality
