#include "client/ui/gallery.h"

#include "client/palette.h"

#include <fmt/format.h>

namespace totality {
namespace {

struct Lattice {
    int columns;
    int rows;
    Vec2 pitch;
};

Lattice lattice_of(Leaf leaf) {
    return leaf == Leaf::shop ? Lattice{4, 3, {176, 154}} : Lattice{10, 6, {70.4F, 77}};
}

float share_of(Headway headway) {
    return static_cast<float>(headway.done) / static_cast<float>(std::max<std::int64_t>(headway.needed, 1));
}

Tint tint_of(const Exhibit& exhibit) {
    return exhibit.attained ? Color{} : exhibit.secret ? shadow_tint : dim_tint;
}

void draw_tile(const Page& page, const Exhibit& exhibit, Box box) {
    page.canvas.fill(box, exhibit.attained ? rgb(0x3A2E3E) : rgb(0x262034), 5);
    page.canvas.outline(box, {palette::gold, exhibit.attained ? 0.7F : 0.12F}, 1, 5);
    page.canvas.icon(page.icons.of(exhibit.icon), Box::about(box.centre(), {58, 58}), tint_of(exhibit));
    if (exhibit.headway && exhibit.headway->done > 0)
        draw_bar(page.canvas, {{box.low.x + 7, box.high.y - 8}, {box.high.x - 7, box.high.y - 5}},
                 share_of(*exhibit.headway), palette::gold);
}

void draw_ware(const Page& page, const Exhibit& exhibit, const Control& control) {
    Canvas& canvas = page.canvas;
    const Box box = control.box;
    const float x = box.centre().x;
    canvas.fill(box, rgb(0x262034), 5);
    canvas.outline(box, {palette::gold, control.locked && exhibit.price ? 0.12F : 0.7F}, 1, 5);
    canvas.icon(page.icons.of(exhibit.icon), Box::about({x, box.low.y + 42}, {68, 68}));
    canvas.fitted_text(Font::note, {x, box.low.y + 89}, box.size().x - 14, exhibit.title, palette::parchment,
                       Align::centre);
    const Headway ranks = exhibit.headway.value_or(Headway{});
    for (int i = 0; i < ranks.needed; ++i)
        canvas.fill(
            Box::about({x + 15 * (static_cast<float>(i) - static_cast<float>(ranks.needed - 1) / 2), box.low.y + 109},
                       {11, 4}),
            {palette::gold, i < ranks.done ? 1 : 0.22F});
    canvas.text(Font::figure, {x, box.low.y + 129}, exhibit.price ? count_text(*exhibit.price) + " coins" : "Complete",
                !exhibit.price   ? palette::growth
                : control.locked ? palette::faded * 0.7F
                                 : palette::magic,
                Align::centre);
}

void draw_particulars(const Page& page, const Exhibit& exhibit, Box box) {
    Canvas& canvas = page.canvas;
    const float x = box.centre().x;
    canvas.disc({x, box.low.y + 72}, 62, {palette::gold, exhibit.attained ? 0.22F : 0.14F});
    canvas.icon(page.icons.of(exhibit.icon), Box::about({x, box.low.y + 72}, {132, 132}), tint_of(exhibit));
    canvas.fitted_text(Font::heading, {x, box.low.y + 164}, box.size().x, exhibit.title, palette::parchment,
                       Align::centre);
    canvas.text(Font::small, {x, box.low.y + 192}, exhibit.tag, palette::gold, Align::centre);
    float y =
        canvas.paragraph(Font::note, {{box.low.x, box.low.y + 212}, box.high}, exhibit.words, palette::parchment) + 14;
    for (const std::string& fact : exhibit.facts)
        if (!fact.empty()) y = canvas.paragraph(Font::figure, {{box.low.x, y}, box.high}, fact, palette::gold) + 8;
    if (exhibit.headway && !exhibit.attained)
        draw_headway(canvas, {{box.low.x + 30, y + 10}, {box.high.x - 30, y + 16}}, *exhibit.headway);
}

} // namespace

int exhibits_a_page(Leaf leaf) {
    return lattice_of(leaf).columns * lattice_of(leaf).rows;
}

std::vector<Control> gallery_controls(const Opening& opening, const Career& career) {
    const Lattice lattice = lattice_of(opening.leaf);
    std::vector<Control> controls;
    for (const Exhibit& exhibit : opening.exhibits) {
        const auto [row, column] = std::div(static_cast<int>(controls.size()), lattice.columns);
        const Vec2 corner{-512 + lattice.pitch.x * static_cast<float>(column),
                          -236 + lattice.pitch.y * static_cast<float>(row)};
        controls.push_back({.intent = Intent::buy,
                            .box = {corner, corner + lattice.pitch - Vec2{6, 6}},
                            .subject = exhibit.subject,
                            .locked = !exhibit.price || *exhibit.price > career.coins});
    }
    return controls;
}

void draw_headway(Canvas& canvas, Box box, Headway headway) {
    draw_bar(canvas, box, share_of(headway), palette::gold);
    canvas.text(Font::small, {box.centre().x, box.high.y + 13},
                fmt::format("{} of {}", count_text(static_cast<double>(headway.done)),
                            count_text(static_cast<double>(headway.needed))),
                palette::faded, Align::centre);
}

void draw_gallery(const Page& page, const Panel& panel) {
    const auto& opening = std::get<Opening>(panel.matter);
    const auto count = static_cast<int>(opening.exhibits.size());
    for (int i = 0; i < count; ++i) {
        if (opening.leaf == Leaf::shop)
            draw_ware(page, opening.exhibits[i], panel.controls[i]);
        else
            draw_tile(page, opening.exhibits[i], panel.controls[i].box);
        if (i == panel.focus) page.canvas.outline(panel.controls[i].box.grown(2), palette::parchment, 2.5F, 6);
    }
    if (count > 0)
        draw_particulars(page, opening.exhibits[panel.focus < count ? panel.focus : 0], {{216, -232}, {510, 226}});
}

} // namespace totality
