/// A cutscene during a run. The clock goes on, but enemies are frozen and players neither act nor take damage.
#pragma once

#include "content/defs/cutscene_def.h"
#include "core/tick.h"
#include "protocol/ids.h"

namespace totality {

struct CutsceneState {
    Id<CutsceneDef> playing;
    Tick began;
    Tick ends;
    Tick safe_until; ///< a little after its end, while the camera returns
    std::array<bool, max_players> skips{};
    Tick frozen_until; ///< how long enemies would have been frozen without it

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::playing>("playing"), field<&S::began>("began"),
                          field<&S::ends>("ends"),       field<&S::safe_until>("safe_until"),
                          field<&S::skips>("skips"),     field<&S::frozen_until>("frozen_until")};
    }
};

} // namespace totality
