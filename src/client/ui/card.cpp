#include "client/ui/card.h"

namespace totality {
namespace {

constexpr float margin = 16;
constexpr float change_pitch = 22;
constexpr float recipe_pitch = 38;
constexpr float term_heading = 22;

/// Draws a line such as "Damage      12 > 17", laid out from the right.
void draw_change(Canvas& canvas, const CardValueChange& change, float left, float right, float y, bool is_crowded) {
    const Font number = is_crowded ? Font::small : Font::number;
    const float value_width = std::min(canvas.width_of(number, change.after), 0.45F * (right - left));
    canvas.fitted_text(number, {right, y}, value_width, change.after, canvas.theme().highlight, Align::right);
    right -= value_width;
    if (!change.before.empty()) {
        canvas.triangle({right - 6, y}, {right - 13, y - 4}, {right - 13, y + 4}, canvas.theme().accent);
        canvas.text(number, {right - 19, y}, change.before, canvas.theme().faded, Align::right);
        right -= 19 + canvas.width_of(number, change.before);
    }
    canvas.fitted_text(is_crowded ? Font::small : Font::note, {left, y}, std::max(right - left - 6, 20.0F),
                       change.label, canvas.theme().text, Align::left);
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
    // TRANSLATORS: Under what an evolution needs, such as "Level 5 + Whetstone".
    const std::string outcome = ui.tr("makes {weapon}", {{"weapon", result.name}});
    canvas.fitted_text(Font::small, {row.centre().x, y + 7}, width, outcome, canvas.theme().accent, Align::centre);
}

std::string benefit_heading(const Translator& tr) {
    return tr.in("over a card's benefit", "YOU GAIN");
}

std::string cost_heading(const Translator& tr) {
    return tr.in("over a card's drawback", "BUT");
}

/// Draws a pact's benefit or its cost, under a heading. Returns the y at which it ends.
float draw_pact_term(Canvas& canvas, std::string_view heading, const std::string& body, Color color, Font font,
                     Box area) {
    canvas.fitted_text(Font::small, {area.centre().x, area.low.y + 12}, area.size().x, heading, color, Align::centre);
    return canvas.paragraph(font, {area.low + Vec2{0, term_heading}, area.high}, body,
                            mix(color, canvas.theme().text, 0.55F));
}

/// The part of a card under its title: what it says, and then its figures and recipes.
struct CardBody {
    const UiContext& ui;
    const CardText& text;
    Canvas& canvas = ui.canvas;
    std::span<const CardValueChange> rows = shown_rows();
    std::span<const RecipeHint> recipes =
        std::span{text.recipes}.first(std::min<std::size_t>(text.recipes.size(), ui.shows_figures ? 1 : 2));
    /// What it does is in the largest type. A weapon's description says that, and its rules add to it.
    bool leads_with_flavour = text.rules.empty() || text.kind == CardKind::weapon || text.kind == CardKind::evolution;
    const std::string& lead = leads_with_flavour ? text.flavour : text.rules;
    const std::string& rest = leads_with_flavour ? text.rules : text.flavour;

    std::string_view last_level = text.last_level; ///< unless it is drawn apart from the words

    std::span<const CardValueChange> shown_rows() const {
        const std::vector<CardValueChange>& all =
            ui.shows_figures && !text.figures.empty() ? text.figures : text.changes;
        return std::span{all}.first(std::min<std::size_t>(all.size(), ui.shows_figures ? 10 : 5));
    }

    float numbers_height() const {
        return change_pitch * static_cast<float>(rows.size()) + recipe_pitch * static_cast<float>(recipes.size());
    }
    float height_of(Font font, float width, std::string_view body) const {
        return body.empty() ? 0 : canvas.height_of(font, width, body) + 8;
    }
    Font rest_font() const { return leads_with_flavour ? Font::number : Font::note; }
    float lead_height(Font font, float width) const {
        return height_of(font, width, lead) + height_of(Font::small, width, last_level) +
               (text.price.empty() ? 0 : 2 * term_heading + height_of(font, width, text.price));
    }
    /// Flavour is the first thing to go, and a weapon's rules are never dropped.
    float needed_height(Font font, float width) const {
        return lead_height(font, width) + (leads_with_flavour ? height_of(Font::number, width, rest) : 0);
    }
    Font lead_font(Vec2 room) const {
        for (const Font font : {Font::rule, Font::body})
            if (!ui.shows_figures && needed_height(font, room.x) <= room.y) return font;
        return Font::number;
    }
    float words_height(Vec2 room) const {
        const float all = lead_height(lead_font(room), room.x) + height_of(rest_font(), room.x, rest);
        return all <= room.y ? all : std::min(needed_height(lead_font(room), room.x), room.y);
    }

