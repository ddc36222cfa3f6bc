#include "game/screens/offer_screens.h"

#include "client/known_facts.h"
#include "client/ui/card.h"
#include "client/ui/evolution_show.h"
#include "client/ui/hud.h"
#include "client/ui/party_hud.h"
#include "core/utf8.h"
#include "game/screens/offer_controls.h"
#include "game/screens/party_offers_screen.h"
#include "game/screens/pause_screen.h"

namespace totality {
namespace {

/// Seconds until a chest opens, and until what is in it begins to show.
constexpr float chest_opens_at = 1;
constexpr float chest_empties_at = chest_opens_at + 0.35F;

/// Where the parts of an offer go.
struct OfferLayout {
    Box heading;
    std::vector<Box> cards;
    std::vector<Control> buttons;
};

OfferLayout wide_offer_layout(std::size_t card_count, std::vector<Control> buttons) {
    OfferLayout layout{.heading = {{-500, -320}, {500, -248}}, .buttons = std::move(buttons)};
    const float pitch = std::min(1116 / static_cast<float>(card_count), 300.0F);
    for (std::size_t i = 0; i < card_count; ++i)
        layout.cards.push_back(Box::centred_at(
            {(static_cast<float>(i) - static_cast<float>(card_count - 1) / 2) * pitch, 16}, {pitch - 14, card_height}));
    const float button_pitch = std::min(1116 / static_cast<float>(layout.buttons.size()), 210.0F);
    float x = -button_pitch / 2 * static_cast<float>(std::ssize(layout.buttons) - 1);
    for (Control& button : layout.buttons) {
        button.box = Box::centred_at({x, 322}, {button_pitch - 10, 40});
        x += button_pitch;
    }
    return layout;
}

/// The buttons come before the cards, which may have to scroll.
OfferLayout offer_layout(const CanvasShape& shape, std::size_t card_count, std::vector<Control> buttons) {
    if (!shape.is_compact()) return wide_offer_layout(card_count, std::move(buttons));
    Box area = compact_area(shape);
    OfferLayout layout{.heading = area.cut_top(touch_row)};
    const auto button_count = static_cast<int>(buttons.size());
    Box beside_heading =
        shape.is_portrait()
            ? Box{}
            : layout.heading.cut_right(std::min(160 * static_cast<float>(button_count), 0.68F * area.size().x));
    layout.buttons = button_grid(shape.is_portrait() ? area : beside_heading, button_count, std::move(buttons));

    constexpr float min_card_width = 230;
    const auto count = static_cast<int>(card_count);
    const int columns = shape.is_portrait() ? 1 : std::min(count, static_cast<int>(area.size().x / min_card_width));
    const float height = shape.is_portrait() ? std::clamp(area.size().y / static_cast<float>(count), 216.0F, 300.0F)
                                             : area.size().y - (count > columns ? 40.0F : 0.0F);
    const float spare = std::max(area.size().x - 380 * static_cast<float>(columns), 0.0F);
    if (!shape.is_portrait()) area = {area.low + Vec2{spare / 2, 0}, area.high - Vec2{spare / 2, 0}};
    for (int i = 0; i < count; ++i) layout.cards.push_back(grid_cell(area, columns, height, i));
    return layout;
}

void draw_offer_heading(const UiContext& ui, const OfferHeading& text, Box box) {
    const auto& [heading, line] = text;
    if (ui.canvas.shape().is_compact()) {
        ui.canvas.fitted_text(Font::heading, box.centre() - Vec2{0, 18}, box.size().x, heading, ui.theme().text,
                              Align::centre);
        if (line.empty()) return draw_health(ui, Box::centred_at(box.centre() + Vec2{0, 13}, {200, 20}));
        return ui.canvas.fitted_text(Font::note, box.centre() + Vec2{0, 14}, box.size().x, line, ui.theme().accent,
                                     Align::centre);
    }
    ui.canvas.shadowed_text(Font::banner, {0, line.empty() ? -282.0F : -296.0F}, heading, ui.theme().text,
                            Align::centre);
    if (line.empty())
        draw_divider(ui.canvas, {0, -248}, 420);
    else
        draw_label(ui.canvas, Font::body, {0, -252}, 28, line, ui.theme().accent);
}

void draw_key(Canvas& canvas, Vec2 centre, std::string_view key) {
    const bool is_word = grapheme_length(key) < key.size();
    const Box box = Box::centred_at(centre, {is_word ? 38.0F : 24.0F, 24});
    canvas.fill(box, {canvas.theme().background, 0.9F}, 4);
    canvas.outline(box, {canvas.theme().accent, 0.6F}, 1, 4);
    canvas.fitted_text(Font::number, centre, 34, key, canvas.theme().text, Align::centre);
}

/// Draws coins thrown up from the chest, each on its own arc.
void draw_coin_fountain(const UiContext& ui, Vec2 mouth, float since, int coins) {
    for (int i = 0; i < coins; ++i) {
        Random random{static_cast<std::uint64_t>(i)};
        const float flight_time = since - 1.2F * square(random.unit());
        const float across = random.symmetric(420);
        const float up = random.between(420, 900);
        if (flight_time > 0 && flight_time < 2.4F)
            ui.canvas.icon(ui.icons.of(ui.content.rules().ui_icons.coin),
                           Box::centred_at(mouth + Vec2{across * flight_time, (650 * flight_time - up) * flight_time},
                                           {6 + 30 * std::abs(sine(7 * flight_time + across)), 36}));
    }
}

} // namespace

void open_offers(AppServices& app) {
    const View& view = app.run.view();
    const std::vector<PlayerId> seats = app.run.choosers();
    const Offer& offer = view.offers[seats.front().index];
    if (seats.size() > 1)
        app.screens.open<PartyOffersScreen>();
    else if (offer.kind == OfferKind::chest)
        app.screens.open<ChestScreen>(offer);
    else
        app.screens.open<CardsScreen>(offer);
    app.guard.interrupt();
}

void answer_offer(AppServices& app, PlayerId seat, OfferChoice choice) {
    if (choice.action == OfferAction::reroll) app.cues.push_back({app.sounds().reroll});
    if (choice.action == OfferAction::banish) app.cues.push_back({app.sounds().banish});
    app.run.choose(seat, choice);
}

OfferScreen::OfferScreen(AppServices& app, std::string_view name, const Offer& offer)
    : Screen(app,
             {.name = name,
              .pauses_game = true,
              .input_delay = 0.25F,
              .closes_on_reload = true,
              .shows_hud = true,
              .shows_cards = true},
             offer.player),
      serial_(offer.serial) {
    menu_.on_back = [this] { pause_run(app_); };
}

bool OfferScreen::auto_pause() {
    app_.screens.pop(); // the offer reopens after the pause, for whoever controls that player by then
    pause_run(app_);
    return true;
}

void OfferScreen::update(const Input& /*input*/, float /*seconds*/) {
    const bool is_open = app_.run.awaits_choice(player_) && app_.run.view().offers[player_.index].serial == serial_;
    if (is_open || !app_.online.is_in_run()) return;
    app_.screens.pop();
    app_.toast = {tr("The others went on, so a card was picked for you"), 4};
}

void OfferScreen::answer(OfferChoice choice) {
    answer_offer(app_, player_, choice);
    app_.screens.pop();
}

void OfferScreen::draw_contents(const UiContext& ui) const {
    // The controls were laid out for this offer, and no other.
    if (const Offer& offer = ui.view().offers[player_.index]; offer.player && offer.serial == serial_)
        draw_offer(ui, offer);
    ui.canvas.set_offset({});
    draw_player_label(ui, false);
}

CardsScreen::CardsScreen(AppServices& app, const Offer& offer)
    : OfferScreen(app, is_shop(offer.kind) ? "card_shop" : "cards", offer), kind_(offer.kind) {
    traits_.is_personal = true;
    show(offer);
}

void CardsScreen::show(const Offer& offer) {
    if (std::exchange(kind_, offer.kind) != offer.kind) menu_.focus = 0;
    // A button keeps the focus when the number of cards changes.
    if (menu_.focus >= static_cast<int>(card_count_) && card_count_ > 0)
        menu_.focus += static_cast<int>(offer.cards.size()) - static_cast<int>(card_count_);
    serial_ = offer.serial;
    card_count_ = offer.cards.size();
    marking_ = OfferAction::take;
    make_buttons(offer);
    lay_out();
}

void CardsScreen::make_buttons(const Offer& offer) {
    buttons_ = offer_buttons(
        offer, app_.run.view().players[player_.index], app_.run_content(),
        [this](OfferChoice choice) { respond_with(choice); },
        [this](OfferAction action) {
            marking_ = marking_ == action ? OfferAction::take : action;
            menu_.focus = 0;
        });
    // TRANSLATORS: A button that turns the cards to show their exact numbers.
    buttons_.push_back({tr("Figures"), [this] { app_.shows_figures = !app_.shows_figures; }});
}

void CardsScreen::refresh() {
    if (const Offer& offer = app_.run.view().offers[player_.index]; offer.player && offer.serial == serial_)
        make_buttons(offer);
    lay_out();
}

void CardsScreen::update(const Input& input, float seconds) {
    if (!is_shop(kind_)) return OfferScreen::update(input, seconds);
    app_.run.apply_choices();
    const Offer& offer = app_.run.view().offers[player_.index];
    if (!offer.player || !is_shop(offer.kind)) return app_.screens.pop();
    if (offer.serial != serial_) show(offer);
}

void CardsScreen::lay_out() {
    OfferLayout layout = offer_layout(shape(), card_count_, buttons_);
    heading_ = layout.heading;
    std::vector<Control> controls;
    controls.reserve(layout.cards.size());
    for (int i = 0; i < std::ssize(layout.cards); ++i)
        controls.push_back({.on_press =
                                [this, i] {
                                    respond_with({i, marking_});
                                },
                            .box = layout.cards[i],
                            .hotkey = card_action(i)});
    menu_.replace_controls(joined_controls({controls, layout.buttons}));
}

void CardsScreen::respond_with(OfferChoice choice) {
    if (is_shop(kind_))
        answer_offer(app_, player_, choice);
    else
        answer(choice);
}

void CardsScreen::draw_offer(const UiContext& ui, const Offer& offer) const {
    const PlayerView& player = ui.view().players[offer.player.index];
    draw_offer_heading(ui, offer_heading(offer, marking_, player, ui.content), heading_);
    const bool shows_keys = ui.prompts.device != Device::touch && !shape().is_compact();
    for (int i = 0; i < menu_.size(); ++i) {
        const Control& control = menu_.controls[i];
        const bool focused = i == menu_.focus;
        if (i >= std::ssize(offer.cards)) {
            draw_panel_background(ui.canvas, control.box, focused);
            const bool is_figures = i + 1 == menu_.size();
            const bool has_key = shows_keys && (control.hotkey || is_figures);
            if (has_key)
                draw_key(ui.canvas, {control.box.low.x + 24, control.box.centre().y},
                         ui.prompts(control.hotkey.value_or(InputAction::camera)));
            ui.canvas.fitted_text(Font::number, control.box.centre() + Vec2{has_key ? 14.0F : 0.0F, 0},
                                  control.box.size().x - (has_key ? 60.0F : 20.0F), control.label,
                                  {focused ? ui.theme().text : ui.theme().faded, control.locked ? 0.4F : 1},
                                  Align::centre);
            continue;
        }
        const GrantableId card = offer.cards[i];
        const float rise = 40 * square(1 - saturate(age_ / (0.14F + 0.05F * static_cast<float>(i))));
        const Box box = control.box.moved({0, rise - (focused && !shape().is_compact() ? 8.0F : 0.0F)});
        const bool outgoing = offer.kind == OfferKind::replace && card.as<PactDef>();
        draw_card(ui, offer_card_text(offer, i, player, ui.content), box, focused);
        draw_price_tag(ui, offer, i,
                       shape().is_compact() ? Vec2{box.high.x - 80, box.low.y + 6}
                                            : Vec2{box.centre().x, box.low.y - 3});
        if (marking_ != OfferAction::take || outgoing)
            ui.canvas.outline(box.grown(2), {ui.theme().warning, focused ? 1 : 0.4F}, 2, 7);
        // An offer to replace a pact may have more cards than there are keys.
        if (const std::string key = i < max_offer_cards ? ui.prompts(card_action(i)) : ""; shows_keys && !key.empty())
            draw_key(ui.canvas, {box.centre().x, box.high.y + 20}, key);
    }
}

ChestScreen::ChestScreen(AppServices& app, const Offer& offer)
    : OfferScreen(app, "chest", offer), item_count_(offer.cards.size()) {
    for (const GrantableId card : offer.cards)
        if (const Id<EvolutionDef> recipe = card.as<EvolutionDef>()) evolutions_.push_back(recipe);
    lay_out();
}

float ChestScreen::evolution_at(std::size_t index) {
    return chest_empties_at + evolution_show_length * static_cast<float>(index);
}

float ChestScreen::chest_item_at(std::size_t index) const {
    return evolution_at(evolutions_.size()) + 0.5F * static_cast<float>(index);
}

void ChestScreen::lay_out() {
    OfferLayout layout = offer_layout(
        shape(), item_count_, {Control{.label = tr("Take"), .on_press = [this] { take(); }, .hotkey = card_action(0)}});
    heading_ = layout.heading;
    cards_ = std::move(layout.cards);
    menu_.controls = std::move(layout.buttons);
}

void ChestScreen::take() {
    const float all_shown = chest_item_at(item_count_);
    if (age_ < all_shown - 0.25F)
        age_ = all_shown; // the first press only skips the opening animation
    else
        answer({0, OfferAction::take});
}

void ChestScreen::begin_frame(Input& /*input*/, float seconds) {
    const SoundCues& sounds = app_.sounds();
    const auto is_due = [&](float at_seconds) { return age_ <= at_seconds && age_ + seconds > at_seconds; };
    if (is_due(0)) app_.cues.push_back({sounds.chest_rattle});
    if (is_due(chest_opens_at)) app_.cues.push_back({sounds.chest_open});
    for (std::size_t i = 0; i < evolutions_.size(); ++i)
        if (is_due(evolution_at(i))) app_.cues.push_back({sounds.merge});
    for (std::size_t i = 0; i < item_count_; ++i)
        if (is_due(chest_item_at(i)))
            app_.cues.push_back({.sound = sounds.chest_reward, .pitch = 1 + 0.125F * static_cast<float>(i)});
}

void ChestScreen::draw_offer(const UiContext& ui, const Offer& offer) const {
    Canvas& canvas = ui.canvas;
    const UiIcons& ui_icons = ui.content.rules().ui_icons;
    const float open_for = age_ - chest_opens_at;
    const bool evolves = !evolutions_.empty();

    // The chest shakes harder and harder in the centre, bursts open, and then moves up to make room for the cards.
    const float risen = smoothstep(0.15F, 0.6F, open_for);
    const float strain = open_for < 0 ? square(age_ / chest_opens_at) : 0;
    const Vec2 at{9 * strain * sine(60 * age_),
                  mix(0.0F, heading_.centre().y, risen) - 14 * strain * std::abs(sine(17 * age_))};
    const float size = mix(240 + 50 * strain, shape().is_compact() ? 76.0F : 130.0F, risen);
    draw_rays(canvas, at, open_for < 0 ? 260 * strain : 260 + 1100 * saturate(3 * open_for),
              evolves && open_for > 0 ? canvas.theme().good : canvas.theme().highlight, ui.frame.clock);
    draw_coin_fountain(ui, at, open_for, 16 * static_cast<int>(offer.cards.size()) + (evolves ? 30 : 0));
    canvas.icon(ui.icons.of(open_for < 0 ? ui_icons.chest : ui_icons.open_chest), Box::centred_at(at, {size, size}));

    for (std::size_t i = 0; i < evolutions_.size(); ++i) {
        const float age = age_ - evolution_at(i);
        if (age < 0 || age > evolution_show_length) continue;
        canvas.set_opacity(saturate(age / 0.2F) * saturate((evolution_show_length - age) / 0.2F));
        canvas.fill(canvas.bounds(), {ui.theme().background, 0.88F});
        const float scale =
            std::clamp(std::min(canvas.bounds().size().x / 560, canvas.bounds().size().y / 720), 0.7F, 1.0F);
        draw_evolution_show(ui, evolutions_[i], {0, -60 * scale}, scale, age);
    }

    Build build = ui.view().players[offer.player.index].build;
    for (std::size_t i = 0; i < offer.cards.size() && age_ >= chest_item_at(i); ++i) {
        const float landed = smoothstep(0, 0.25F, age_ - chest_item_at(i));
        const Box box = cards_[i].moved({0, shape().is_compact() ? 0.0F : 28.0F});
        canvas.set_opacity(landed);
        draw_card(ui,
                  offered_card(ui.content, build, offer.cards[i],
                               known_facts(ui.view().players[offer.player.index], ui.content)),
                  box.moved((at - box.centre()) * (0.5F * (1 - landed))),
                  static_cast<bool>(offer.cards[i].as<EvolutionDef>()));
        add_to_build(build, offer.cards[i], ui.content);
    }
    canvas.set_opacity(1);
    if (open_for > 0 && open_for < 0.3F && ui.settings.flashes)
        canvas.fill(canvas.bounds(), {canvas.theme().highlight, 0.5F * (1 - open_for / 0.3F)});
    if (age_ >= chest_item_at(offer.cards.size() - 1)) draw_button(canvas, menu_.controls.front(), true);
}

} // namespace totality
