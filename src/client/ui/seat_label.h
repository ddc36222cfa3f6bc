/// What the HUD says of a seat in an online run.
#pragma once

#include <string>

namespace totality {

struct SeatLabel {
    std::string name;
    std::string problem; ///< such as "lagging"; empty if there is none
};

} // namespace totality
