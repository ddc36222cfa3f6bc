#include "client/ui/cards.h"

#include "client/palette.h"
#include "content/card_text.h"
#include "content/pipeline.h"

#include <fmt/core.h>

namespace totality {
namespace {

CardText text_of(Card card, const PlayerView& player, const Content& content) {
    const CharacterDef& character = content.characters[player.character];
    if (card.weapon)
        return weapon_card(content.weapons[card.weapon], player.level_of(card.weapon) + 1,
                           player_stats(content, character, player.stacks));
    return card.upgrade ? upgrade_card(content, card.upgrade, character, player.stacks)
                        : rest_card(content.rules().levels);
}

/// "Damage      12 > 17", from the right.
void draw_change(Canvas& canvas, const Change& change, float left, float right, float y) {
    canvas.text(Font::figure, {right, y}, change.after, palette::magic, Align::right);
    right -= canvas.width_of(Font::figure, change.after);
    if (!change.before.empty()) {
        canvas.triangle({right - 6, y}, {right - 13, y - 4}, {right - 13, y + 4}, palette::gold);
        canvas.text(Font::figure, {right - 19, y}, change.before, palette::faded, Align::right);
        right -= 19 + canvas.width_of(Font::figure, change.before);
    }
    canvas.fitted_text(Font::prose, {left, y}, std::max(right - left - 6, 20.0F), change.label, palette::parchment,
                       Align::left);
}

void draw_card(const Page& page, const CardText& text, Box box, int number, bool focused) {
    Canvas& canvas = page.canvas;
    const float x = box.centre().x;
    const float top = box.low.y;
    draw_plate(canvas, box, focused);

    const Vec2 medal{x, top + 104};
    canvas.disc(medal, 60, {palette::gold, focused ? 0.13F : 0.06F});
    canvas.ring(medal, 60, {palette::gold, focused ? 0.8F : 0.35F}, 1);
    if (text.icon)
        canvas.icon(page.icons.of(text.icon),
                    Box::about(medal + Vec2{0, focused ? 2 * sine(3 * page.frame.clock) : 0}, {104, 104}));
    else
        draw_sun(canvas, medal, 26, 0, page.frame.clock);

    canvas.text(Font::small, {x, top + 26}, text.tag, palette::gold, Align::centre);
    canvas.fitted_text(Font::heading, {x, top + 190}, box.size().x - 30, text.title, palette::parchment, Align::centre);
    draw_rule(canvas, {x, top + 214}, box.size().x - 50);

    constexpr float pitch = 24;
    const std::size_t shown = std::min<std::size_t>(text.changes.size(), 5);
    float y = box.high.y - 4 - pitch * static_cast<float>(shown);
    canvas.paragraph(Font::prose, {{box.low.x + 18, top + 226}, {box.high.x - 18, y - pitch / 2}}, text.body,
                     palette::faded);
    for (const Change& change : std::span{text.changes}.first(shown)) {
        draw_change(canvas, change, box.low.x + 20, box.high.x - 20, y);
        y += pitch;
    }

    const Box key = Box::about({x, box.high.y + 24}, {26, 26});
    canvas.fill(key, {palette::ink, 0.9F}, 4);
    canvas.outline(key, {palette::gold, 0.6F}, 1, 4);
    canvas.text(Font::figure, key.centre(), fmt::format("{}", number), palette::parchment, Align::centre);
}

} // namespace

Box card_box(std::size_t index, std::size_t count) {
    const float pitch = std::min(1110 / static_cast<float>(count), 290.0F);
    return Box::about({(static_cast<float>(index) - static_cast<float>(count - 1) / 2) * pitch, 56}, {pitch - 18, 410});
}

void draw_cards(const Page& page, const Panel& panel) {
    const Offer& offer = page.view().offer;
    if (!offer.player) return;
    page.canvas.shadowed_text(Font::banner, {0, -212}, "Choose a gift", palette::parchment, Align::centre);
    draw_rule(page.canvas, {0, -180}, 420);
    for (int i = 0; i < std::ssize(panel.controls) && i < std::ssize(offer.cards); ++i) {
        const float rise = 40 * square(1 - saturate(panel.age / (0.14F + 0.05F * static_cast<float>(i))));
        const bool focused = i == panel.focus;
        draw_card(page, text_of(offer.cards[i], page.view().players[offer.player.index], page.content),
                  panel.controls[i].box.moved({0, rise - (focused ? 8.0F : 0.0F)}), i + 1, focused);
    }
}

} // namespace totality
