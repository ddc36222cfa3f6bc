/// Debug commands for the workshop's sandbox. Other runs ignore them.
#pragma once

#include "core/tick.h"
#include "core/vec.h"
#include "protocol/names.h"

#include <variant>

namespace totality {

namespace meddle {

struct Summon {
    static constexpr std::string_view verb = "summon";
    Id<EnemyDef> enemy;
    int count = 1;
    Vec2 at;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::enemy>("enemy"), field<&S::count>("count"), field<&S::at>("at")};
    }
};

/// Sets the level for every player, ignoring slot limits. Level 0 removes it. A pickup is dropped beside each player.
struct Bestow {
    static constexpr std::string_view verb = "bestow";
    Gift gift;
    int level = 1;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::gift>("gift"), field<&S::level>("level")};
    }
};

/// Moves the clock forward. An earlier time is ignored.
struct Skip {
    static constexpr std::string_view verb = "skip";
    Tick to;

    template <class S> static constexpr auto fields() { return std::array{field<&S::to>("to")}; }
};

/// Removes every enemy, with no reward.
struct Clear {
    static constexpr std::string_view verb = "clear";

    template <class S> static constexpr auto fields() { return no_fields; }
};

/// Switches for the automatic parts of a run.
struct Allow {
    static constexpr std::string_view verb = "allow";
    bool spawning = true; ///< the director's spawns and the game mode's update
    bool offers = true;
    bool harm = true;
    bool weapons = true; ///< automatic weapons only

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::spawning>("spawning"), field<&S::offers>("offers"), field<&S::harm>("harm"),
                          field<&S::weapons>("weapons")};
    }
};

} // namespace meddle

using Meddling = std::variant<meddle::Summon, meddle::Bestow, meddle::Skip, meddle::Clear, meddle::Allow>;

} // namespace totality
