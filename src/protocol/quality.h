/// How much a client spends on its picture. It changes nothing in a run.
#pragma once

#include "schema/field.h"

#include <cstdint>

namespace totality {

enum class Quality : std::uint8_t { low, medium, high };
constexpr auto names_of(Quality /*tag*/) {
    return names("low", "medium", "high");
}

} // namespace totality
