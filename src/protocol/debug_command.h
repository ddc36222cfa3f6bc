/// Debug commands for the workshop's sandbox. Other runs ignore them.
#pragma once

#include "core/tick.h"
#include "core/vec.h"
#include "protocol/ids.h"

#include <variant>

namespace totality {

namespace debug {

struct SpawnEnemies {
    static constexpr std::string_view variant_name = "summon";
    Id<EnemyDef> enemy;
    int count = 1;
    Vec2 position;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::enemy>("enemy"), field<&S::count>("count"), field<&S::position>("at")};
    }
};

/// Sets the level for every player, ignoring slot limits. Level 0 removes it. A pickup is dropped beside each player.
struct Grant {
    static constexpr std::string_view variant_name = "bestow";
    GrantableId grantable;
    int level = 1;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::grantable>("gift"), field<&S::level>("level")};
    }
};

/// Moves the clock forward. An earlier time is ignored.
struct SkipTo {
    static constexpr std::string_view variant_name = "skip";
    Tick to;

    template <class S> static constexpr auto fields() { return std::array{field<&S::to>("to")}; }
};

/// Removes every enemy, with no reward.
struct ClearEnemies {
    static constexpr std::string_view variant_name = "clear";

    template <class S> static constexpr auto fields() { return no_fields; }
};

/// Switches for the automatic parts of a run.
struct Toggles {
    static constexpr std::string_view variant_name = "allow";
    bool spawning = true; ///< the director's spawns and the game mode's update
    bool offers = true;
    bool player_damage = true;
    bool weapons = true; ///< automatic weapons only

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::spawning>("spawning"), field<&S::offers>("offers"),
                          field<&S::player_damage>("harm"), field<&S::weapons>("weapons")};
    }
};

} // namespace debug

using DebugCommand =
    std::variant<debug::SpawnEnemies, debug::Grant, debug::SkipTo, debug::ClearEnemies, debug::Toggles>;

} // namespace totality
