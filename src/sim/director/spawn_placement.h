/// Chooses spawn positions, in a ring just outside the party's view.
#pragma once

#include "protocol/debug_view.h"
#include "sim/crowd/enemy_query.h"
#include "sim/players/player.h"
#include "world/terrain.h"

namespace totality {

struct SpawnPlacer {
    const Terrain& terrain;
    const EnemyQuery& query;
    std::span<const Player> players;
    float view_radius;
    const DirectorDef& def;
    Random& random;
    std::vector<Capsule>& taken; ///< positions already assigned in this tick
    TickProfile* profile = nullptr;
    float extra_width = 0; ///< added to the director's ring width

    /// Samples, uniformly by area, a point that is out of view, connected to the players, and clear of obstacles and
    /// enemies. Returns none after the director's number of tries. With a `bearing`, the point is in that direction.
    std::optional<Vec2> find_position(float radius, std::optional<float> bearing = {}) const;

    /// Samples one point that only has to be out of view and connected.
    std::optional<Vec2> find_any_position() const;

private:
    std::nullopt_t reject(Vec2 point, SpawnRejectReason reason) const;
    std::optional<Vec2> sample(float radius, std::optional<float> bearing) const;
};

} // namespace totality
