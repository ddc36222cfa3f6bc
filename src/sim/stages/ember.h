/// The Ember: stolen, carried off, dropped, run for and brought home.
#pragma once

#include "sim/stages/stagehands.h"

namespace totality {

struct Ember {
    EmberIs is = EmberIs::home;
    Vec2 position;
    Vec2 step;
    EnemyHandle thief; ///< who has it, or runs for it
    Id<Waypoints> way_out;
    int waypoint = 0; ///< that the thief makes for, counting down
    PlayerId bearer;
    Tick loose_until; ///< nobody can take it as it falls

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::is>("is"),           field<&S::position>("position"),
                          field<&S::step>("step"),       field<&S::thief>("thief"),
                          field<&S::way_out>("way_out"), field<&S::waypoint>("waypoint"),
                          field<&S::bearer>("bearer"),   field<&S::loose_until>("loose_until")};
    }
};

/// A level's hearth and its lanes, which are neighbours among the terrain's routes.
struct Holding {
    Vec2 hearth;
    Id<Waypoints> first_lane;
    int lanes = 0;
    float carrying_speed = 1;
};

/// A thief takes the nearest lane out. A bearer who is hit drops it, and it always falls where it can be walked to.
void tend_ember(Ember& ember, const Holding& holding, const Stagehands& hands);

} // namespace totality
