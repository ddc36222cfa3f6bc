/// Local co-op: assigns gamepads to players, and decides whose input a menu accepts.
#include "client/ui/build.h"
#include "client/ui/party.h"
#include "game/flow.h"

#include <fmt/format.h>

namespace totality {

void Flow::show_seat(std::size_t seat) {
    Panel& panel = panels_.top();
    if (panel.screen == Screen::build) panel = build_panel(session_->view().players[seat]);
    panel.seat = PlayerId::at(seat);
}

/// Pauses because the window lost focus, a pad was disconnected, or an unassigned pad pressed pause.
void Flow::pause_unasked(Input& input) {
    if (!is_among(panels_.top().screen, {Screen::hud, Screen::cards, Screen::chest}) || !session_->played_by_person() ||
        session_->view().outcome != Outcome::running)
        return;
    // The offer reopens after the pause, for whoever controls that player by then.
    panels_.remove({Screen::cards, Screen::chest});
    std::vector<Cue> none;
    grant({Intent::pause}, none);
    guard_.interrupt();
    // Nobody has seen the pause screen yet, so this frame's presses must not operate it.
    input.menu = {};
    for (Input& guest : input.guests) guest.menu = {};
}

void Flow::seat_guests(Input& input) {
    const bool in_run = panels_.holds(Screen::hud);
    const Screen screen = panels_.top().screen;
    const bool is_choosing = screen == Screen::title || screen == Screen::stages ||
                             (screen == Screen::characters && panels_.top().seat.index == 0);
    std::vector<Id<CharacterDef>>& characters = launch_.setup.characters;
    thumbs_ = input.thumbs;
    devices_.front() = input.device;
    if (viewer_) return; // a replay has no players to assign, and may have no session

    const auto unseat = [&](std::size_t guest) {
        const auto place = static_cast<std::ptrdiff_t>(guest);
        guests_.erase(guests_.begin() + place);
        if (guest + 1 < characters.size()) characters.erase(characters.begin() + place + 1);
    };
    bool must_pause = input.lost_focus || input.lost_pad;
    for (std::size_t i = 0; i < std::min(input.guests.size(), guests_.size()); ++i) {
        devices_[i + 1] = input.guests[i].device;
        const bool leaves = is_choosing && input.guests[i].pressed == settings().bindings.joining();
        if (!input.guests[i].lost_pad && !leaves) continue;
        guests_[i] = PadId::none;
        must_pause = true;
        toast_ = {fmt::format(fmt::runtime(in_run ? "Player {}'s pad is gone. A bot stands in until another presses {}"
                                                  : "Player {} has left"),
                              i + 2, Prompts{settings().bindings}.joining()),
                  6};
        deserted_ = deserted_ || !is_choosing;
        if (!is_choosing) continue;
        unseat(i);
        break;
    }
    if (is_choosing && std::exchange(deserted_, false))
        for (std::size_t i = guests_.size(); i-- > 0;)
            if (guests_[i] == PadId::none) unseat(i);
    guests_.resize((in_run ? session_->view().players.size() : characters.size()) - 1, PadId::none);

    if (input.knocking != PadId::none) {
        if (is_choosing && characters.size() < most_players && std::ranges::count(guests_, PadId::none) == 0) {
            characters.push_back(characters.front());
            guests_.push_back(PadId::none);
        }
        const auto vacant = std::ranges::find(guests_, PadId::none);
        must_pause = must_pause || vacant == guests_.end();
        if (vacant != guests_.end()) {
            *vacant = input.knocking;
            toast_ = {fmt::format("Player {} has joined", vacant - guests_.begin() + 2), 3};
        }
    }
    if (must_pause) pause_unasked(input);

    const bool turns = input.switch_camera || std::ranges::any_of(input.guests, &Input::switch_camera);
    if (turns && turns_between_seats(screen))
        show_seat((panels_.top().seat.index + 1) % session_->view().players.size());
}

/// Each player chooses their own cards and character. Any player can operate the other menus.
MenuInput Flow::menu_of(const Input& input) const {
    const Panel& panel = panels_.top();
    const std::size_t seat = panel.seat.index;
    if (panel.screen == Screen::cards || panel.screen == Screen::characters)
        return seat > 0 && seat <= input.guests.size() && input.guests[seat - 1].pad != PadId::none
                   ? input.guests[seat - 1].menu
                   : input.menu;
    for (const Input& guest : input.guests) {
        const MenuInput& menu = guest.menu;
        if ((menu.move != 0 || menu.across != 0 || menu.confirm || menu.back) &&
            (guest.pressed != settings().bindings.joining() || panels_.holds(Screen::hud)))
            return menu;
    }
    return input.menu;
}

} // namespace totality
