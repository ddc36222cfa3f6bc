#include "client/ui/card.h"

#include "client/palette.h"

namespace totality {
namespace {

constexpr float margin = 16;
constexpr float change_pitch = 22;
constexpr float recipe_pitch = 38;

/// Draws a line such as "Damage      12 > 17", laid out from the right.
void draw_change(Canvas& canvas, const CardValueChange& change, float left, float right, float y) {
    canvas.text(Font::number, {right, y}, change.after, palette::magic, Align::right);
    right -= canvas.width_of(Font::number, change.after);
    if (!change.before.empty()) {
        canvas.triangle({right - 6, y}, {right - 13, y - 4}, {right - 13, y + 4}, palette::gold);
        canvas.text(Font::number, {right - 19, y}, change.before, palette::faded, Align::right);
        right -= 19 + canvas.width_of(Font::number, change.before);
    }
    canvas.fitted_text(Font::note, {left, y}, std::max(right - left - 6, 20.0F), change.label, palette::parchment,
                       Align::left);
}

/// Draws an evolution's partner, requirement and result. It is highlighted if the player holds the partner.
void draw_recipe(const UiContext& ui, const RecipeHint& hint, Box row) {
    Canvas& canvas = ui.canvas;
    const float y = row.centre().y;
    const GrantableLabel result = label_of(ui.content, hint.result);
    canvas.fill(row, {hint.partner_held ? palette::growth : palette::gold, hint.partner_held ? 0.16F : 0.06F}, 4);
    if (hint.partner)
        canvas.icon(ui.icons.of(label_of(ui.content, hint.partner).icon),
                    Box::centred_at({row.low.x + 18, y}, {30, 30}));
    canvas.icon(ui.icons.of(result.icon), Box::centred_at({row.high.x - 18, y}, {30, 30}));
    const float width = row.size().x - 76;
    canvas.fitted_text(Font::small, {row.centre().x, y - 8}, width, hint.needs,
                       hint.partner_held ? palette::growth : palette::faded, Align::centre);
    canvas.fitted_text(Font::small, {row.centre().x, y + 7}, width, "makes " + std::string{result.name}, palette::gold,
                       Align::centre);
}

/// Draws a pact's benefit and cost, each under its heading.
void draw_pact_terms(Canvas& canvas, const CardText& text, Box area) {
    const auto side = [&](const char* heading, const std::string& body, Color color, float bottom) {
        canvas.text(Font::small, {area.centre().x, area.low.y + 12}, heading, color, Align::centre);
        area.low.y = 8 + canvas.paragraph(Font::number, {area.low + Vec2{0, 22}, {area.high.x, bottom}}, body,
                                          mix(color, palette::parchment, 0.55F));
    };
    side("YOU GAIN", text.rules, palette::growth, area.high.y - 64);
    side("BUT", text.price, palette::warning, area.high.y);
}

} // namespace

void draw_card(const UiContext& ui, const CardText& text, Box box, bool focused) {
    Canvas& canvas = ui.canvas;
    const float x = box.centre().x;
    const float top = box.low.y;
    draw_panel_background(canvas, box, focused);

    const Vec2 icon_centre{x, top + 86};
    canvas.disc(icon_centre, 48, {palette::gold, focused ? 0.13F : 0.06F});
    canvas.ring(icon_centre, 48, {palette::gold, focused ? 0.8F : 0.35F}, 1);
    canvas.icon(ui.icons.of(text.icon),
                Box::centred_at(icon_centre + Vec2{0, focused ? 2 * sine(3 * ui.frame.clock) : 0}, {88, 88}));
    canvas.text(Font::small, {x, top + 22}, text.tag, text.tag.starts_with("New") ? palette::growth : palette::gold,
                Align::centre);
    canvas.fitted_text(Font::heading, {x, top + 156}, box.size().x - 30, text.title, palette::parchment, Align::centre);
    draw_divider(canvas, {x, top + 178}, box.size().x - 50);

    // Stat changes and recipes are laid out from the bottom, and the text takes the remaining space.
    Box area{{box.low.x + margin, top + 188}, box.high - Vec2{margin, 12}};
    for (std::size_t i = std::min<std::size_t>(text.recipes.size(), 2); i-- > 0; area.high.y -= recipe_pitch)
        draw_recipe(ui, text.recipes[i],
                    {{area.low.x - 4, area.high.y - recipe_pitch + 3}, {area.high.x + 4, area.high.y}});
    for (std::size_t i = std::min<std::size_t>(text.changes.size(), 5); i-- > 0; area.high.y -= change_pitch)
        draw_change(canvas, text.changes[i], area.low.x + 2, area.high.x - 2, area.high.y - change_pitch / 2 - 2);

    // The flavour text is dropped if it does not fit with the rules text.
    const auto height_of = [&](Font font, const std::string& body) {
        return canvas.height_of(font, area.size().x, body);
    };
    if (height_of(Font::note, text.flavour) + height_of(Font::number, text.rules) +
            height_of(Font::number, text.price) + (text.price.empty() ? 6.0F : 66.0F) <=
        area.size().y)
        area.low.y = 6 + canvas.paragraph(Font::note, area, text.flavour, palette::faded);
    if (text.price.empty())
        canvas.paragraph(Font::number, area, text.rules, palette::parchment);
    else
        draw_pact_terms(canvas, text, area);
}

} // namespace totality
