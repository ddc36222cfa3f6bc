/// The objective of defense mode. Enemies steal it and carry it away; players recover it and return it to the base.
#pragma once

#include "sim/modes/mode_enemies.h"

namespace totality {

struct Objective {
    ObjectiveState state = ObjectiveState::home;
    Vec2 position;
    Vec2 step;
    EnemyHandle thief; ///< the enemy that carries it or is going for it
    Id<Waypoints> escape_route;
    int waypoint = 0; ///< the thief's next waypoint, counting down
    PlayerId carrier;
    Tick untouchable_until; ///< nobody can pick it up before this

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::state>("is"),
                          field<&S::position>("position"),
                          field<&S::step>("step"),
                          field<&S::thief>("thief"),
                          field<&S::escape_route>("way_out"),
                          field<&S::waypoint>("waypoint"),
                          field<&S::carrier>("bearer"),
                          field<&S::untouchable_until>("loose_until")};
    }
};

/// A level's base and lanes. The lanes are consecutive in the terrain's routes.
struct DefenseSite {
    Vec2 base;
    Id<Waypoints> first_lane;
    int lanes = 0;
    float carrying_speed = 1;
};

/// Advances the objective by one tick. A thief escapes by the nearest lane. A player who is hit drops it, and it always
/// lands on walkable ground.
void update_objective(Objective& objective, const DefenseSite& site, const ModeTick& tick,
                      std::span<const Player> players, const Terrain& terrain, ModeEnemies& enemies, Events& events);

} // namespace totality
