/// One player's input for one tick. People, bots and replays all send this.
#pragma once

#include "core/trig.h"
#include "protocol/debug_command.h"
#include "protocol/offer.h"

#include <optional>

namespace totality {

enum class CameraKind : std::uint8_t { overhead, shoulder };
constexpr auto names_of(CameraKind /*tag*/) {
    return names("overhead", "shoulder");
}

/// The heading at which "forward" is +y.
constexpr float north = pi / 2;

/// The smallest `Command::horde_limit`.
constexpr int min_horde_limit = 5000;

struct Command {
    Vec2 move; ///< x to the camera's right and y ahead of it; capped at length 1
    Vec3 aim;  ///< the point under the crosshair
    bool fire = false;
    bool ability = false;
    bool potion = false;       ///< throws the oldest potion
    bool continue_run = false; ///< continues after a victory, if the stage allows it
    CameraKind camera = CameraKind::overhead;
    float heading = north;                     ///< the camera's yaw
    std::optional<OfferChoice> choice;         ///< answers the open offer
    std::optional<DebugCommand> debug_command; ///< replaces the tick, so no time passes
    int horde_limit = 0; ///< if set, the most enemies for the rest of the run; it is not sent online

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::move>("move"),
                          field<&S::aim>("aim"),
                          field<&S::fire>("fire"),
                          field<&S::ability>("ability"),
                          field<&S::potion>("potion"),
                          field<&S::continue_run>("go_on"),
                          field<&S::camera>("camera"),
                          field<&S::heading>("heading"),
                          field<&S::choice>("choice"),
                          field<&S::debug_command>("meddling"),
                          field<&S::horde_limit>("horde_limit")};
    }
};

/// The command's movement in world space, at most 1 long.
Vec2 ground_move(const Command& command);

/// The controls that a player holds, as the whole numbers that cross a network.
struct PackedControls {
    std::array<std::int8_t, 2> move{}; ///< in 127ths
    std::int16_t heading = 0;          ///< in 65,536ths of a turn
    std::array<std::int32_t, 3> aim{}; ///< in 64ths of a metre; 24 bits hold any
    bool fire = false;
};

PackedControls pack_controls(const Command& command);
/// Sets those fields of the command that are controls.
void unpack_controls(const PackedControls& controls, Command& command);
/// Rounds the controls as sending them does. Every run steps on such commands, online or not.
Command quantized(Command command);

/// Replaces infinities and NaNs with 0 and clamps large values, so that no sender can corrupt the state.
Command sanitised(Command command);

} // namespace totality
