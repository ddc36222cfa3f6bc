/// A* pathfinding for a single body of a given size.
#pragma once

#include "world/terrain.h"

namespace totality {

/// The first few corners of a path. It is recomputed long before they run out.
struct Path {
    std::array<Vec2, 4> corners{};
    int count = 0;
    int next = 0;

    bool is_valid() const { return next >= 0 && next <= count && count <= std::ssize(corners); }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::corners>("corners"), field<&S::count>("count"), field<&S::next>("next")};
    }
};

/// Owns the search's scratch memory, so that finding a path allocates nothing.
class PathFinder {
public:
    PathFinder();

    /// If the goal cannot be reached within the search's bounds, the path ends as close to it as possible. The path has
    /// no corners if there is a straight line to the goal.
    Path find(const Terrain& terrain, Vec2 from, Vec2 goal, float radius, Locomotion locomotion = Locomotion::walks);

private:
    struct OpenNode {
        int estimate;
        int node;
        friend bool operator<(OpenNode a, OpenNode b) {
            return a.estimate != b.estimate ? a.estimate > b.estimate : a.node > b.node;
        }
    };

    int search(const Terrain& terrain, Vec2 origin, Vec2 goal, float radius, Locomotion locomotion);

    std::vector<std::uint16_t> costs_;
    std::vector<int> parents_;
    std::vector<OpenNode> open_;
    std::vector<Vec2> backtrack_;
};

/// Returns the point to head for, and advances the path as its corners are reached.
Vec2 follow_path(Path& path, Vec2 position, Vec2 goal);

} // namespace totality
