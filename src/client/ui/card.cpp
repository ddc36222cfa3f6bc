#include "client/ui/card.h"

#include "client/palette.h"

namespace totality {
namespace {

constexpr float margin = 16;
constexpr float change_pitch = 22;
constexpr float recipe_pitch = 38;

/// Draws a line such as "Damage      12 > 17", laid out from the right.
void draw_change(Canvas& canvas, const Change& change, float left, float right, float y) {
    canvas.text(Font::figure, {right, y}, change.after, palette::magic, Align::right);
    right -= canvas.width_of(Font::figure, change.after);
    if (!change.before.empty()) {
        canvas.triangle({right - 6, y}, {right - 13, y - 4}, {right - 13, y + 4}, palette::gold);
        canvas.text(Font::figure, {right - 19, y}, change.before, palette::faded, Align::right);
        right -= 19 + canvas.width_of(Font::figure, change.before);
    }
    canvas.fitted_text(Font::note, {left, y}, std::max(right - left - 6, 20.0F), change.label, palette::parchment,
                       Align::left);
}

/// Draws an evolution's partner, requirement and result. It is highlighted if the player holds the partner.
void draw_recipe(const Page& page, const RecipeHint& hint, Box row) {
    Canvas& canvas = page.canvas;
    const float y = row.centre().y;
    const Label result = label_of(page.content, hint.result);
    canvas.fill(row, {hint.partner_held ? palette::growth : palette::gold, hint.partner_held ? 0.16F : 0.06F}, 4);
    if (hint.partner)
        canvas.icon(page.icons.of(label_of(page.content, hint.partner).icon),
                    Box::about({row.low.x + 18, y}, {30, 30}));
    canvas.icon(page.icons.of(result.icon), Box::about({row.high.x - 18, y}, {30, 30}));
    const float width = row.size().x - 76;
    canvas.fitted_text(Font::small, {row.centre().x, y - 8}, width, hint.needs,
                       hint.partner_held ? palette::growth : palette::faded, Align::centre);
    canvas.fitted_text(Font::small, {row.centre().x, y + 7}, width, "makes " + std::string{result.name}, palette::gold,
                       Align::centre);
}

/// Draws a pact's benefit and cost, each under its heading.
void draw_terms(Canvas& canvas, const CardText& text, Box room) {
    const auto side = [&](const char* heading, const std::string& words, Color color, float bottom) {
        canvas.text(Font::small, {room.centre().x, room.low.y + 12}, heading, color, Align::centre);
        room.low.y = 8 + canvas.paragraph(Font::figure, {room.low + Vec2{0, 22}, {room.high.x, bottom}}, words,
                                          mix(color, palette::parchment, 0.55F));
    };
    side("YOU GAIN", text.rules, palette::growth, room.high.y - 64);
    side("BUT", text.price, palette::warning, room.high.y);
}

} // namespace

void draw_card(const Page& page, const CardText& text, Box box, bool focused) {
    Canvas& canvas = page.canvas;
    const float x = box.centre().x;
    const float top = box.low.y;
    draw_plate(canvas, box, focused);

    const Vec2 medal{x, top + 86};
    canvas.disc(medal, 48, {palette::gold, focused ? 0.13F : 0.06F});
    canvas.ring(medal, 48, {palette::gold, focused ? 0.8F : 0.35F}, 1);
    canvas.icon(page.icons.of(text.icon),
                Box::about(medal + Vec2{0, focused ? 2 * sine(3 * page.frame.clock) : 0}, {88, 88}));
    canvas.text(Font::small, {x, top + 22}, text.tag, text.tag.starts_with("New") ? palette::growth : palette::gold,
                Align::centre);
    canvas.fitted_text(Font::heading, {x, top + 156}, box.size().x - 30, text.title, palette::parchment, Align::centre);
    draw_rule(canvas, {x, top + 178}, box.size().x - 50);

    // Stat changes and recipes are laid out from the bottom, and the text takes the remaining space.
    Box room{{box.low.x + margin, top + 188}, box.high - Vec2{margin, 12}};
    for (std::size_t i = std::min<std::size_t>(text.recipes.size(), 2); i-- > 0; room.high.y -= recipe_pitch)
        draw_recipe(page, text.recipes[i],
                    {{room.low.x - 4, room.high.y - recipe_pitch + 3}, {room.high.x + 4, room.high.y}});
    for (std::size_t i = std::min<std::size_t>(text.changes.size(), 5); i-- > 0; room.high.y -= change_pitch)
        draw_change(canvas, text.changes[i], room.low.x + 2, room.high.x - 2, room.high.y - change_pitch / 2 - 2);

    // The flavour text is dropped if it does not fit with the rules text.
    const auto height_of = [&](Font font, const std::string& words) {
        return canvas.height_of(font, room.size().x, words);
    };
    if (height_of(Font::note, text.flavour) + height_of(Font::figure, text.rules) +
            height_of(Font::figure, text.price) + (text.price.empty() ? 6.0F : 66.0F) <=
        room.size().y)
        room.low.y = 6 + canvas.paragraph(Font::note, room, text.flavour, palette::faded);
    if (text.price.empty())
        canvas.paragraph(Font::figure, room, text.rules, palette::parchment);
    else
        draw_terms(canvas, text, room);
}

} // namespace totality
