/// Where enemies appear: in a ring just outside what the party can see.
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
    std::vector<Capsule>& taken; ///< places given out in this tick
    Probe* probe = nullptr;
    float depth = 0; ///< by which the ring is wider than the director's

    /// A point drawn evenly by area that is out of view, connected to the players, and clear of obstacles and enemies;
    /// or none, after the director's number of tries. With a `bearing`, it is on that side.
    std::optional<Vec2> place(float radius, std::optional<float> bearing = {}) const;

    /// The same, but only out of view and connected.
    std::optional<Vec2> squeeze_in() const;

private:
    std::nullopt_t reject(Vec2 point, Objection why) const;
    std::optional<Vec2> draw(float radius, std::optional<float> bearing) const;
};

} // namespace totality
