/// Debug and profiling data that the workshop shows in addition to the View.
#pragma once

#include "protocol/view.h"

namespace totality {

/// The phases of a tick, in order.
enum class TickPhase : std::uint8_t {
    spawn,
    player_input,
    pickups,
    ai,
    projectiles,
    combat,
    drops,
    director,
    move_crowd
};
constexpr auto names_of(TickPhase /*tag*/) {
    return names("gather", "obey", "collect", "think", "shoot", "fight", "reward", "direct", "move_crowd");
}
/// In milliseconds.
using TickPhaseTimes = std::array<float, names_of(TickPhase{}).size()>;

enum class SpawnRejectReason : std::uint8_t { in_view, unreachable, blocked, crowded };
constexpr auto names_of(SpawnRejectReason /*tag*/) {
    return names("in view", "unreachable", "blocked", "crowded");
}

/// A spawn position that was tried and rejected.
struct RejectedSpawn {
    Vec2 position;
    SpawnRejectReason reason = SpawnRejectReason::in_view;
};

struct PoolUsage {
    std::string_view name;
    std::size_t used = 0;
    std::size_t capacity = 0;
};

struct DebugView {
    std::vector<std::vector<Vec2>> paths;  ///< each starts at its enemy's position
    std::vector<std::vector<Vec2>> routes; ///< patrol routes and lanes
    std::vector<Capsule> flow;             ///< the flow direction of each tile near the first player
    std::vector<PoolUsage> pools;
};

/// Optional profiling output. A tick writes it and never reads it.
struct TickProfile {
    TickPhaseTimes times{};
    std::vector<RejectedSpawn> rejections; ///< the reader clears this
};

} // namespace totality
