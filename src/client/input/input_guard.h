/// Stops presses that were meant for combat from activating a screen that interrupts it.
///
/// A menu button is ignored for as long as it is still held, or pressed at the rate that it had in combat. It works
/// again once an expected press is missed. Each button of each player is tracked separately, so a key that was not in
/// use works immediately, and one player cannot lock out another.
#pragma once

#include "client/input/input.h"

namespace totality {

class InputGuard {
public:
    /// Seconds after an interruption during which a button that is also used in combat counts as combat input. It is
    /// also the shortest idle time that unblocks a button.
    static constexpr float reaction_time = 0.45F;

    /// Call when a screen opens that the players did not ask for.
    void interrupt() { since_interruption_ = 0; }

    /// Call once a frame. Clears the menu input that belongs to combat, for every player. Returns whether it ignored a
    /// press so long after the interruption that the player should be told why.
    bool filter(Input& input, const Bindings& bindings, bool fighting, float seconds);

private:
    /// One button's unbroken series of presses.
    struct PressSeries {
        bool active = false;
        float idle_time = 0; ///< seconds since it was last down
        float interval = 0;  ///< the longest recent gap between presses

        /// Returns whether the button is down as part of the series. `may_start` lets a press begin one.
        bool update(bool down, bool may_start, float max_wait, float seconds);
    };
    struct PlayerButtons {
        PressSeries click, direction, confirm, back, shortcut;
    };

    bool filter_player(PlayerButtons& buttons, Input& input, const Bindings& bindings, bool fighting,
                       float seconds) const;

    std::array<PlayerButtons, max_players> players_;
    float since_interruption_ = reaction_time;
};

} // namespace totality
