/// Local co-op: assigns gamepads to players, and decides whose input a menu accepts.
#include "client/ui/loadout_screen.h"
#include "client/ui/party_hud.h"
#include "game/app.h"

#include <fmt/format.h>

namespace totality {

void App::set_panel_player(std::size_t player_index) {
    Panel& panel = panels_.top();
    if (panel.screen == Screen::build) panel = loadout_panel(session_->view().players[player_index]);
    panel.player = PlayerId::at(player_index);
}

/// Pauses because the window lost focus, a pad was disconnected, or an unassigned pad pressed pause.
void App::auto_pause(Input& input) {
    if (!is_one_of(panels_.top().screen, {Screen::hud, Screen::cards, Screen::chest}) ||
        !session_->has_human_player() || session_->view().outcome != Outcome::running)
        return;
    // The offer reopens after the pause, for whoever controls that player by then.
    panels_.remove({Screen::cards, Screen::chest});
    std::vector<Cue> none;
    handle({UiAction::pause}, none);
    guard_.interrupt();
    // Nobody has seen the pause screen yet, so this frame's presses must not operate it.
    input.menu = {};
    for (Input& guest : input.other_players) guest.menu = {};
}

void App::assign_guest_pads(Input& input) {
    const bool in_run = panels_.contains_screen(Screen::hud);
    const Screen screen = panels_.top().screen;
    const bool is_choosing = screen == Screen::title || screen == Screen::stages ||
                             (screen == Screen::characters && panels_.top().player.index == 0);
    std::vector<Id<CharacterDef>>& characters = launch_.run_config.characters;
    touch_sticks_ = input.touch_sticks;
    devices_.front() = input.device;
    if (viewer_) return; // a replay has no players to assign, and may have no session

    const auto remove_guest = [&](std::size_t guest) {
        const auto offset = static_cast<std::ptrdiff_t>(guest);
        guest_pads_.erase(guest_pads_.begin() + offset);
        if (guest + 1 < characters.size()) characters.erase(characters.begin() + offset + 1);
    };
    bool must_pause = input.lost_focus || input.pad_disconnected;
    for (std::size_t i = 0; i < std::min(input.other_players.size(), guest_pads_.size()); ++i) {
        devices_[i + 1] = input.other_players[i].device;
        const bool leaves = is_choosing && input.other_players[i].pressed == settings().bindings.join_button();
        if (!input.other_players[i].pad_disconnected && !leaves) continue;
        guest_pads_[i] = PadId::none;
        must_pause = true;
        toast_ = {fmt::format(fmt::runtime(in_run ? "Player {}'s pad is gone. A bot stands in until another presses {}"
                                                  : "Player {} has left"),
                              i + 2, Prompts{settings().bindings}.join_label()),
                  6};
        guest_disconnected_ = guest_disconnected_ || !is_choosing;
        if (!is_choosing) continue;
        remove_guest(i);
        break;
    }
    if (is_choosing && std::exchange(guest_disconnected_, false))
        for (std::size_t i = guest_pads_.size(); i-- > 0;)
            if (guest_pads_[i] == PadId::none) remove_guest(i);
    guest_pads_.resize((in_run ? session_->view().players.size() : characters.size()) - 1, PadId::none);

    if (input.join_request != PadId::none) {
        if (is_choosing && characters.size() < max_players && std::ranges::count(guest_pads_, PadId::none) == 0) {
            characters.push_back(characters.front());
            guest_pads_.push_back(PadId::none);
        }
        const auto vacant = std::ranges::find(guest_pads_, PadId::none);
        must_pause = must_pause || vacant == guest_pads_.end();
        if (vacant != guest_pads_.end()) {
            *vacant = input.join_request;
            toast_ = {fmt::format("Player {} has joined", vacant - guest_pads_.begin() + 2), 3};
        }
    }
    if (must_pause) auto_pause(input);

    const bool switches_player = input.switch_camera || std::ranges::any_of(input.other_players, &Input::switch_camera);
    if (switches_player && can_cycle_players(screen))
        set_panel_player((panels_.top().player.index + 1) % session_->view().players.size());
}

/// Each player chooses their own cards and character. Any player can operate the other menus.
MenuInput App::select_menu_input(const Input& input) const {
    const Panel& panel = panels_.top();
    const std::size_t player_index = panel.player.index;
    if (panel.screen == Screen::cards || panel.screen == Screen::characters)
        return player_index > 0 && player_index <= input.other_players.size() &&
                       input.other_players[player_index - 1].pad != PadId::none
                   ? input.other_players[player_index - 1].menu
                   : input.menu;
    for (const Input& guest : input.other_players) {
        const MenuInput& menu = guest.menu;
        if ((menu.move_y != 0 || menu.move_x != 0 || menu.confirm || menu.back) &&
            (guest.pressed != settings().bindings.join_button() || panels_.contains_screen(Screen::hud)))
            return menu;
    }
    return input.menu;
}

} // namespace totality
