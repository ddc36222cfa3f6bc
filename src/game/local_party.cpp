#include "game/local_party.h"

namespace totality {

void LocalParty::track_host(const Input& input) {
    touch_sticks_ = input.touch_sticks;
    devices_.front() = input.device;
}

void LocalParty::remove_guest(std::size_t guest, std::vector<Id<CharacterDef>>& characters) {
    const auto offset = static_cast<std::ptrdiff_t>(guest);
    guest_pads_.erase(guest_pads_.begin() + offset);
    if (guest + 1 < characters.size()) characters.erase(characters.begin() + offset + 1);
}

bool LocalParty::assign_pads(const Input& input, const Context& context, Toast& toast) {
    std::vector<Id<CharacterDef>>& characters = context.characters;
    const Translator& tr = context.tr;
    bool must_pause = false;
    for (std::size_t i = 0; i < std::min(input.other_players.size(), guest_pads_.size()); ++i) {
        const Input& guest = input.other_players[i];
        devices_[i + 1] = guest.device;
        const bool leaves = context.is_open && guest.pressed == context.bindings.join_button();
        if (!guest.pad_disconnected && !leaves) continue;
        guest_pads_[i] = PadId::none;
        must_pause = true;
        toast = {context.players_in_run
                     ? tr("Player {number}'s pad is gone. A bot stands in until another presses {button}",
                          {{"number", i + 2}, {"button", Prompts{context.bindings, tr}.join_label()}})
                     : tr("Player {number} has left", {{"number", i + 2}}),
                 6};
        guest_disconnected_ = guest_disconnected_ || !context.is_open;
        if (!context.is_open) continue;
        remove_guest(i, characters);
        break;
    }
    if (context.is_open && std::exchange(guest_disconnected_, false))
        for (std::size_t i = guest_pads_.size(); i-- > 0;)
            if (guest_pads_[i] == PadId::none) remove_guest(i, characters);
    if (!context.players_in_run) awaiting_seat_ = PadId::none;
    if (awaiting_seat_ != PadId::none && *context.players_in_run > guest_pads_.size() + 1) {
        guest_pads_.push_back(std::exchange(awaiting_seat_, PadId::none));
        characters.resize(guest_pads_.size() + 1, characters.front()); // they stay for the next run
    }
    guest_pads_.resize(context.players_in_run.value_or(characters.size()) - 1, PadId::none);
    if (input.join_request == PadId::none) return must_pause;

    if (context.is_open && characters.size() < max_players && std::ranges::count(guest_pads_, PadId::none) == 0) {
        characters.push_back(characters.front());
        guest_pads_.push_back(PadId::none);
    }
    const auto vacant = std::ranges::find(guest_pads_, PadId::none);
    if (vacant == guest_pads_.end()) {
        if (context.has_free_seat) drop_in_request_ = input.join_request;
        return true;
    }
    *vacant = input.join_request;
    toast = {tr("Player {number} has joined", {{"number", vacant - guest_pads_.begin() + 2}}), 3};
    return must_pause;
}

const MenuInput& menu_input_of(std::size_t local_index, const Input& input) {
    const bool has_pad = local_index > 0 && local_index <= input.other_players.size() &&
                         input.other_players[local_index - 1].pad != PadId::none;
    return has_pad ? input.other_players[local_index - 1].menu : input.menu;
}

const MenuInput& any_menu_input(const Input& input, const Bindings& bindings, bool in_run) {
    for (const Input& guest : input.other_players) {
        const MenuInput& menu = guest.menu;
        if ((menu.move_y != 0 || menu.move_x != 0 || menu.confirm || menu.back) &&
            (in_run || guest.pressed != bindings.join_button()))
            return menu;
    }
    return input.menu;
}

void clear_menu_input(Input& input) {
    input.menu = {};
    for (Input& guest : input.other_players) guest.menu = {};
}

} // namespace totality
