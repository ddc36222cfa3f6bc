#include "client/ui/widgets.h"

#include "client/palette.h"
#include "client/ui/layout.h"

#include <fmt/core.h>

namespace totality {
namespace {

void draw_diamond(Canvas& canvas, Vec2 centre, float radius, Tint tint) {
    canvas.triangle(centre - Vec2{0, radius}, centre + Vec2{radius, 0}, centre + Vec2{0, radius}, tint);
    canvas.triangle(centre - Vec2{0, radius}, centre - Vec2{radius, 0}, centre + Vec2{0, radius}, tint);
}

} // namespace

void draw_panel_background(Canvas& canvas, Box box, bool lit) {
    canvas.fill(box, {lit ? canvas.theme().selected() : canvas.theme().background, 0.96F}, 6);
    canvas.outline(box, {canvas.theme().accent, lit ? 1 : 0.5F}, lit ? 2 : 1, 6);
    if (canvas.theme().ornaments) canvas.outline(box.grown(-6), {canvas.theme().accent, lit ? 0.45F : 0.16F}, 1, 3);
}

void draw_divider(Canvas& canvas, Vec2 centre, float width) {
    const float gap = canvas.theme().ornaments ? 8 : 0;
    canvas.horizontal_gradient({centre - Vec2{width / 2, 0.7F}, centre + Vec2{-gap, 0.7F}}, {canvas.theme().accent, 0},
                               canvas.theme().accent);
    canvas.horizontal_gradient({centre + Vec2{gap, -0.7F}, centre + Vec2{width / 2, 0.7F}}, canvas.theme().accent,
                               {canvas.theme().accent, 0});
    if (gap > 0) draw_diamond(canvas, centre, 3.5F, canvas.theme().accent);
}

void draw_label(Canvas& canvas, Font font, Vec2 centre, float height, std::string_view text,
                std::optional<Color> color) {
    const float width = std::min(canvas.width_of(font, text), canvas.bounds().size().x - height);
    canvas.fill(Box::centred_at(centre, {width + height, height}), {canvas.theme().background, 0.76F}, height / 2);
    canvas.fitted_text(font, centre, width + 1, text, color.value_or(canvas.theme().text), Align::centre);
}

void draw_rays(Canvas& canvas, Vec2 centre, float reach, Color color, float clock) {
    constexpr int rays = 14;
    for (int i = 0; i < rays; ++i) {
        const Vec2 dir = unit_vector(tau * static_cast<float>(i) / rays + 0.25F * clock);
        canvas.triangle(centre, centre + (dir + left_of(dir) * 0.1F) * reach,
                        centre + (dir - left_of(dir) * 0.1F) * reach, {color, 0.13F});
    }
}

void draw_text_band(Canvas& canvas, Box box) {
    const Tint dark{canvas.theme().background, 0.78F};
    const Tint clear{canvas.theme().background, 0};
    const float end = 0.3F * box.size().x;
    canvas.horizontal_gradient(box.cut_left(end), clear, dark);
    canvas.horizontal_gradient(box.cut_right(end), dark, clear);
    canvas.horizontal_gradient(box, dark, dark);
}

void draw_bar(Canvas& canvas, Box box, float fraction, Color color) {
    canvas.fill(box.grown(2), {canvas.theme().background, 0.82F}, 3);
    canvas.fill(box, {color, 0.22F});
    canvas.vertical_gradient({box.low, {mix(box.low.x, box.high.x, saturate(fraction)), box.high.y}},
                             mix(color, palette::white, 0.15F), color * 0.72F);
}

void draw_button(Canvas& canvas, const Control& control, bool focused, std::string_view value) {
    const Box box = control.box;
    const Vec2 centre = box.centre();
    if (canvas.shape().is_compact()) { // with nothing to hover over it, a button must look like one
        canvas.fill(box, {canvas.theme().raised(), 0.85F}, 6);
        canvas.outline(box, {canvas.theme().accent, control.locked ? 0.1F : 0.35F}, 1, 6);
    }
    if (focused) {
        canvas.horizontal_gradient({box.low, {centre.x, box.high.y}}, {canvas.theme().accent, 0},
                                   {canvas.theme().accent, 0.26F});
        canvas.horizontal_gradient({{centre.x, box.low.y}, box.high}, {canvas.theme().accent, 0.26F},
                                   {canvas.theme().accent, 0});
        if (!canvas.theme().ornaments)
            canvas.outline(box, canvas.theme().accent, 2, 6);
        else if (!canvas.shape().is_compact() || box.size().x > 180)
            for (const float x : {box.low.x + 6, box.high.x - 6})
                draw_diamond(canvas, {x, centre.y}, 4.5F, canvas.theme().accent);
    }
    const Color color = control.locked ? canvas.theme().faded * 0.55F
                        : focused      ? canvas.theme().text
                                       : canvas.theme().faded;
    if (value.empty()) {
        // The focused button is raised slightly.
        const Vec2 at = centre - Vec2{0, focused ? 1.5F : 0};
        canvas.fitted_text(Font::heading, at + Vec2{1, 1.5F}, box.size().x - 16, control.label,
                           {canvas.theme().background, 0.9F}, Align::centre);
        return canvas.fitted_text(Font::heading, at, box.size().x - 16, control.label, color, Align::centre);
    }
    const std::string shown = focused ? fmt::format("‹  {}  ›", value) : std::string{value};
    const float room = box.size().x - 58;
    const float value_width = std::min(canvas.width_of(Font::number, shown),
                                       std::max(room - canvas.width_of(Font::heading, control.label), 0.6F * room));
    canvas.fitted_text(Font::heading, {box.low.x + 26, centre.y}, room - value_width, control.label, color,
                       Align::left);
    canvas.fitted_text(Font::number, {box.high.x - 26, centre.y}, value_width + 1, shown, canvas.theme().accent,
                       Align::right);
}

void draw_buttons(Canvas& canvas, const Menu& menu, int first) {
    for (int i = first; i < menu.size(); ++i) draw_button(canvas, menu.controls[i], i == menu.focus);
}

void underline_tab(Canvas& canvas, const Control& tab) {
    const Vec2 centre{tab.box.centre().x, tab.box.high.y + (canvas.shape().is_compact() ? -4.0F : 2.0F)};
    canvas.fill(Box::centred_at(centre, {std::min(tab.box.size().x - 20, 120.0F), 3}), canvas.theme().accent, 1);
}

void draw_heading(Canvas& canvas, float y, std::string_view text) {
    canvas.fitted_text(Font::banner, {0, y}, std::min(canvas.bounds().size().x - 60, 1000.0F), text,
                       canvas.theme().text, Align::centre);
    draw_divider(canvas, {0, y + 36}, 420);
}

void draw_compact_heading(Canvas& canvas, std::string_view text) {
    const Box back = back_box(canvas.shape());
    canvas.fitted_text(canvas.shape().is_portrait() ? Font::heading : Font::banner, {0, back.centre().y},
                       -2 * back.high.x - 12, text, canvas.theme().text, Align::centre);
}

void TextColumn::add(Font font, std::string_view text, Tint tint) {
    constexpr float no_limit = 1e4F;
    if (!text.empty()) area.low.y = 8 + canvas.paragraph(font, {area.low, {area.high.x, no_limit}}, text, tint);
}

void draw_coins(const UiContext& ui, Vec2 right, const std::string& amount) {
    if (!uses_coins(ui.content)) return;
    ui.canvas.text(Font::large_number, right, amount, ui.theme().highlight, Align::right);
    const float left = right.x - ui.canvas.width_of(Font::large_number, amount);
    ui.canvas.icon(ui.icons.of(ui.content.rules().ui_icons.coin), Box::centred_at({left - 20, right.y}, {30, 30}));
}

std::string lock_text(UnlockId unlock, const MetaProgress& meta_progress, const Content& content) {
    const Id<AchievementDef> lock = locking_achievement(unlock, meta_progress, content);
    if (!lock) return "";
    const Translator& tr = content.tr;
    // TRANSLATORS: The goal is an achievement's description, which is a whole sentence.
    return tr.sentences(tr("To unlock: {goal}", {{"goal", content.achievements[lock].description}}),
                        prerequisites_text(lock, meta_progress, content));
}

std::string prerequisites_text(Id<AchievementDef> id, const MetaProgress& meta_progress, const Content& content) {
    const Translator& tr = content.tr;
    std::vector<std::string> names;
    for (const Id<AchievementDef> earlier : content.achievements[id].after)
        if (!meta_progress.achievements.contains(content.achievements.id_of(earlier)))
            names.push_back(tr.in("a quoted name", "“{name}”", {{"name", content.achievements[earlier].name}}));
    return names.empty() ? "" : tr("First earn {achievements}.", {{"achievements", tr.list(names)}});
}

std::vector<std::pair<std::string, std::int64_t>> score_lines(const Score& score, const Content& content) {
    const Translator& tr = content.tr;
    std::vector<std::pair<std::string, std::int64_t>> lines{{tr_nouns("<Enemies>", content), score.kills},
                                                            {tr.in("a part of the score", "Time"), score.time},
                                                            {tr.in("a part of the score", "Levels"), score.levels},
                                                            {tr_nouns("<Shrines>", content), score.shrines},
                                                            {tr("Victory"), score.victory},
                                                            {tr("Difficulty"), score.difficulty}};
    std::erase_if(lines, [](const auto& line) { return line.second == 0; });
    return lines;
}

void draw_sun(Canvas& canvas, Vec2 centre, float radius, float eclipse, float clock) {
    const float corona = smoothstep(0.9F, 1, eclipse);
    const Color light = mix(canvas.theme().highlight, palette::white, corona);
    for (int i = 0; i < 16; ++i) {
        const Vec2 dir = unit_vector(tau * static_cast<float>(i) / 16 + 0.05F * clock);
        const float reach = 1.12F + (i % 2 == 0 ? 0.46F : 0.28F) * std::max(1 - 0.6F * eclipse, corona);
        canvas.triangle(centre + (dir + left_of(dir) * 0.15F) * radius, centre + (dir - left_of(dir) * 0.15F) * radius,
                        centre + dir * (reach * radius), {light, 0.85F});
    }
    canvas.disc(centre, radius + 1, light);
    // The moon is visible only where it covers the sun, so fill the two discs' intersection with overlapping triangles.
    const Vec2 moon = centre + Vec2{2 * radius * (1 - eclipse), 0};
    const float half_angle = std::acos(std::min(1 - eclipse, 1.0F));
    const Vec2 middle = (centre + moon) / 2;
    for (int i = 0; i < 16 && eclipse > 0; ++i) {
        const Vec2 from = unit_vector(half_angle * (static_cast<float>(i) / 8 - 1)) * radius;
        const Vec2 to = unit_vector(half_angle * std::min((static_cast<float>(i) + 1.5F) / 8 - 1, 1.0F)) * radius;
        canvas.triangle(middle, centre + from, centre + to, canvas.theme().background);
        canvas.triangle(middle, moon - from, moon - to, canvas.theme().background);
    }
}

void draw_emblem(const UiContext& ui, Vec2 centre, float radius, float fraction) {
    if (ui.theme().has_eclipse()) return draw_sun(ui.canvas, centre, radius, fraction, ui.frame.clock);
    ui.canvas.ring(centre, radius, {ui.theme().highlight, 0.2F}, radius / 3);
    ui.canvas.ring(centre, radius, ui.theme().highlight, radius / 3, fraction);
}

std::string tally_text(std::int64_t count, std::string_view counted, const Translator& tr) {
    // TRANSLATORS: As in "120 defeated" or "45 left". The words are translated with the game's content.
    return tr.in("a tally", "{count} {counted}",
                 {{"count", tr.whole_number(static_cast<double>(count))}, {"counted", counted}});
}

std::string clock_text(Tick time) {
    const int seconds = time.count / ticks_per_second;
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

} // namespace totality
