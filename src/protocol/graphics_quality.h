/// The graphics quality setting. It does not affect the simulation.
#pragma once

#include "schema/field.h"

#include <cstdint>

namespace totality {

enum class Quality : std::uint8_t { low, medium, high };
constexpr auto names_of(Quality /*tag*/) {
    return names("low", "medium", "high");
}

} // namespace totality
