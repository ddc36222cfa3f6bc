/// Chooses spawn positions, in a ring just outside the party's view, or within it if spawns are marked.
#pragma once

#include "protocol/debug_view.h"
#include "sim/crowd/enemy_query.h"
#include "sim/players/player.h"
#include "world/terrain.h"

namespace totality {

/// Where spawns may go, and what is in their way. Read-only.
struct SpawnRing {
    const Terrain& terrain;
    const EnemyQuery& query;
    std::span<const Player> players;
    float view_radius;
    const DirectorDef& def;
    float extra_width = 0; ///< added to the director's ring width
};

/// Hands out the positions of one tick's spawns, so that they do not overlap each other.
class SpawnPlacer {
public:
    /// `claimed` is scratch memory, and is cleared. Rejected positions are logged in `profile`, unless it is null.
    SpawnPlacer(Random& random, std::vector<Capsule>& claimed, TickProfile* profile);

    /// Samples, uniformly by area, a point that is out of view, connected to the players, and clear of obstacles and
    /// enemies. Returns none after the director's number of tries. With a `bearing`, the point is in that direction.
    std::optional<Vec2> find_position(const SpawnRing& ring, float radius, std::optional<float> bearing = {});

    /// Samples one point that only has to be out of view and connected.
    std::optional<Vec2> find_any_position(const SpawnRing& ring);

private:
    std::nullopt_t reject(Vec2 point, SpawnRejectReason reason);
    std::optional<Vec2> sample(const SpawnRing& ring, float radius, std::optional<float> bearing);

    Random& random_;
    std::vector<Capsule>& claimed_;
    TickProfile* profile_;
};

} // namespace totality
