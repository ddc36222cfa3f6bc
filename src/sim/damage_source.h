/// Damage attribution: the player, and the weapon, item or other grantable, that caused an effect.
#pragma once

#include "protocol/ids.h"

namespace totality {

struct DamageSource {
    PlayerId player; ///< null if an enemy caused it
    GrantableId grantable;
    int chain_depth = 0;     ///< how many triggers led to it
    std::uint32_t fired = 0; ///< a bit for each of them that is `once_per_chain`

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::player>("player"), field<&S::grantable>("source"), field<&S::chain_depth>("chain"),
                          field<&S::fired>("fired")};
    }
};

} // namespace totality
