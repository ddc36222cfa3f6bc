/// Who is to thank for something.
#pragma once

#include "protocol/names.h"

namespace totality {

struct Credit {
    PlayerId player; ///< none for what an enemy did
    Gift source;
    int chain = 0; ///< how many triggers led to it

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::player>("player"), field<&S::source>("source"), field<&S::chain>("chain")};
    }
};

} // namespace totality
