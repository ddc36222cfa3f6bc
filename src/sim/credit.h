/// Damage attribution: the player, and the weapon, item or other grantable, that caused an effect.
#pragma once

#include "protocol/names.h"

namespace totality {

struct Credit {
    PlayerId player; ///< null if an enemy caused it
    Gift source;
    int chain = 0; ///< how many triggers led to it

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::player>("player"), field<&S::source>("source"), field<&S::chain>("chain")};
    }
};

} // namespace totality
