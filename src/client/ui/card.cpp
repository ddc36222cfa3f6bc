#include "client/ui/card.h"

namespace totality {
namespace {

constexpr float margin = 16;
constexpr float change_pitch = 22;
constexpr float recipe_pitch = 38;

/// Draws a line such as "Damage      12 > 17", laid out from the right.
void draw_change(Canvas& canvas, const CardValueChange& change, float left, float right, float y) {
    canvas.text(Font::number, {right, y}, change.after, canvas.theme().highlight, Align::right);
    right -= canvas.width_of(Font::number, change.after);
    if (!change.before.empty()) {
        canvas.triangle({right - 6, y}, {right - 13, y - 4}, {right - 13, y + 4}, canvas.theme().accent);
        canvas.text(Font::number, {right - 19, y}, change.before, canvas.theme().faded, Align::right);
        right -= 19 + canvas.width_of(Font::number, change.before);
    }
    canvas.fitted_text(Font::note, {left, y}, std::max(right - left - 6, 20.0F), change.label, canvas.theme().text,
                       Align::left);
}

/// Draws an evolution's partner, requirement and result. It is highlighted if the player holds the partner.
void draw_recipe(const UiContext& ui, const RecipeHint& hint, Box row) {
    Canvas& canvas = ui.canvas;
    const float y = row.centre().y;
    const GrantableLabel result = label_of(ui.content, hint.result);
    canvas.fill(
        row, {hint.partner_held ? canvas.theme().good : canvas.theme().accent, hint.partner_held ? 0.16F : 0.06F}, 4);
    if (hint.partner)
        canvas.icon(ui.icons.of(label_of(ui.content, hint.partner).icon),
                    Box::centred_at({row.low.x + 18, y}, {30, 30}));
    canvas.icon(ui.icons.of(result.icon), Box::centred_at({row.high.x - 18, y}, {30, 30}));
    const float width = row.size().x - 76;
    canvas.fitted_text(Font::small, {row.centre().x, y - 8}, width, hint.needs,
                       hint.partner_held ? canvas.theme().good : canvas.theme().faded, Align::centre);
    canvas.fitted_text(Font::small, {row.centre().x, y + 7}, width, "makes " + std::string{result.name},
                       canvas.theme().accent, Align::centre);
}

/// Draws a pact's benefit or its cost, under a heading. Returns the y at which it ends.
float draw_pact_term(Canvas& canvas, const char* heading, const std::string& body, Color color, Box area) {
    canvas.text(Font::small, {area.centre().x, area.low.y + 12}, heading, color, Align::centre);
    return canvas.paragraph(Font::number, {area.low + Vec2{0, 22}, area.high}, body,
                            mix(color, canvas.theme().text, 0.55F));
}

void draw_pact_terms(Canvas& canvas, const CardText& text, Box area) {
    area.low.y =
        8 + draw_pact_term(canvas, "YOU GAIN", text.rules, canvas.theme().good, {area.low, area.high - Vec2{0, 64}});
    draw_pact_term(canvas, "BUT", text.price, canvas.theme().warning, area);
}

/// Lays out stat changes and recipes from the bottom of `area`, and leaves the rest of it.
void draw_card_numbers(const UiContext& ui, const CardText& text, Box& area) {
    for (std::size_t i = std::min<std::size_t>(text.recipes.size(), 2); i-- > 0; area.high.y -= recipe_pitch)
        draw_recipe(ui, text.recipes[i],
                    {{area.low.x - 4, area.high.y - recipe_pitch + 3}, {area.high.x + 4, area.high.y}});
    for (std::size_t i = std::min<std::size_t>(text.changes.size(), 5); i-- > 0; area.high.y -= change_pitch)
        draw_change(ui.canvas, text.changes[i], area.low.x + 2, area.high.x - 2, area.high.y - change_pitch / 2 - 2);
}

void draw_card_words(Canvas& canvas, const CardText& text, Box area) {
    if (!text.tags.empty())
        canvas.fitted_text(Font::small, area.cut_top(20).centre(), area.size().x, text.tags, canvas.theme().accent,
                           Align::centre);
    // The flavour text is dropped if it does not fit with the rules text.
    const auto height_of = [&](Font font, const std::string& body) {
        return canvas.height_of(font, area.size().x, body);
    };
    if (height_of(Font::note, text.flavour) + height_of(Font::number, text.rules) +
            height_of(Font::number, text.price) + (text.price.empty() ? 6.0F : 66.0F) <=
        area.size().y)
        area.low.y = 6 + canvas.paragraph(Font::note, area, text.flavour, canvas.theme().faded);
    if (text.price.empty())
        canvas.paragraph(Font::number, area, text.rules, canvas.theme().text);
    else
        draw_pact_terms(canvas, text, area);
}

/// "Rare. New Weapon"
std::string tag_line(const UiContext& ui, const CardText& text) {
    return text.rarity ? ui.content.rarities[text.rarity].name + "  •  " + text.tag : text.tag;
}

Color tag_color(const UiContext& ui, const CardText& text) {
    if (text.rarity) return ui.content.rarities[text.rarity].color;
    return text.tag.starts_with("New") ? ui.theme().good : ui.theme().accent;
}

void draw_card_icon(const UiContext& ui, const CardText& text, Vec2 centre, float radius, bool focused) {
    ui.canvas.disc(centre, radius, {ui.theme().accent, focused ? 0.13F : 0.06F});
    ui.canvas.ring(centre, radius, {ui.theme().accent, focused ? 0.8F : 0.35F}, 1);
    ui.canvas.icon(ui.icons.of(text.icon), Box::centred_at(centre + Vec2{0, focused ? 2 * sine(3 * ui.frame.clock) : 0},
                                                           Vec2{1, 1} * (2 * radius - 8)));
}

/// The icon goes beside the title. A card that lies on its side has its numbers, or a pact's cost, in a second column.
void draw_compact_card(const UiContext& ui, const CardText& text, Box box, bool focused) {
    Canvas& canvas = ui.canvas;
    Box area{box.low + Vec2{margin, 12}, box.high - Vec2{margin, 12}};
    const bool has_numbers = !text.changes.empty() || !text.recipes.empty();
    const bool has_two_columns = box.size().x > 400 && (has_numbers || !text.price.empty());
    Box second = has_two_columns ? area.cut_right(0.48F * area.size().x) : Box{};
    second.low.x += 14;

    Box header = area.cut_top(60);
    draw_card_icon(ui, text, header.cut_left(54).centre(), 27, focused);
    header.low.x += 8;
    canvas.fitted_text(Font::small, header.low + Vec2{0, 12}, header.size().x, tag_line(ui, text), tag_color(ui, text),
                       Align::left);
    canvas.fitted_text(Font::heading, header.low + Vec2{0, 38}, header.size().x, text.title, canvas.theme().text,
                       Align::left);
    draw_card_numbers(ui, text, has_two_columns ? second : area);
    if (!has_two_columns || text.price.empty()) return draw_card_words(canvas, text, area);
    draw_pact_term(canvas, "YOU GAIN", text.rules, canvas.theme().good, area);
    draw_pact_term(canvas, "BUT", text.price, canvas.theme().warning, second);
}

} // namespace

void draw_card(const UiContext& ui, const CardText& text, Box box, bool focused) {
    Canvas& canvas = ui.canvas;
    draw_panel_background(canvas, box, focused);
    if (text.rarity) canvas.outline(box.grown(-3), {tag_color(ui, text), focused ? 1 : 0.6F}, 2, 5);
    if (canvas.shape().is_compact()) return draw_compact_card(ui, text, box, focused);

    const float x = box.centre().x;
    const float top = box.low.y;
    draw_card_icon(ui, text, {x, top + 86}, 48, focused);
    canvas.fitted_text(Font::small, {x, top + 22}, box.size().x - 20, tag_line(ui, text), tag_color(ui, text),
                       Align::centre);
    canvas.fitted_text(Font::heading, {x, top + 156}, box.size().x - 30, text.title, canvas.theme().text,
                       Align::centre);
    draw_divider(canvas, {x, top + 178}, box.size().x - 50);
    Box area{{box.low.x + margin, top + 188}, box.high - Vec2{margin, 12}};
    draw_card_numbers(ui, text, area);
    draw_card_words(canvas, text, area);
}

} // namespace totality
