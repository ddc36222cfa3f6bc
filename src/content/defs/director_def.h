/// Defines the spawn director: what a stage spawns, how fast, and when. Timed rows may be written in any order.
#pragma once

#include "core/ids.h"
#include "schema/field.h"

#include <string>
#include <vector>

namespace totality {

struct EnemyDef;

constexpr FieldMeta start_time_meta{.min = 0, .max = 360000, .unit = "s", .help = "When it starts.", .required = true};
constexpr double max_enemy_population = 1e6;

struct SpawnEntry {
    Id<EnemyDef> enemy;
    float weight = 1;
    bool persistent = false;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::enemy>("enemy", {.help = "What spawns.", .required = true}),
            field<&S::weight>("weight", {.min = 0, .max = 1e6}),
            field<&S::persistent>("persistent", {.help = "In an old tier, its weight never decays below the floor."}),
        };
    }
};

struct SpawnTier {
    float at = 0;
    std::vector<SpawnEntry> enemies;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::at>("at", start_time_meta),
                          field<&S::enemies>("enemies", {.help = "What it adds.", .required = true})};
    }
};

struct SpawnPhase {
    float at = 0;
    float rate = 1;
    int target = 50;
    bool overflow = false;
    float health = 1;
    float damage = 1;
    float xp = 1;
    float depth = 0;
    std::vector<SpawnEntry> enemies;

    template <class S> static constexpr auto fields() {
        constexpr FieldMeta scale{
            .min = 0.001, .max = 1000, .help = "Multiplies this figure of the common enemies that it spawns."};
        return std::array{
            field<&S::at>("at", start_time_meta),
            field<&S::rate>(
                "rate", {.min = 0, .max = 1e5, .unit = "a second", .help = "Spawns, while below the soft threshold."}),
            field<&S::target>("target",
                              {.min = 0, .max = max_enemy_population, .help = "The population that it aims for."}),
            field<&S::overflow>("overflow", {.help = "Spawning goes on, slowly, past the target to the stage's cap."}),
            field<&S::health>("health", scale),
            field<&S::damage>("damage", scale),
            field<&S::xp>("xp", scale),
            field<&S::depth>("depth",
                             {.min = 0,
                              .max = 1000,
                              .unit = "m",
                              .help = "Widens the ring that it spawns in, for a horde that reaches far out of view."}),
            field<&S::enemies>("enemies", {.help = "If given, this table stands in for the tiers."}),
        };
    }
};

enum class SpawnShape : std::uint8_t { around, pack, ring, wall, stream };
constexpr auto names_of(SpawnShape /*tag*/) {
    return names("around", "pack", "ring", "wall", "stream");
}

/// A one-off spawn that ignores the ordinary caps.
struct SpawnEvent {
    float at = 0;
    Id<EnemyDef> enemy;
    int count = 1;
    SpawnShape spread = SpawnShape::around;
    float health = 1;
    std::string announcement;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::at>("at", start_time_meta),
            field<&S::enemy>("enemy", {.help = "What comes.", .required = true}),
            field<&S::count>("count", {.min = 1, .max = max_enemy_population}),
            field<&S::spread>("spread", {.help = "From every side, from one, or in a formation."}),
            field<&S::health>(
                "health", {.min = 0.001, .max = 1000, .help = "Multiplies their health, on top of the phase's scale."}),
            field<&S::announcement>("announcement"),
        };
    }
};

/// Shortens the interval between spawns as the total spawned grows.
struct SpawnRateRamp {
    int every = 0;
    float step = 0;
    float minimum = 0.01F;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::every>("every", {.min = 0, .max = 1e6, .unit = "spawns", .help = "0 for never."}),
            field<&S::step>("step", {.min = 0, .max = 60, .unit = "s"}),
            field<&S::minimum>("minimum", {.min = 0.00001, .max = 60, .unit = "s"}),
        };
    }
};

