#include "game/screens/party_offers_screen.h"

#include "client/ui/card.h"
#include "game/screens/offer_controls.h"
#include "game/screens/offer_screens.h"
#include "game/screens/pause_screen.h"

namespace totality {
namespace {

/// Seconds for which a new offer ignores input, to absorb a double press.
constexpr float column_input_delay = 0.25F;

} // namespace

PartyOffersScreen::PartyOffersScreen(AppServices& app)
    : Screen(app, {.name = "party_cards",
                   .pauses_game = true,
                   .is_personal = true,
                   .closes_on_reload = true,
                   .keeps_seats = true,
                   .dimming = 0.75F,
                   .shows_cards = true}) {
    const LocalPlayers local_players = app.run.local_players();
    for (const PlayerId seat : local_players.seats()) columns_.push_back({seat});
    lay_out();
}

std::vector<Control> PartyOffersScreen::controls_for(PlayerColumn& column, Box area) {
    const View& view = app_.run.view();
    const Offer& offer = view.offers[column.seat.index];
    const auto answer = [this, &column](OfferChoice choice) { answer_offer(app_, column.seat, choice); };
    const auto mark = [this, &column](OfferAction action) {
        column.marking = column.marking == action ? OfferAction::take : action;
        menu_of(column).focus = 0;
    };
    const float pitch = shape().is_compact() ? touch_row : 42;
    std::vector<Control> controls;
    controls.reserve(offer.cards.size());
    for (int card = 0; card < std::ssize(offer.cards); ++card)
        controls.push_back({.on_press =
                                [answer, &column, card] {
                                    answer({card, column.marking});
                                },
                            .box = area.cut_top(pitch).cut_top(pitch - grid_gap),
                            .hotkey = card_action(card)});
    std::vector<Control> buttons;
    if (offer.kind != OfferKind::chest)
        buttons = offer_buttons(offer, view.players[column.seat.index], app_.run_content(), answer, mark);
    const Box row = buttons.empty() ? Box{} : area.cut_top(pitch);
    for (int i = 0; i < std::ssize(buttons); ++i)
        buttons[i].box = grid_cell(row, static_cast<int>(buttons.size()), pitch, i);
    area.low.y += 6;
    column.card = area.cut_top(std::clamp(area.size().y, 300.0F, card_height));
    return joined_controls({controls, buttons});
}

void PartyOffersScreen::lay_out() {
    const Box page = compact_area(shape());
    const int count = static_cast<int>(columns_.size());
    const int across = shape().is_portrait() ? 2 : count;
    const float width = std::min(page.size().x / static_cast<float>(across), 340.0F);
    for (int i = 0; i < count; ++i) {
        PlayerColumn& column = columns_[i];
        const int row = i / across;
        const Vec2 corner{width * (static_cast<float>(i % across) - static_cast<float>(across) / 2),
                          page.low.y + 720 * static_cast<float>(row)};
        Box area = Box{corner, corner + Vec2{width, std::min(page.size().y, 720.0F)}}.grown(-5);
        column.heading = area.cut_top(54);
        const std::optional<int> serial = app_.run.awaits_choice(column.seat)
                                              ? std::optional{app_.run.view().offers[column.seat.index].serial}
                                              : std::nullopt;
        Menu& menu = menu_of(column);
        if (std::exchange(column.serial, serial) != serial) {
            column.age = 0;
            column.marking = OfferAction::take;
            menu.focus = 0;
        }
        menu.on_back = [this] { pause_run(app_); };
        menu.replace_controls(serial ? controls_for(column, area) : std::vector<Control>{});
    }
}

void PartyOffersScreen::begin_frame(Input& input, float seconds) {
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        PlayerColumn& column = columns_[i];
        column.age += seconds;
        if (i == 0 && column.age <= column_input_delay) input.menu = {.back = input.menu.back};
        if (i == 0 || i > input.other_players.size() || column.age <= column_input_delay) continue;
        const MenuResponse response = column.menu.update(input.other_players[i - 1].menu);
        if (response.focus_moved || response.activated())
            app_.cues.push_back({response.activated() ? app_.sounds().menu_pick : app_.sounds().menu_move});
        if (response.action) response.action();
    }
}

