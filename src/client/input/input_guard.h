/// Keeps presses that were meant for the fight from answering a screen that interrupts it.
///
/// A menu button is ignored for as long as it goes on being held or pressed in the rhythm that it had in the fight,
/// however long that is. It works again once it has missed a beat. Each button of each player is judged by itself, so a
/// key that was not in use works at once, and one player cannot lock out another.
#pragma once

#include "client/input/input.h"

namespace totality {

class InputGuard {
public:
    /// Seconds after an interruption in which a button that also fights counts as still fighting. It is also the
    /// shortest rest that frees a button.
    static constexpr float reaction_time = 0.45F;

    /// A screen has opened that the players did not ask for.
    void interrupt() { since_interruption_ = 0; }

    /// Call once a frame. Clears the menu input that belongs to the fight, for the host and for each guest.
    /// Returns whether it ignored a press so long after the interruption that the player should be told why.
    bool filter(Input& input, const Bindings& bindings, bool fighting, float seconds);

private:
    /// One button's unbroken series of presses.
    struct Rhythm {
        bool active = false;
        float rest = 0;     ///< seconds since it was last down
        float interval = 0; ///< the longest recent rest

        /// Returns whether the button is down as part of the series. `may_start` lets a press begin one.
        bool follow(bool down, bool may_start, float longest_wait, float seconds);
    };
    struct Seat {
        Rhythm click, direction, confirm, back, shortcut;
    };

    bool filter_seat(Seat& seat, Input& input, const Bindings& bindings, bool fighting, float seconds) const;

    std::array<Seat, most_players> seats_;
    float since_interruption_ = reaction_time;
};

} // namespace totality
