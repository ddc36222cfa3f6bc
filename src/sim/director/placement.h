/// Chooses spawn positions, in a ring just outside the party's view.
#pragma once

#include "protocol/debug_view.h"
#include "sim/crowd/queries.h"
#include "sim/players/player.h"
#include "world/terrain.h"

namespace totality {

struct Placer {
    const Terrain& terrain;
    const Horde& horde;
    std::span<const Player> players;
    float view_radius;
    const DirectorDef& def;
    Random& random;
    std::vector<Capsule>& taken; ///< positions already assigned in this tick
    Probe* probe = nullptr;
    float depth = 0; ///< added to the director's ring width

    /// Samples, uniformly by area, a point that is out of view, connected to the players, and clear of obstacles and
    /// enemies. Returns none after the director's number of tries. With a `bearing`, the point is in that direction.
    std::optional<Vec2> place(float radius, std::optional<float> bearing = {}) const;

    /// Samples one point that only has to be out of view and connected.
    std::optional<Vec2> squeeze_in() const;

private:
    std::nullopt_t reject(Vec2 point, Objection why) const;
    std::optional<Vec2> draw(float radius, std::optional<float> bearing) const;
};

} // namespace totality
