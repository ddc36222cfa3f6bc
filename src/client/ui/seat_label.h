/// A seat's name and connection state, for the HUD of an online run.
#pragma once

#include <string>

namespace totality {

struct SeatLabel {
    std::string name;
    std::string problem; ///< such as "lagging"; empty if there is none
};

} // namespace totality