/// A ring formation closes in on where the party stood. A wall or a stream marches through that point.
struct FormationDef {
    float speed = 0.8F;
    float spacing = 1.15F;
    float breaks_at = 0.4F;
    float max_stray_distance = 5;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::speed>(
                "speed",
                {.min = 0.05, .max = 1, .help = "A share of its members' speed, so that they can keep their places."}),
            field<&S::spacing>("spacing", {.min = 1, .max = 10, .help = "Between neighbours, in body widths."}),
            field<&S::breaks_at>(
                "breaks_at",
                {.min = 0.01, .max = 1, .help = "When this share is lost, the rest hunt as any others do."}),
            field<&S::max_stray_distance>(
                "strays", {.min = 1, .max = 100, .unit = "m", .help = "One held this far from its place falls out."}),
        };
    }
};

struct DirectorDef {
    int cap = 2000;
    int reserve = 200;
    int total = 0;
    float decay = 0.5F;
    float persistent_floor = 0.4F;
    float soft_threshold = 0.8F;
    float crowded_rate = 0.3F;
    float credit_cap = 0.1F;
    float view_padding = 1;
    float ring_width = 5;
    float pack_width = 50;
    int tries = 8;
    bool recalls = true;
    SpawnRateRamp rate_ramp;
    FormationDef formations;
    std::vector<SpawnTier> tiers;
    std::vector<SpawnPhase> phases;
    std::vector<SpawnEvent> events;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::tiers>("tiers", {.group = "Timetable", .help = "Which enemies come, and from when."}),
            field<&S::phases>("phases", {.help = "How fast they come, and how many there are."}),
            field<&S::events>("events", {.help = "What comes once."}),
            field<&S::cap>("cap", {.group = "Caps",
                                   .min = 1,
                                   .max = max_enemy_population,
                                   .help = "The most enemies that ordinary spawning allows."}),
            field<&S::reserve>(
                "reserve",
                {.min = 0, .max = 1e5, .help = "Room beyond the cap for events and summons. The boss has its own."}),
            field<&S::total>("total",
                             {.min = 0,
                              .max = 1e9,
                              .help = "Ordinary spawning stops after this many, until a victory; 0 for never."}),
            field<&S::decay>(
                "decay",
                {.group = "Pace", .min = 0, .max = 1, .help = "Multiplies a tier's weights for each newer tier."}),
            field<&S::persistent_floor>("persistent_floor", {.min = 0, .max = 1}),
            field<&S::soft_threshold>(
                "soft_threshold", {.min = 0, .max = 1, .help = "The share of the target past which spawning slows."}),
            field<&S::crowded_rate>(
                "crowded_rate",
                {.min = 0.01, .max = 1, .help = "The share of the rate left at the target and beyond."}),
            field<&S::credit_cap>(
                "credit_cap", {.min = 0.02, .max = 10, .unit = "s", .help = "The most spawning that can be saved up."}),
            field<&S::view_padding>("view_padding",
                                    {.group = "Placing",
                                     .min = 0,
                                     .max = 5,
                                     .unit = "m",
                                     .help = "Between the view and the ring, so that nothing is seen to appear."}),
            field<&S::ring_width>(
                "ring_width",
                {.min = 1, .max = 200, .unit = "m", .help = "Of the ring, just out of view, where enemies appear."}),
            field<&S::pack_width>("pack_width", {.min = 5,
                                                 .max = 360,
                                                 .unit = "degrees",
                                                 .help = "Of the ring, for an event that comes from one side."}),
            field<&S::tries>("tries", {.min = 1, .max = 64, .help = "Positions tried for a spawn in one tick."}),
            field<&S::recalls>(
                "recalls",
                {.help = "Stragglers sleep, and re-enter from the ring. If false, all walk from wherever they are."}),
            field<&S::rate_ramp>("quickening"),
            field<&S::formations>("formations"),

        };
    }
};

} // namespace totality