void PartyOffersScreen::update(const Input& /*input*/, float /*seconds*/) {
    app_.run.apply_choices();
    const Offers& offers = app_.run.view().offers;
    const auto has_own_offer = [&](const PlayerColumn& column) {
        return offers[column.seat.index].player && !is_for_party(offers[column.seat.index].kind);
    };
    if (std::ranges::none_of(columns_, has_own_offer)) return app_.screens.pop();
    lay_out();
}

bool PartyOffersScreen::auto_pause() {
    app_.screens.pop();
    pause_run(app_);
    return true;
}

void PartyOffersScreen::draw_column(const UiContext& ui, const PlayerColumn& column) const {
    Canvas& canvas = ui.canvas;
    const PlayerView& player = ui.view().players[column.seat.index];
    const Offer& offer = ui.view().offers[column.seat.index];
    const Menu& menu = column.seat == player_ ? menu_ : column.menu;
    const Color color = palette::player_colors[column.seat.index];
    const bool is_open = column.serial == offer.serial && offer.player;
    const Vec2 top = column.heading.centre();
    canvas.fitted_text(
        Font::heading, top - Vec2{0, 12}, column.heading.size().x,
        tr("Player {number}, {character}",
           {{"number", column.seat.index + 1}, {"character", ui.content.characters[player.character].name}}),
        color, Align::centre);
    const bool is_marking = is_open && column.marking != OfferAction::take;
    std::string prompt = !is_open                         ? tr("Ready")
                         : offer.kind == OfferKind::chest ? tr_nouns("<A chest>: take it all", ui.content)
                                                          : tr("Choose one");
    if (is_marking || (is_open && offer.def)) {
        const OfferHeading heading = offer_heading(offer, column.marking, player, ui.content);
        prompt = is_marking || heading.line.empty() ? heading.title : heading.title + "  •  " + heading.line;
    }
    canvas.fitted_text(Font::small, top + Vec2{0, 14}, column.heading.size().x, prompt,
                       !is_open     ? canvas.theme().good
                       : is_marking ? canvas.theme().warning
                                    : canvas.theme().accent,
                       Align::centre);
    if (!is_open) return;

    const int shown = std::min(menu.focus, static_cast<int>(offer.cards.size()) - 1);
    for (int i = 0; i < menu.size(); ++i) {
        Box box = menu.controls[i].box;
        const bool is_focused = i == menu.focus;
        canvas.fill(box, is_focused ? canvas.theme().earned() : canvas.theme().raised(), 6);
        canvas.outline(box, {color, is_focused ? 1 : 0.2F}, is_focused ? 2 : 1, 6);
        if (i >= std::ssize(offer.cards)) {
            canvas.fitted_text(Font::small, box.centre(), box.size().x - 8, menu.controls[i].label, canvas.theme().text,
                               Align::centre);
            continue;
        }
        const CardText text = offer_card_text(offer, i, player, ui.content);
        if (is_shop(offer.kind)) draw_price_tag(ui, offer, i, box.cut_right(0.35F * box.size().x).centre());
        canvas.icon(ui.icons.of(text.icon), box.cut_left(box.size().y));
        canvas.fitted_text(Font::heading, {box.low.x + 6, box.centre().y}, box.size().x - 12, text.title,
                           is_focused ? canvas.theme().text : canvas.theme().faded, Align::left);
        if (i == shown) draw_card(ui, text, column.card, is_focused);
    }
}

void PartyOffersScreen::draw_contents(const UiContext& ui) const {
    for (const PlayerColumn& column : columns_) draw_column(ui, column);
}

} // namespace totality