    /// Lays them out from the bottom of `area`, and leaves the rest of it.
    void draw_numbers(Box& area) const {
        for (std::size_t i = recipes.size(); i-- > 0; area.high.y -= recipe_pitch)
            draw_recipe(ui, recipes[i],
                        {{area.low.x - 4, area.high.y - recipe_pitch + 3}, {area.high.x + 4, area.high.y}});
        const float pitch =
            std::min(change_pitch, area.size().y / static_cast<float>(std::max<std::size_t>(rows.size(), 1)));
        for (std::size_t i = rows.size(); i-- > 0; area.high.y -= pitch)
            draw_change(canvas, rows[i], area.low.x + 2, area.high.x - 2, area.high.y - pitch / 2 - 2,
                        pitch < 0.9F * change_pitch);
    }

    void draw_words(Box area, Font font) const {
        const float width = area.size().x;
        const bool has_room_for_both =
            lead_height(font, width) + height_of(rest_font(), width, rest) <= area.size().y + 1;
        if (!text.price.empty()) {
            area.low.y = 8 + draw_pact_term(canvas, benefit_heading(ui.tr), lead, canvas.theme().good, font,
                                            {area.low, area.high - Vec2{0, 50}});
            area.low.y =
                8 + draw_pact_term(canvas, cost_heading(ui.tr), text.price, canvas.theme().warning, font, area);
        } else if (has_room_for_both || !leads_with_flavour || rest.empty()) {
            // If the two are too long, each shrinks to its share of the room.
            const float share = height_of(font, width, lead) / std::max(lead_height(font, width), 1.0F);
            const Box lead_area{area.low, {area.high.x, area.low.y + share * area.size().y}};
            const float gap = lead_height(font, width) <= area.size().y ? 8 : 2;
            area.low.y = gap + canvas.paragraph(font, lead_area, lead, canvas.theme().text);
            if (!last_level.empty())
                area.low.y = 8 + canvas.paragraph(Font::small, area, last_level, canvas.theme().accent);
        }
        if (has_room_for_both || leads_with_flavour)
            canvas.paragraph(rest_font(), area, rest,
                             leads_with_flavour ? canvas.theme().highlight : canvas.theme().faded);
    }
};

Color kind_color(const ThemeDef& theme, CardKind kind) {
    switch (kind) {
        case CardKind::weapon: return mix(theme.health, theme.highlight, 0.4F);
        case CardKind::item: return theme.mana;
        case CardKind::upgrade: return theme.good;
        case CardKind::pact: return rgb(0xC08CF0);
        case CardKind::evolution: return theme.highlight;
        case CardKind::other: break;
    }
    return theme.accent;
}

/// One pip for the commonest rarity, and one more for each that is rarer.
int rarity_pips(const Content& content, Id<RarityDef> rarity) {
    const auto is_commoner = [&](const RarityDef& other) {
        return other.weight.value > content.rarities[rarity].weight.value;
    };
    return std::min(1 + static_cast<int>(std::ranges::count_if(content.rarities.defs, is_commoner)), 6);
}

/// The band along a card's top. It names the kind, and the rarity follows in its own colour, with its pips.
void draw_card_band(const UiContext& ui, const CardText& text, Box band, Color color) {
    Canvas& canvas = ui.canvas;
    canvas.fill(band, mix(ui.theme().background, color, 0.34F), 4);
    band = band.grown(-4);
    if (text.rarity) {
        const RarityDef& rarity = ui.content.rarities[text.rarity];
        for (int i = 0; i < rarity_pips(ui.content, text.rarity); ++i) {
            const Vec2 at = band.cut_right(13).centre();
            for (const float side : {-6.0F, 6.0F})
                canvas.triangle(at - Vec2{0, 8}, at + Vec2{side, 0}, at + Vec2{0, 8}, rarity.color);
        }
        const Box name = band.cut_right(std::min(canvas.width_of(Font::small, rarity.name) + 10, band.size().x / 2));
        canvas.fitted_text(Font::small, name.centre(), name.size().x, rarity.name, rarity.color, Align::centre);
    }
    canvas.fitted_text(Font::number, band.centre(), band.size().x - 8, text.tag, mix(color, ui.theme().text, 0.7F),
                       Align::centre);
}

void draw_card_icon(const UiContext& ui, const CardText& text, Vec2 centre, float radius, bool focused) {
    draw_emblem_frame(ui.canvas, centre, radius, text.kind, kind_color(ui.theme(), text.kind));
    const float bob = focused && !ui.frame.reduce_motion ? 2 * sine(3 * ui.frame.clock) : 0;
    ui.canvas.icon(ui.icons.of(text.icon), Box::centred_at(centre + Vec2{0, bob}, Vec2{1, 1} * (1.6F * radius)));
}

/// The icon goes beside the title. A card that lies on its side has its numbers, or a pact's cost, in a second column.
void draw_compact_card(CardBody body, Box area, bool focused) {
    const UiContext& ui = body.ui;
    const CardText& text = body.text;
    Canvas& canvas = ui.canvas;
    const bool has_two_columns = area.size().x > 370 && (body.numbers_height() > 0 || !text.price.empty());
    Box second = has_two_columns ? area.cut_right(0.48F * area.size().x) : Box{};
    second.low.x += 14;

    Box header = area.cut_top(58);
    draw_card_icon(ui, text, header.cut_left(54).centre(), 27, focused);
    header.low.x += 8;
    canvas.fitted_text(Font::heading, {header.low.x, header.centre().y}, header.size().x, text.title,
                       canvas.theme().text, Align::left);
    body.draw_numbers(has_two_columns ? second : area);
    if (has_two_columns && body.height_of(Font::small, second.size().x, body.last_level) <= second.size().y)
        canvas.paragraph(Font::small, {second.low + Vec2{0, 4}, second.high}, std::exchange(body.last_level, {}),
                         canvas.theme().accent);
    if (!has_two_columns || text.price.empty()) return body.draw_words(area, body.lead_font(area.size()));
    draw_pact_term(canvas, benefit_heading(ui.tr), text.rules, canvas.theme().good, Font::number, area);
    // The two begin on one line, unless the cost needs the room above.
    const float cost_height = term_heading + canvas.height_of(Font::number, second.size().x, text.price);
    second.low.y = std::clamp(second.high.y - cost_height, second.low.y, area.low.y);
    draw_pact_term(canvas, cost_heading(ui.tr), text.price, canvas.theme().warning, Font::number, second);
}

/// The distance of an emblem's corner from its centre, as a fraction of its radius. The first points up.
std::vector<float> emblem_corners(CardKind kind) {
    const auto repeated = [](std::size_t times, std::initializer_list<float> pattern) {
        std::vector<float> corners;
        while (times-- > 0) corners.insert(corners.end(), pattern);
        return corners;
    };
    switch (kind) {
        case CardKind::weapon: return repeated(4, {1.14F});
        case CardKind::upgrade: return repeated(6, {1.04F});
        case CardKind::pact: return repeated(4, {0.84F, 1.19F});
        case CardKind::evolution: return repeated(12, {1.14F, 0.88F});
        case CardKind::other: return repeated(5, {1.06F});
        case CardKind::item: break;
    }
    return repeated(40, {0.96F});
}

} // namespace

void draw_emblem_frame(Canvas& canvas, Vec2 centre, float radius, CardKind kind, Color color) {
    std::vector<Vec2> points;
    const std::vector<float> corners = emblem_corners(kind);
    for (std::size_t i = 0; i < corners.size(); ++i)
        points.push_back(centre +
                         unit_vector(tau * static_cast<float>(i) / static_cast<float>(corners.size()) - pi / 2) *
                             (radius * corners[i]));
    canvas.star_polygon(centre, points, mix(canvas.theme().background, color, 0.24F), color, 1.5F + radius / 50);
}

void draw_card(const UiContext& ui, const CardText& text, Box box, bool focused) {
    Canvas& canvas = ui.canvas;
    const Color color = kind_color(ui.theme(), text.kind);
    draw_panel_background(canvas, box, focused);
    if (text.rarity) canvas.outline(box.grown(-3), {ui.content.rarities[text.rarity].color, focused ? 1 : 0.6F}, 2, 5);
    constexpr float min_upright_height = 340;
    const bool is_compact = canvas.shape().is_compact() && (box.size().y < min_upright_height || ui.shows_figures);
    Box area = box.grown(-9);
    draw_card_band(ui, text, area.cut_top(is_compact ? 24 : 30), color);
    area = {area.low + Vec2{margin - 9, 4}, area.high - Vec2{margin - 9, 3}};
    const CardBody body{ui, text};
    if (is_compact) return draw_compact_card(body, area, focused);

    // The picture takes whatever room the words leave.
    constexpr float min_picture = 84;
    constexpr float max_picture = 216;
    const float title_height = text.tags.empty() ? 54.0F : 70.0F;
    body.draw_numbers(area);
    const Vec2 room = area.size() - Vec2{0, title_height + (ui.shows_figures ? 0.4F : 1) * min_picture};
    const float spare = area.size().y - title_height - body.words_height(room);
    const Box picture = area.cut_top(std::min(spare, max_picture));
    draw_card_icon(ui, text, picture.centre(), std::min(picture.size().y - 8, area.size().x - 30) / 2.28F, focused);
    const Box title = area.cut_top(title_height);
    canvas.fitted_text(Font::heading, {title.centre().x, title.low.y + 18}, title.size().x, text.title,
                       canvas.theme().text, Align::centre);
    canvas.fitted_text(Font::small, {title.centre().x, title.low.y + 43}, title.size().x, text.tags,
                       canvas.theme().accent, Align::centre);
    draw_divider(canvas, {title.centre().x, title.high.y - 11}, box.size().x - 50);
    area.low.y += std::max(spare - max_picture, 0.0F) / 2;
    body.draw_words(area, body.lead_font(room));
}

} // namespace totality
