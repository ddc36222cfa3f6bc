/// Survival mode's part of a View.
#pragma once

#include "schema/field.h"

namespace totality {

struct SurvivalView {
    static constexpr std::string_view variant_name = "eclipse";

    int lap = 0; ///< the lap of endless play; 0 before it starts

    void extrapolate(float /*elapsed_ticks*/) {}

    template <class S> static constexpr auto fields() { return std::array{field<&S::lap>("lap")}; }
};

} // namespace totality
