#include "client/ui/gallery.h"

#include "client/palette.h"

#include <fmt/format.h>

namespace totality {
namespace {

struct GalleryLayout {
    int columns;
    int rows;
    Vec2 pitch;
};

GalleryLayout gallery_layout(CollectionTab tab) {
    return tab == CollectionTab::shop ? GalleryLayout{4, 3, {176, 154}} : GalleryLayout{10, 6, {70.4F, 77}};
}

float progress_fraction(AchievementProgress progress) {
    return static_cast<float>(progress.done) / static_cast<float>(std::max<std::int64_t>(progress.needed, 1));
}

Tint tint_of(const GalleryEntry& entry) {
    return entry.unlocked ? Color{} : entry.secret ? silhouette_tint : dim_tint;
}

void draw_tile(const UiContext& ui, const GalleryEntry& entry, Box box) {
    ui.canvas.fill(box, entry.unlocked ? rgb(0x3A2E3E) : rgb(0x262034), 5);
    ui.canvas.outline(box, {palette::gold, entry.unlocked ? 0.7F : 0.12F}, 1, 5);
    ui.canvas.icon(ui.icons.of(entry.icon), Box::centred_at(box.centre(), {58, 58}), tint_of(entry));
    if (entry.progress && entry.progress->done > 0)
        draw_bar(ui.canvas, {{box.low.x + 7, box.high.y - 8}, {box.high.x - 7, box.high.y - 5}},
                 progress_fraction(*entry.progress), palette::gold);
}

void draw_shop_entry(const UiContext& ui, const GalleryEntry& entry, const Control& control) {
    Canvas& canvas = ui.canvas;
    const Box box = control.box;
    const float x = box.centre().x;
    canvas.fill(box, rgb(0x262034), 5);
    canvas.outline(box, {palette::gold, control.locked && entry.price ? 0.12F : 0.7F}, 1, 5);
    canvas.icon(ui.icons.of(entry.icon), Box::centred_at({x, box.low.y + 42}, {68, 68}));
    canvas.fitted_text(Font::note, {x, box.low.y + 89}, box.size().x - 14, entry.title, palette::parchment,
                       Align::centre);
    const AchievementProgress ranks = entry.progress.value_or(AchievementProgress{});
    for (int i = 0; i < ranks.needed; ++i)
        canvas.fill(Box::centred_at(
                        {x + 15 * (static_cast<float>(i) - static_cast<float>(ranks.needed - 1) / 2), box.low.y + 109},
                        {11, 4}),
                    {palette::gold, i < ranks.done ? 1 : 0.22F});
    canvas.text(Font::number, {x, box.low.y + 129}, entry.price ? count_text(*entry.price) + " coins" : "Complete",
                !entry.price     ? palette::growth
                : control.locked ? palette::faded * 0.7F
                                 : palette::magic,
                Align::centre);
}

void draw_entry_details(const UiContext& ui, const GalleryEntry& entry, Box box) {
    Canvas& canvas = ui.canvas;
    const float x = box.centre().x;
    canvas.disc({x, box.low.y + 72}, 62, {palette::gold, entry.unlocked ? 0.22F : 0.14F});
    canvas.icon(ui.icons.of(entry.icon), Box::centred_at({x, box.low.y + 72}, {132, 132}), tint_of(entry));
    canvas.fitted_text(Font::heading, {x, box.low.y + 164}, box.size().x, entry.title, palette::parchment,
                       Align::centre);
    canvas.text(Font::small, {x, box.low.y + 192}, entry.tag, palette::gold, Align::centre);
    float y =
        canvas.paragraph(Font::note, {{box.low.x, box.low.y + 212}, box.high}, entry.description, palette::parchment) +
        14;
    for (const std::string& fact : entry.facts)
        if (!fact.empty()) y = canvas.paragraph(Font::number, {{box.low.x, y}, box.high}, fact, palette::gold) + 8;
    if (entry.progress && !entry.unlocked)
        draw_progress_bar(canvas, {{box.low.x + 30, y + 10}, {box.high.x - 30, y + 16}}, *entry.progress);
}

} // namespace

int entries_per_page(CollectionTab tab) {
    return gallery_layout(tab).columns * gallery_layout(tab).rows;
}

Box gallery_box(CollectionTab tab, int index) {
    const GalleryLayout layout = gallery_layout(tab);
    const auto [row, column] = std::div(index, layout.columns);
    const Vec2 corner{-512 + layout.pitch.x * static_cast<float>(column),
                      -236 + layout.pitch.y * static_cast<float>(row)};
    return {corner, corner + layout.pitch - Vec2{6, 6}};
}

void draw_progress_bar(Canvas& canvas, Box box, AchievementProgress progress) {
    draw_bar(canvas, box, progress_fraction(progress), palette::gold);
    canvas.text(Font::small, {box.centre().x, box.high.y + 13},
                fmt::format("{} of {}", count_text(static_cast<double>(progress.done)),
                            count_text(static_cast<double>(progress.needed))),
                palette::faded, Align::centre);
}

void draw_gallery(const UiContext& ui, CollectionTab tab, std::span<const GalleryEntry> entries, const Menu& menu) {
    const auto count = static_cast<int>(entries.size());
    for (int i = 0; i < count; ++i) {
        if (tab == CollectionTab::shop)
            draw_shop_entry(ui, entries[i], menu.controls[i]);
        else
            draw_tile(ui, entries[i], menu.controls[i].box);
        if (i == menu.focus) ui.canvas.outline(menu.controls[i].box.grown(2), palette::parchment, 2.5F, 6);
    }
    if (count > 0) draw_entry_details(ui, entries[menu.focus < count ? menu.focus : 0], {{216, -232}, {510, 226}});
}

} // namespace totality
