/// Other ways to move the discs of the crowd benchmark.
#pragma once

#include "lab/bench_crowd.h"

namespace totality {

/// A hash map of 1 m cells, rebuilt each tick; seek plus inverse-square separation over 3 x 3 cells.
std::unique_ptr<CrowdSolver> make_textbook_solver(std::span<const Vec2> starts);

/// Frictionless rigid discs, given the seek as their velocity each tick, at Box2D's recommended iterations.
std::unique_ptr<CrowdSolver> make_box2d_solver(std::span<const Vec2> starts);

enum class DetourSteering : std::uint8_t { avoidance, separation };
/// DetourCrowd's grid has 16-bit indices, and four for each agent.
constexpr int max_detour_agents = 16000;

/// Agents on a navigation mesh of one square, with the values of Recast's own crowd demo. They are given the seek as
/// their velocity, which spares them a path search.
std::unique_ptr<CrowdSolver> make_detour_solver(std::span<const Vec2> starts, DetourSteering steering);

} // namespace totality
