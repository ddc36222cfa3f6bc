#include "client/ui/gallery.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace totality {
namespace {

float progress_fraction(AchievementProgress progress) {
    return static_cast<float>(progress.done) / static_cast<float>(std::max<std::int64_t>(progress.needed, 1));
}

Tint tint_of(const GalleryEntry& entry) {
    return entry.unlocked ? Color{} : entry.secret ? silhouette_tint : dim_tint;
}

void draw_tile(const UiContext& ui, const GalleryEntry& entry, Box box) {
    ui.canvas.fill(box, entry.unlocked ? mix(ui.theme().selected(), ui.theme().earned(), 0.6F) : ui.theme().selected(),
                   5);
    ui.canvas.outline(box, {ui.theme().accent, entry.unlocked ? 0.7F : 0.12F}, 1, 5);
    ui.canvas.icon(ui.icons.of(entry.icon), Box::centred_at(box.centre(), {58, 58}), tint_of(entry));
    if (entry.progress && entry.progress->done > 0)
        draw_bar(ui.canvas, {{box.low.x + 7, box.high.y - 8}, {box.high.x - 7, box.high.y - 5}},
                 progress_fraction(*entry.progress), ui.theme().accent);
}

void draw_labelled_tile(const UiContext& ui, const GalleryEntry& entry, const Control& control) {
    Canvas& canvas = ui.canvas;
    const Box box = control.box;
    const float x = box.centre().x;
    canvas.fill(box, entry.is_marked ? ui.theme().earned() : ui.theme().selected(), 5);
    canvas.outline(box, {canvas.theme().accent, !entry.unlocked || (control.locked && entry.price) ? 0.12F : 0.7F}, 1,
                   5);
    canvas.icon(ui.icons.of(entry.icon), Box::centred_at({x, (box.low.y + box.high.y - 64) / 2}, {68, 68}),
                tint_of(entry));
    canvas.fitted_text(Font::note, {x, box.high.y - 59}, box.size().x - 14, entry.title, canvas.theme().text,
                       Align::centre);
    const AchievementProgress ranks =
        entry.unlocked ? entry.progress.value_or(AchievementProgress{0, 0}) : AchievementProgress{0, 0};
    for (int i = 0; i < ranks.needed; ++i)
        canvas.fill(Box::centred_at(
                        {x + 15 * (static_cast<float>(i) - static_cast<float>(ranks.needed - 1) / 2), box.high.y - 39},
                        {11, 4}),
                    {canvas.theme().accent, i < ranks.done ? 1 : 0.22F});
    if (!entry.status.empty())
        return canvas.fitted_text(Font::number, {x, box.high.y - 19}, box.size().x - 14, entry.status,
                                  entry.is_marked  ? canvas.theme().good
                                  : entry.unlocked ? canvas.theme().highlight
                                                   : canvas.theme().faded * 0.7F,
                                  Align::centre);
    canvas.fitted_text(Font::number, {x, box.high.y - 19}, box.size().x - 14,
                       entry.price ? coins_text(*entry.price, ui.content)
                                   : ui.tr.in("every rank is bought", "Complete"),
                       !entry.price     ? canvas.theme().good
                       : control.locked ? canvas.theme().faded * 0.7F
                                        : canvas.theme().highlight,
                       Align::centre);
}

/// Draws a progress bar with its "n of m" text.
void draw_progress_bar(Canvas& canvas, Box box, AchievementProgress progress, const Translator& tr) {
    draw_bar(canvas, box, progress_fraction(progress), canvas.theme().accent);
    canvas.text(Font::small, {box.centre().x, box.high.y + 13},
                tr("{done} of {total}", {{"done", tr.whole_number(static_cast<double>(progress.done))},
                                         {"total", tr.whole_number(static_cast<double>(progress.needed))}}),
                canvas.theme().faded, Align::centre);
}

void draw_entry_details(const UiContext& ui, const GalleryEntry& entry, Box box) {
    Canvas& canvas = ui.canvas;
    // In a compact layout the icon goes beside the title, and the text may scroll.
    const bool is_compact = canvas.shape().is_compact();
    const float radius = is_compact ? 38 : 62;
    Box title = is_compact ? box.cut_top(84) : box.cut_top(212);
    const Vec2 centre = (is_compact ? title.cut_left(84) : title.cut_top(144)).centre();
    if (is_compact) box.high.y += 1000;
    canvas.disc(centre, radius, {canvas.theme().accent, entry.unlocked ? 0.22F : 0.14F});
    canvas.icon(ui.icons.of(entry.icon), Box::centred_at(centre, Vec2{1, 1} * (2 * radius + 8)), tint_of(entry));
    canvas.fitted_text(Font::heading, title.centre() - Vec2{0, 14}, title.size().x, entry.title, canvas.theme().text,
                       Align::centre);
    canvas.fitted_text(Font::small, title.centre() + Vec2{0, 14}, title.size().x, entry.tag, canvas.theme().accent,
                       Align::centre);
    float y = canvas.paragraph(Font::note, box, entry.description, canvas.theme().text) + 14;
    for (const std::string& fact : entry.facts)
        if (!fact.empty())
            y = canvas.paragraph(Font::number, {{box.low.x, y}, box.high}, fact, canvas.theme().accent) + 8;
    if (entry.progress && !entry.unlocked)
        draw_progress_bar(canvas, {{box.low.x + 30, y + 10}, {box.high.x - 30, y + 16}}, *entry.progress, ui.tr);
}

} // namespace

