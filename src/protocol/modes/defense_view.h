/// Defense mode's part of a View.
#pragma once

#include "core/tick.h"
#include "core/vec.h"
#include "protocol/ids.h"

namespace totality {

enum class ObjectiveState : std::uint8_t { home, stolen, dropped, carried, lost };
constexpr auto names_of(ObjectiveState /*tag*/) {
    return names("home", "stolen", "dropped", "borne", "lost");
}

struct DefenseView {
    static constexpr std::string_view variant_name = "vigil";

    int level = 0;
    int round = 0; ///< the current or next round (a wave or the boss); past the last when the level is over
    Tick intermission_left;
    int enemies_left = 0;
    ObjectiveState objective_state = ObjectiveState::home;
    Vec2 objective_position;
    Vec2 objective_step;
    PlayerId carrier;
    Vec2 base;

    void extrapolate(float elapsed_ticks) { objective_position += objective_step * elapsed_ticks; }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::level>("level"),
                          field<&S::round>("round"),
                          field<&S::intermission_left>("quiet_for"),
                          field<&S::enemies_left>("foes"),
                          field<&S::objective_state>("ember_is"),
                          field<&S::objective_position>("ember", quantized_position),
                          field<&S::objective_step>("ember_step", quantized_fine),
                          field<&S::carrier>("bearer"),
                          field<&S::base>("hearth")};
    }
};

} // namespace totality
