/// Where a run is in its stage's flow.
#pragma once

#include "protocol/view.h"

namespace totality {

struct FlowState {
    int phase = 0; ///< the flow's length once it is over
    bool has_begun = false;
    int number = 0; ///< of phases begun
    Tick began_at;
    Tick ends_at; ///< 0 for no time limit
    bool must_end = false;
    Outcome forced_outcome = Outcome::running; ///< given by a `win` or `lose` effect

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::phase>("phase", {.min = 0}),   field<&S::has_begun>("begun"),
            field<&S::number>("number", {.min = 0}), field<&S::began_at>("began_at"),
            field<&S::ends_at>("ends_at"),           field<&S::must_end>("must_end"),
            field<&S::forced_outcome>("verdict"),
        };
    }
};

} // namespace totality
