/// Local co-op: which gamepad belongs to which player, and whose input a menu accepts.
#pragma once

#include "client/input/input.h"
#include "client/ui/messages.h"
#include "content/translation/translator.h"

namespace totality {

/// Players are numbered here by local index, not by seat. The first is the host, who has every device that no guest
/// has.
class LocalParty {
public:
    struct Context {
        const Bindings& bindings;
        const Translator& tr;
        std::vector<Id<CharacterDef>>& characters; ///< of the next run, one for each player
        bool is_open = false;                      ///< players may be added and removed
        std::optional<std::size_t> players_in_run; ///< the local ones; empty between runs
        bool has_free_seat = false;                ///< in a run that is being played
    };

    /// Notes the host's device and touches.
    void track_host(const Input& input);
    /// Lets guests join, leave and take over from a bot, and announces it in the toast. Returns whether a run should
    /// pause: a guest's pad was lost, or a pad with no place to join pressed pause.
    bool assign_pads(const Input& input, const Context& context, Toast& toast);

    /// Returns and clears the pad that has asked for a free seat.
    PadId take_drop_in_request() { return std::exchange(drop_in_request_, PadId::none); }
    /// The pad gets the next local seat that the run gains.
    void reserve_seat_for(PadId pad) { awaiting_seat_ = pad; }

    /// The gamepad of each player after the first, or `PadId::none` for a bot.
    std::span<const PadId> guest_pads() const { return guest_pads_; }
    bool has_human_guest() const { return std::ranges::count(guest_pads_, PadId::none) < std::ssize(guest_pads_); }
    /// The input device that the player last used.
    Device device_of(std::size_t local_index) const { return devices_[local_index]; }
    std::span<const TouchStick> touch_sticks() const { return touch_sticks_; }

private:
    void remove_guest(std::size_t guest, std::vector<Id<CharacterDef>>& characters);

    std::vector<PadId> guest_pads_;
    PadId drop_in_request_ = PadId::none;
    PadId awaiting_seat_ = PadId::none;
    bool guest_disconnected_ = false; ///< a guest lost their pad mid-run, and is removed when the run ends
    std::array<Device, max_players> devices_{};
    std::vector<TouchStick> touch_sticks_;
};

/// The host answers for a player who has no pad.
const MenuInput& menu_input_of(std::size_t local_index, const Input& input);
/// Returns the input of the first guest who is using the menu, or else the host's. Between runs, the join button is not
/// menu input.
const MenuInput& any_menu_input(const Input& input, const Bindings& bindings, bool in_run);
/// Clears every player's menu input.
void clear_menu_input(Input& input);

} // namespace totality
