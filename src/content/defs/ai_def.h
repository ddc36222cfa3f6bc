/// Defines enemy AI: perception, patrolling, fleeing and guarding. An enemy without `senses` always knows where the
/// players are, and only chases them.
#pragma once

#include "schema/field.h"

namespace totality {

enum class PatrolOrder : std::uint8_t { loop, random };
constexpr auto names_of(PatrolOrder /*tag*/) {
    return names("loop", "random");
}

struct PatrolDef {
    float speed = 0.5F;
    float arrival = 0.5F;
    float dwell = 1;
    PatrolOrder order = PatrolOrder::loop;
    float roam_radius = 14;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::speed>("speed", {.min = 0, .max = 4, .help = "Multiplies the enemy's speed."}),
            field<&S::arrival>("arrival", {.min = 0.1,
                                           .max = 10,
                                           .unit = "m",
                                           .help = "It has reached a waypoint once it is within this distance."}),
            field<&S::dwell>("dwell",
                             {.min = 0, .max = 600, .unit = "s", .help = "How long it waits at each waypoint."}),
            field<&S::order>("order", {.help = "The order in which it visits a route's waypoints."}),
            field<&S::roam_radius>(
                "prowl",
                {.min = 1,
                 .max = 40,
                 .unit = "m",
                 .help = "If the stage gives it no route, it picks waypoints within this distance of the party."}),
        };
    }
};

struct FleeDef {
    float below = 0.3F;
    float distance = 8;
    float speed = 1.2F;
    float rest = 2;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::below>("below", {.min = 0, .max = 1, .help = "The fraction of its health below which it flees."}),
            field<&S::distance>("distance",
                                {.min = 1,
                                 .max = 40,
                                 .unit = "m",
                                 .help = "It flees from a player within this distance, and runs this far."}),
            field<&S::speed>("speed", {.min = 0, .max = 4, .help = "Multiplies the enemy's speed."}),
            field<&S::rest>("rest", {.min = 0, .max = 600, .unit = "s", .help = "The delay before it can flee again."}),
        };
    }
};

struct PerceptionDef {
    float range = 12;
    float cone = 120;
    float alert = 8;
    float search = 4;
    float stops_at = 0.8F;
    float attack_speed = 0;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::range>("range", {.min = 0, .max = 100, .unit = "m", .help = "How far it can see."}),
            field<&S::cone>("cone", {.min = 1,
                                     .max = 360,
                                     .unit = "degrees",
                                     .help = "The full angle, centred on the direction that it faces."}),
            field<&S::alert>("alert", {.min = 0,
                                       .max = 100,
                                       .unit = "m",
                                       .help = "When it sees a player, it alerts enemies within this distance."}),
            field<&S::search>(
                "search",
                {.min = 0, .max = 600, .unit = "s", .help = "How long it searches where it last saw a player."}),
            field<&S::stops_at>(
                "stops_at",
                {.min = 0.1, .max = 1, .help = "It stops chasing at this fraction of its longest attack range."}),
            field<&S::attack_speed>(
                "attack_speed",
                {.min = 0, .max = 4, .help = "Multiplies its speed while it circles the player between attacks."}),
        };
    }
};

/// A frontal shield. It is lowered while the enemy recovers from an attack or is stunned by a status.
struct GuardDef {
    float arc = 140;
    float damage_taken = 0.2F;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::arc>("arc", {.min = 1,
                                   .max = 360,
                                   .unit = "degrees",
                                   .help = "The full angle, centred on the direction that it faces."}),
            field<&S::damage_taken>(
                "damage_taken",
                {.min = 0.01, .max = 1, .help = "Multiplies direct hits from a player who is within the arc."}),
        };
    }
};

} // namespace totality
