/// A run's score, by component.
#pragma once

#include "schema/field.h"

#include <cstdint>

namespace totality {

struct Score {
    std::int64_t kills = 0;
    std::int64_t time = 0;
    std::int64_t levels = 0;
    std::int64_t shrines = 0;
    std::int64_t victory = 0;
    std::int64_t difficulty = 0; ///< what the difficulty multiplier adds to the other components

    std::int64_t total() const { return kills + time + levels + shrines + victory + difficulty; }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::kills>("slain"),     field<&S::time>("time"),
                          field<&S::levels>("levels"),   field<&S::shrines>("shrines"),
                          field<&S::victory>("victory"), field<&S::difficulty>("difficulty")};
    }
};

} // namespace totality
