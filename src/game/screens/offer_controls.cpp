#include "game/screens/offer_controls.h"

#include "client/known_facts.h"
#include "content/rules/inventory.h"
#include "content/text/formula_text.h"

#include "content/text/nouns.h"
#include <algorithm>

namespace totality {
namespace {

std::string funds_text(const Offer& offer, const PlayerView& player, const Content& content) {
    const Currency& currency = content.offers[offer.def].currency;
    const float funds = std::floor(funds_in(currency, ShownPlayer{player, content}.scope));
    // TRANSLATORS: The amount has its noun, as in "12 coins".
    return content.tr("You have {amount}", {{"amount", currency_amount_text(currency, funds, content)}});
}

std::string price_tag_text(const Translator& tr, const std::string& price, bool is_locked, bool fits) {
    if (is_locked && !fits) return tr.in("a price tag", "{price}, locked, no room", {{"price", price}});
    if (is_locked) return tr.in("a price tag", "{price}, locked", {{"price", price}});
    return fits ? price : tr.in("a price tag", "{price}, no room", {{"price", price}});
}

bool can_pay(const Offer& offer, int price, const PlayerView& player, const Content& content) {
    return can_afford(content.offers[offer.def].currency, price, ShownPlayer{player, content}.scope);
}

} // namespace

std::vector<Control> offer_buttons(const Offer& offer, const PlayerView& player, const Content& content,
                                   const std::function<void(OfferChoice)>& answer,
                                   const std::function<void(OfferAction)>& mark) {
    const Translator& tr = content.tr;
    std::vector<Control> buttons;
    const auto add = [&](std::string label, std::optional<InputAction> key, OfferAction action) {
        const bool needs_card =
            action == OfferAction::banish || action == OfferAction::lock || action == OfferAction::merge;
        buttons.push_back({.label = std::move(label),
                           .on_press =
                               [=] {
                                   needs_card ? mark(action) : answer({0, action});
                               },
                           .hotkey = key});
    };
    if (offer.kind == OfferKind::sell) {
        if (offer.page_count > 1)
            add(tr("More  {page}/{total}", {{"page", offer.page + 1}, {"total", offer.page_count}}),
                InputAction::reroll, OfferAction::reroll);
        if (std::ranges::any_of(offer.cards, [&](GrantableId card) {
                return card.as<WeaponDef>() && can_merge(content, player.build, card.as<WeaponDef>());
            }))
            add(tr.in("button in a shop", "Merge"), InputAction::banish, OfferAction::merge);
        add(tr("Back"), InputAction::skip, OfferAction::skip);
        return buttons;
    }
    const bool has_charges = offer.kind == OfferKind::level && offer.cards.front();
    if (has_charges && player.charges.rerolls > 0) {
        add(tr("Reroll  ×{charges}", {{"charges", player.charges.rerolls}}), InputAction::reroll, OfferAction::reroll);
    } else if (offer.reroll_price >= 0 && offer.def) {
        add(tr("Reroll for {price}", {{"price", tr.whole_number(offer.reroll_price)}}), InputAction::reroll,
            OfferAction::reroll);
        buttons.back().locked = !can_pay(offer, offer.reroll_price, player, content);
    }
    if (has_charges && player.charges.skips > 0)
        add(tr("Skip to heal  ×{charges}", {{"charges", player.charges.skips}}), InputAction::skip, OfferAction::skip);
    if (has_charges && player.charges.banishes > 0)
        add(tr("Banish  ×{charges}", {{"charges", player.charges.banishes}}), InputAction::banish, OfferAction::banish);
    if (offer.kind == OfferKind::shop && content.offers[offer.def].locks)
        add(tr.in("button in a shop", "Lock"), InputAction::banish, OfferAction::lock);
    if (offer.kind == OfferKind::shop && offer.page_count > 0)
        add(tr.in("button in a shop", "Sell"), std::nullopt, OfferAction::sell);
    if (offer.kind != OfferKind::level)
        add(offer.kind == OfferKind::shop ? tr.in("button in a shop", "Leave") : tr("Refuse"), InputAction::skip,
            OfferAction::skip);
    return buttons;
}

OfferHeading offer_heading(const Offer& offer, OfferAction marking, const PlayerView& player, const Content& content) {
    const Translator& tr = content.tr;
    if (marking == OfferAction::banish) return {tr("Banish which?"), tr("It will not be offered again in this run")};
    if (marking == OfferAction::lock)
        return {tr("Lock which?"), tr("It keeps its place and its price until you unlock it")};
    if (marking == OfferAction::merge) return {tr("Merge which?"), tr("Its copies become one better weapon")};
    if (offer.kind == OfferKind::sell) return {tr("Sell which?"), funds_text(offer, player, content)};
    const bool has_buff = bool{offer.cards.back().as<PartyBuffDef>()};
    if (offer.kind == OfferKind::pact)
        return {content.rules().words.pact_offer,
                has_buff ? tr_nouns("You bear all that you can: a new <pact> replaces an old one", content)
                         : tr_nouns("<A pact> binds you until it is replaced", content)};
    if (offer.kind == OfferKind::replace) {
        const std::string incoming{label_of(content, offer.incoming).name};
        return {tr("Give up which?"), has_buff
                                          ? tr_nouns("It makes way for {name}. Or keep them all, and take the <buff>",
                                                     content, {{"name", incoming}})
                                          : tr("It makes way for {name}", {{"name", incoming}})};
    }
    const bool is_paid = offer.def && (offer.kind == OfferKind::shop || offer.reroll_price >= 0);
    const bool is_named = offer.def && !content.offers[offer.def].name.empty();
    return {is_named                        ? content.offers[offer.def].name
            : offer.kind == OfferKind::shop ? tr.in("heading", "Shop")
                                            : tr("Choose a gift"),
            is_paid ? funds_text(offer, player, content) : ""};
}

CardText offer_card_text(const Offer& offer, std::size_t index, const PlayerView& player, const Content& content) {
    const GrantableId card = offer.cards[index];
    if (!card && is_shop(offer.kind))
        return {.title = offer.cards.size() > 1 ? content.tr("Sold") : content.tr("Sold out"),
                .icon = content.rules().ui_icons.coin};
    const PlayerFacts* facts = known_facts(player, content);
    const CardTerms terms = offer.terms_of(index);
    const bool is_held = offer.kind == OfferKind::sell || (offer.kind == OfferKind::replace && card.as<PactDef>());
    CardText text = is_held ? held_card(content, player.build, card, facts)
                            : offered_card(content, player.build, card, facts, terms.levels);
    if (terms.rarity) text.rarity = terms.rarity;
    return text;
}

void draw_price_tag(const UiContext& ui, const Offer& offer, std::size_t index, Vec2 centre) {
    if (!is_shop(offer.kind) || !offer.cards[index]) return;
    const PlayerView& player = ui.view().players[offer.player.index];
    const CardTerms terms = offer.terms_of(index);
    const bool is_sale = offer.kind == OfferKind::sell;
    const bool fits = is_sale || has_room_for(ShownPlayer{player, ui.content}.scope, offer.cards[index]);
    const Color color = is_sale                                                   ? ui.theme().good
                        : fits && can_pay(offer, terms.price, player, ui.content) ? ui.theme().highlight
                                                                                  : ui.theme().warning;
    const std::string text =
        price_tag_text(ui.tr, (is_sale ? "+" : "") + ui.tr.whole_number(terms.price), terms.locked, fits);
    const float width = std::min(ui.canvas.width_of(Font::number, text), 200.0F);
    const Box box = Box::centred_at(centre, {width + 26, 24});
    ui.canvas.fill(box, ui.theme().background, 12);
    ui.canvas.outline(box, color, terms.locked ? 3 : 1, 12);
    ui.canvas.fitted_text(Font::number, centre, width + 1, text, color, Align::centre);
}

} // namespace totality
