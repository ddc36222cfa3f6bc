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
            field<&S::arrival>("arrival",
                               {.min = 0.1, .max = 10, .unit = "m", .help = "This near a waypoint, it has arrived."}),
            field<&S::dwell>("dwell", {.min = 0, .max = 600, .unit = "s", .help = "At each waypoint."}),
            field<&S::order>("order", {.help = "How it takes the waypoints of a route."}),
            field<&S::roam_radius>(
                "prowl", {.min = 1,
                          .max = 40,
                          .unit = "m",
                          .help = "Where the stage gives it no route, it picks waypoints this near the party."}),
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
            field<&S::below>("below", {.min = 0, .max = 1, .help = "The share of health at which it turns coward."}),
            field<&S::distance>(
                "distance",
                {.min = 1, .max = 40, .unit = "m", .help = "How far it runs, from a player nearer than this."}),
            field<&S::speed>("speed", {.min = 0, .max = 4, .help = "Multiplies the enemy's speed."}),
            field<&S::rest>("rest", {.min = 0, .max = 600, .unit = "s", .help = "Between flights."}),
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
            field<&S::range>("range", {.min = 0, .max = 100, .unit = "m", .help = "Of its sight."}),
            field<&S::cone>("cone", {.min = 1, .max = 360, .unit = "degrees", .help = "About the way that it faces."}),
            field<&S::alert>(
                "alert", {.min = 0, .max = 100, .unit = "m", .help = "On seeing a player, it tells others this near."}),
            field<&S::search>(
                "search",
                {.min = 0, .max = 600, .unit = "s", .help = "How long it looks round where a player was last seen."}),
            field<&S::stops_at>(
                "stops_at",
                {.min = 0.1, .max = 1, .help = "The share of its longest attack's range at which it stops chasing."}),
            field<&S::attack_speed>(
                "attack_speed",
                {.min = 0, .max = 4, .help = "Multiplies its speed as it circles there between attacks."}),
        };
    }
};

/// A frontal shield. It is lowered while the enemy recovers from an attack or is stunned by a status.
struct GuardDef {
    float arc = 140;
    float damage_taken = 0.2F;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::arc>("arc", {.min = 1, .max = 360, .unit = "degrees", .help = "About the way that it faces."}),
            field<&S::damage_taken>(
                "damage_taken",
                {.min = 0.01, .max = 1, .help = "Multiplies blows from a player who stands within that arc."}),
        };
    }
};

} // namespace totality