GalleryGrid gallery_grid(TileStyle style, const CanvasShape& shape, Box area) {
    const bool is_labelled = style == TileStyle::labelled;
    if (!shape.is_compact()) return is_labelled ? GalleryGrid{area, 4, 3, 154} : GalleryGrid{area, 10, 6, 77};
    const Vec2 cell = is_labelled ? Vec2{140, 138} : Vec2{68, 68};
    return {area, static_cast<int>(area.size().x / cell.x), std::max(static_cast<int>(area.size().y / cell.y), 1),
            cell.y};
}

void draw_gallery(const UiContext& ui, TileStyle style, std::span<const GalleryEntry> entries, const Menu& menu,
                  Box details) {
    const auto count = static_cast<int>(entries.size());
    for (int i = 0; i < count; ++i) {
        if (style == TileStyle::labelled)
            draw_labelled_tile(ui, entries[i], menu.controls[i]);
        else
            draw_tile(ui, entries[i], menu.controls[i].box);
        if (i == menu.focus) ui.canvas.outline(menu.controls[i].box.grown(2), ui.theme().text, 2.5F, 6);
    }
    if (count > 0) draw_entry_details(ui, entries[menu.focus < count ? menu.focus : 0], details);
}

void draw_achievement_row(const UiContext& ui, Id<AchievementDef> id, Box box) {
    Canvas& canvas = ui.canvas;
    const AchievementDef& def = ui.content.achievements[id];
    const GalleryEntry entry = achievement_entry(id, ui.profile.meta_progress, ui.content);
    const float y = box.centre().y;
    canvas.fill(box, entry.unlocked ? canvas.theme().earned() : canvas.theme().raised(), 6);
    canvas.outline(box, {canvas.theme().accent, entry.unlocked ? 0.9F : 0.15F}, 1, 6);
    canvas.icon(ui.icons.of(def.unlocks.empty() ? def.model : unlock_label(ui.content, def.unlocks.front()).icon),
                Box::centred_at({box.low.x + 50, y}, {86, 86}), entry.unlocked ? Color{} : dim_tint);
    const float width = box.size().x - (entry.progress ? 230.0F : 116.0F);
    canvas.fitted_text(Font::heading, {box.low.x + 102, y - 27}, width, def.name,
                       entry.unlocked ? canvas.theme().text : canvas.theme().faded, Align::left);
    canvas.fitted_text(Font::note, {box.low.x + 102, y + 1}, box.size().x - 116, def.description, canvas.theme().faded,
                       Align::left);
    canvas.fitted_text(Font::number, {box.low.x + 102, y + 27}, box.size().x - 116,
                       fmt::format("{}", fmt::join(entry.facts, "  •  ")),
                       entry.unlocked ? canvas.theme().good : canvas.theme().faded, Align::left);
    if (entry.progress)
        draw_progress_bar(canvas, {{box.high.x - 120, y - 36}, {box.high.x - 16, y - 31}}, *entry.progress, ui.tr);
}

} // namespace totality
