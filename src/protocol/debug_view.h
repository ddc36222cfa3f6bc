/// Debug and profiling data that the workshop shows in addition to the View.
#pragma once

#include "protocol/view.h"

namespace totality {

/// The phases of a tick, in order.
enum class System : std::uint8_t { gather, obey, collect, think, shoot, fight, reward, direct, move_crowd };
constexpr auto names_of(System /*tag*/) {
    return names("gather", "obey", "collect", "think", "shoot", "fight", "reward", "direct", "move_crowd");
}
/// In milliseconds.
using SystemTimes = std::array<float, names_of(System{}).size()>;

enum class Objection : std::uint8_t { in_view, unreachable, blocked, crowded };
constexpr auto names_of(Objection /*tag*/) {
    return names("in view", "unreachable", "blocked", "crowded");
}

/// A spawn position that was tried and rejected.
struct Rejection {
    Vec2 at;
    Objection why = Objection::in_view;
};

struct PoolUse {
    std::string_view name;
    std::size_t used = 0;
    std::size_t capacity = 0;
};

struct DebugView {
    std::vector<std::vector<Vec2>> paths;  ///< each starts at its enemy's position
    std::vector<std::vector<Vec2>> routes; ///< patrol routes and lanes
    std::vector<Capsule> flow;             ///< the flow direction of each tile near the first player
    std::vector<PoolUse> pools;
};

/// Optional profiling output. A tick writes it and never reads it.
struct Probe {
    SystemTimes times{};
    std::vector<Rejection> rejections; ///< the reader clears this
};

} // namespace totality
