/// The objective of defense mode. Enemies steal it and carry it away; players recover it and return it to the base.
#pragma once

#include "sim/stages/stagehands.h"

namespace totality {

struct Ember {
    EmberIs is = EmberIs::home;
    Vec2 position;
    Vec2 step;
    EnemyHandle thief; ///< the enemy that carries it or is going for it
    Id<Waypoints> way_out;
    int waypoint = 0; ///< the thief's next waypoint, counting down
    PlayerId bearer;
    Tick loose_until; ///< nobody can pick it up before this

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::is>("is"),           field<&S::position>("position"),
                          field<&S::step>("step"),       field<&S::thief>("thief"),
                          field<&S::way_out>("way_out"), field<&S::waypoint>("waypoint"),
                          field<&S::bearer>("bearer"),   field<&S::loose_until>("loose_until")};
    }
};

/// A level's base and lanes. The lanes are consecutive in the terrain's routes.
struct Holding {
    Vec2 hearth;
    Id<Waypoints> first_lane;
    int lanes = 0;
    float carrying_speed = 1;
};

/// Advances the objective by one tick. A thief escapes by the nearest lane. A player who is hit drops it, and it always
/// lands on walkable ground.
void tend_ember(Ember& ember, const Holding& holding, const Stagehands& hands);

} // namespace totality
