/// What the workshop may see of a run, beyond its View.
#pragma once

#include "protocol/view.h"

namespace totality {

/// The parts of a tick, in order.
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

/// A place that was tried for a spawn.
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
    std::vector<std::vector<Vec2>> paths;  ///< each from where its enemy stands
    std::vector<std::vector<Vec2>> routes; ///< patrols' beats, and lanes
    std::vector<Capsule> flow;             ///< from each tile near the first player, the way on
    std::vector<PoolUse> pools;
};

/// What a tick notes for whoever has asked, and never reads.
struct Probe {
    SystemTimes times{};
    std::vector<Rejection> rejections; ///< whoever reads them empties it
};

} // namespace totality
