/// What a member puts in its inputs to the relay: the controls that its players hold, and their one-shot actions.
/// Players are named by their index on that member's machine, so nobody can speak for another's seat. There is no way
/// to write a sandbox command.
#pragma once

#include "protocol/command.h"
#include "relay/messages.h"

#include <span>

namespace totality {

static_assert(frames_per_second == ticks_per_second);

/// Who plays a seat while its owner is present.
enum class SeatMode : std::uint8_t {
    human,
    in_menu, ///< the run pauses once every player is; until then a bot moves this one, and leaves them their cards
    bot,     ///< its pad is unplugged
};

struct SeatControls {
    SeatMode mode = SeatMode::human;
    PackedControls held;
};

namespace seat_action {

struct Press {
    bool ability = false;
    bool potion = false;
    bool continue_run = false;

    template <class Codec> void transcode(Codec& codec) {
        codec.flag(ability);
        codec.flag(potion);
        codec.flag(continue_run);
    }
};

struct Choose {
    std::uint16_t serial = 0; ///< the low bits of the offer's, so that a late answer does not go to the next offer
    OfferChoice choice;

    template <class Codec> void transcode(Codec& codec) {
        codec.number(serial);
        codec.choice(choice.card, 0x100);
        codec.choice(choice.action, names_of(OfferAction{}).size());
    }
};

/// Makes a bot choose for every player whose offer has been open for `offer_timeout`.
struct ForceChoices {
    template <class Codec> void transcode(Codec& /*codec*/) {}
};

struct Mark {
    std::int16_t x = 0; ///< in quarters of a metre
    std::int16_t y = 0;

    static Mark at(Vec2 point);
    Vec2 point() const { return Vec2{static_cast<float>(x), static_cast<float>(y)} / 4; }

    template <class Codec> void transcode(Codec& codec) {
        codec.number(x);
        codec.number(y);
    }
};

/// Asks for a seat.
struct Claim {
    static constexpr std::size_t max_setup_bytes = 3000;

    PlayerId wanted;   ///< the one that the player had before, if any
    std::string setup; ///< a serialized `PlayerSetup`

    template <class Codec> void transcode(Codec& codec) {
        codec.number(wanted.index);
        codec.blob(setup, max_setup_bytes);
    }
};

} // namespace seat_action

struct SeatAction {
    std::size_t local_index = 0;
    std::variant<seat_action::Press, seat_action::Choose, seat_action::ForceChoices, seat_action::Mark,
                 seat_action::Claim>
        what;
};

/// The actions of one input.
struct ActionBatch {
    static constexpr std::size_t max_actions = 32;

    std::uint8_t sequence = 0; ///< lets the sender recognise it in a frame
    std::vector<SeatAction> actions;
};

std::string encode_controls(std::span<const SeatControls> seats);
std::string encode_actions(const ActionBatch& batch);

// Invalid bytes decode as nothing, so that every peer does the same with them.
std::vector<SeatControls> decode_controls(std::string_view bytes);
std::optional<ActionBatch> decode_actions(std::string_view bytes);

/// Adds the presses to the command.
void add_presses(const seat_action::Press& press, Command& command);

} // namespace totality
