/// All that one player does in one tick. People, bots and replays send the same thing.
#pragma once

#include "core/trig.h"
#include "protocol/meddling.h"
#include "protocol/offer.h"

#include <optional>

namespace totality {

enum class CameraKind : std::uint8_t { overhead, shoulder };
constexpr auto names_of(CameraKind /*tag*/) {
    return names("overhead", "shoulder");
}

/// The heading at which "forward" is +y.
constexpr float north = pi / 2;

struct Command {
    Vec2 move; ///< x to the camera's right and y ahead of it; capped at length 1
    Vec3 aim;  ///< the point under the crosshair
    bool fire = false;
    bool ability = false;
    bool potion = false; ///< throws the oldest
    bool go_on = false;  ///< after a victory, where the stage allows it
    CameraKind camera = CameraKind::overhead;
    float heading = north;            ///< the camera's, flattened
    std::optional<Choice> choice;     ///< about the pending offer
    std::optional<Meddling> meddling; ///< it takes the whole step, and no time passes

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::move>("move"),        field<&S::aim>("aim"),         field<&S::fire>("fire"),
                          field<&S::ability>("ability"),  field<&S::potion>("potion"),   field<&S::go_on>("go_on"),
                          field<&S::camera>("camera"),    field<&S::heading>("heading"), field<&S::choice>("choice"),
                          field<&S::meddling>("meddling")};
    }
};

/// The way over the ground that a command moves, at most 1 long.
Vec2 ground_move(const Command& command);

/// The command with anything infinite or not a number replaced, so that no sender can poison the state.
Command sanitised(Command command);

} // namespace totality
