#include "client/ui/offers.h"

#include "client/palette.h"
#include "client/ui/card.h"

#include <fmt/core.h>

namespace totality {
namespace {

constexpr float buttons_line = 322;

Box card_box(std::size_t index, std::size_t count) {
    const float pitch = std::min(1116 / static_cast<float>(count), 300.0F);
    return Box::about({(static_cast<float>(index) - static_cast<float>(count - 1) / 2) * pitch, 16},
                      {pitch - 14, card_height});
}

void draw_offer_heading(const Page& page, const Offer& offer, bool banishing) {
    std::string heading = banishing ? "Banish which?" : "Choose a gift";
    std::string line = banishing ? "It will not be offered again in this run" : "";
    if (offer.kind == OfferKind::decree) {
        heading = "The shrine decrees";
        line = offer.cards.back().as<BlessingDef>() ? "You bear all that you can: a new Decree replaces an old one"
                                                    : "A Decree binds you until it is replaced";
    } else if (offer.kind == OfferKind::replace) {
        heading = "Give up which?";
        line = fmt::format("It makes way for {}{}", label_of(page.content, offer.incoming).name,
                           offer.cards.back().as<BlessingDef>() ? ". Or keep them all, and take the blessing" : "");
    }
    page.canvas.shadowed_text(Font::banner, {0, line.empty() ? -282.0F : -296.0F}, heading, palette::parchment,
                              Align::centre);
    if (line.empty())
        draw_rule(page.canvas, {0, -248}, 420);
    else
        draw_label(page.canvas, Font::prose, {0, -252}, 28, line, palette::gold);
}

void draw_key(Canvas& canvas, Vec2 centre, std::string_view key) {
    const Box box = Box::about(centre, {key.size() > 1 ? 38.0F : 24.0F, 24});
    canvas.fill(box, {palette::ink, 0.9F}, 4);
    canvas.outline(box, {palette::gold, 0.6F}, 1, 4);
    canvas.fitted_text(Font::figure, centre, 34, key, palette::parchment, Align::centre);
}

void draw_rays(Canvas& canvas, Vec2 centre, float reach, Color color, float clock) {
    constexpr int rays = 14;
    for (int i = 0; i < rays; ++i) {
        const Vec2 way = direction(tau * static_cast<float>(i) / rays + 0.25F * clock);
        canvas.triangle(centre, centre + (way + left_of(way) * 0.1F) * reach,
                        centre + (way - left_of(way) * 0.1F) * reach, {color, 0.13F});
    }
}

/// Draws coins thrown up from the chest, each on its own arc.
void draw_fountain(const Page& page, Vec2 mouth, float since, int coins) {
    for (int i = 0; i < coins; ++i) {
        Random random{static_cast<std::uint64_t>(i)};
        const float flown = since - 1.2F * square(random.unit());
        const float across = random.either_way(420);
        const float up = random.between(420, 900);
        if (flown > 0 && flown < 2.4F)
            page.canvas.icon(page.icons.of(page.content.rules().emblems.coin),
                             Box::about(mouth + Vec2{across * flown, (650 * flown - up) * flown},
                                        {6 + 30 * std::abs(sine(7 * flown + across)), 36}));
    }
}

} // namespace

Panel offer_panel(const Offer& offer, const Charges& charges) {
    Panel panel{.screen = offer.kind == OfferKind::chest ? Screen::chest : Screen::cards,
                .holds_pause = true,
                .on_back = Intent::pause,
                .deaf_for = 0.25F};
    std::vector<Control> buttons;
    if (offer.kind == OfferKind::chest) {
        buttons = {{"Take", Intent::choose}};
    } else {
        for (std::size_t i = 0; i < offer.cards.size(); ++i)
            panel.controls.push_back({"", Intent::choose, card_box(i, offer.cards.size())});
        const auto charged = [&](const char* name, Intent intent, int left) {
            if (left > 0 && offer.cards.front()) buttons.push_back({fmt::format("{}  ×{}", name, left), intent});
        };
        if (offer.kind == OfferKind::level) {
            charged("Reroll", Intent::reroll, charges.rerolls);
            charged("Skip to heal", Intent::skip, charges.skips);
            charged("Banish", Intent::banish, charges.banishes);
        } else {
            buttons = {{"Refuse", Intent::skip}};
        }
    }
    float x = -105 * static_cast<float>(std::ssize(buttons) - 1);
    for (Control& button : buttons) {
        button.box = Box::about({x, buttons_line}, {200, 40});
        panel.controls.push_back(button);
        x += 210;
    }
    return panel;
}

void draw_cards(const Page& page, const Panel& panel) {
    const Offer& offer = page.view().offer;
    if (!offer.player) return;
    const Build& build = page.view().players[offer.player.index].build;
    draw_offer_heading(page, offer, panel.banishing);
    for (int i = 0; i < std::ssize(panel.controls); ++i) {
        const Control& control = panel.controls[i];
        const bool focused = i == panel.focus;
        if (i >= std::ssize(offer.cards)) {
            draw_plate(page.canvas, control.box, focused);
            if (page.prompts.device != Device::touch)
                draw_key(page.canvas, {control.box.low.x + 24, buttons_line},
                         page.prompts(control.intent == Intent::reroll ? Deed::reroll
                                      : control.intent == Intent::skip ? Deed::skip
                                                                       : Deed::banish));
            page.canvas.text(Font::figure, control.box.centre() + Vec2{14, 0}, control.label,
                             focused ? palette::parchment : palette::faded, Align::centre);
            continue;
        }
        const Gift card = offer.cards[i];
        const float rise = 40 * square(1 - saturate(panel.age / (0.14F + 0.05F * static_cast<float>(i))));
        const Box box = control.box.moved({0, rise - (focused ? 8.0F : 0.0F)});
        const bool outgoing = offer.kind == OfferKind::replace && card.as<DecreeDef>();
        draw_card(page, outgoing ? held_card(page.content, build, card) : offered_card(page.content, build, card), box,
                  focused);
        if (panel.banishing || outgoing)
            page.canvas.outline(box.grown(2), {palette::warning, focused ? 1 : 0.4F}, 2, 7);
        if (const std::string key = page.prompts(deed_of_card(i)); page.prompts.device != Device::touch && !key.empty())
            draw_key(page.canvas, {box.centre().x, box.high.y + 20}, key);
    }
}

void draw_chest(const Page& page, const Panel& panel) {
    const Offer& offer = page.view().offer;
    if (!offer.player) return;
    Canvas& canvas = page.canvas;
    const Emblems& emblems = page.content.rules().emblems;
    const float open_for = panel.age - chest_opens_at;
    const bool evolves =
        std::ranges::any_of(offer.cards, [](Gift card) { return static_cast<bool>(card.as<EvolutionDef>()); });

    // The chest shakes harder and harder in the centre, bursts open, and then moves up to make room for the cards.
    const float risen = smoothstep(0.15F, 0.6F, open_for);
    const float strain = open_for < 0 ? square(panel.age / chest_opens_at) : 0;
    const Vec2 at{9 * strain * sine(60 * panel.age),
                  mix(0.0F, -284.0F, risen) - 14 * strain * std::abs(sine(17 * panel.age))};
    const float size = mix(240 + 50 * strain, 130.0F, risen);
    draw_rays(canvas, at, open_for < 0 ? 260 * strain : 260 + 1100 * saturate(3 * open_for),
              evolves && open_for > 0 ? palette::growth : palette::magic, page.frame.clock);
    draw_fountain(page, at, open_for, 16 * static_cast<int>(offer.cards.size()) + (evolves ? 30 : 0));
    canvas.icon(page.icons.of(open_for < 0 ? emblems.chest : emblems.open_chest), Box::about(at, {size, size}));

    Build build = page.view().players[offer.player.index].build;
    for (std::size_t i = 0; i < offer.cards.size() && panel.age >= chest_gift_at(i); ++i) {
        const float landed = smoothstep(0, 0.25F, panel.age - chest_gift_at(i));
        const Box box = card_box(i, offer.cards.size()).moved({0, 28});
        canvas.fade(landed);
        draw_card(page, offered_card(page.content, build, offer.cards[i]),
                  box.moved((at - box.centre()) * (0.5F * (1 - landed))),
                  static_cast<bool>(offer.cards[i].as<EvolutionDef>()));
        add_to(build, offer.cards[i], page.content);
    }
    canvas.fade(1);
    if (open_for > 0 && open_for < 0.3F && page.settings.flashes)
        canvas.fill(canvas.whole(), {palette::magic, 0.5F * (1 - open_for / 0.3F)});
    if (panel.age >= chest_gift_at(offer.cards.size() - 1)) draw_button(canvas, panel.controls.front(), true);
}

} // namespace totality
