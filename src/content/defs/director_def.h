/// Defines the spawn director: what a stage spawns, how fast, and when. Timed rows may be written in any order.
#pragma once

#include "core/ids.h"
#include "schema/field.h"

#include <string>
#include <vector>

namespace totality {

struct EnemyDef;

constexpr FieldMeta start_time_meta{.min = 0, .max = 360000, .unit = "s", .help = "When it starts.", .required = true};
constexpr double max_enemy_population = 1.2e6;

struct SpawnEntry {
    Id<EnemyDef> enemy;
    float weight = 1;
    bool persistent = false;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::enemy>("enemy", {.help = "The enemy to spawn.", .required = true}),
            field<&S::weight>("weight", {.min = 0, .max = 1e6}),
            field<&S::persistent>("persistent",
                                  {.help = "In an older tier, its weight never decays below `persistent_floor`."}),
        };
    }
};

struct SpawnTier {
    float at = 0;
    std::vector<SpawnEntry> enemies;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::at>("at", start_time_meta),
            field<&S::enemies>("enemies", {.help = "The enemies that this tier adds.", .required = true})};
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
            .min = 0.001, .max = 1000, .help = "Multiplies this value for the common enemies that the phase spawns."};
        return std::array{
            field<&S::at>("at", start_time_meta),
            field<&S::rate>("rate", {.min = 0,
                                     .max = 1e5,
                                     .unit = "a second",
                                     .help = "The spawn rate while the population is below the soft threshold."}),
            field<&S::target>("target",
                              {.min = 0, .max = max_enemy_population, .help = "The population that it aims for."}),
            field<&S::overflow>("overflow",
                                {.help = "Spawning continues slowly past the target, up to the stage's cap."}),
            field<&S::health>("health", scale),
            field<&S::damage>("damage", scale),
            field<&S::xp>("xp", scale),
            field<&S::depth>("depth", {.min = 0,
                                       .max = 1000,
                                       .unit = "m",
                                       .help = "Widens the spawn ring, for a horde that extends far out of view."}),
            field<&S::enemies>("enemies", {.help = "If set, this table is used instead of the tiers."}),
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
    std::string pool;
    float weight = 1;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::at>("at", start_time_meta),
            field<&S::enemy>("enemy", {.help = "The enemy to spawn.", .required = true}),
            field<&S::count>("count", {.min = 1, .max = max_enemy_population}),
            field<&S::spread>("spread",
                              {.help = "Whether they come from all sides, from one side, or in a formation."}),
            field<&S::health>(
                "health",
                {.min = 0.001, .max = 1000, .help = "Multiplies their health, on top of the phase's multiplier."}),
            field<&S::announcement>("announcement", text_field),
            field<&S::pool>("pool", {.help = "Of the events that share this word, the run's seed picks one."}),
            field<&S::weight>("weight", {.min = 0, .max = 1e6, .help = "Within its pool."}),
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
            field<&S::speed>("speed",
                             {.min = 0.05,
                              .max = 1,
                              .help = "A fraction of its members' speed, so that they can keep their places."}),
            field<&S::spacing>("spacing",
                               {.min = 1, .max = 10, .help = "The distance between neighbours, in body widths."}),
            field<&S::breaks_at>(
                "breaks_at", {.min = 0.01,
                              .max = 1,
                              .help = "Once this fraction of its members is lost, the rest chase players as usual."}),
            field<&S::max_stray_distance>(
                "strays",
                {.min = 1, .max = 100, .unit = "m", .help = "A member this far from its place leaves the formation."}),
        };
    }
};

/// Spawning where the players can see it, with a mark on the ground first.
struct MarkedSpawns {
    float warning = 1;
    float nearest = 5;
    float furthest = 16;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::warning>(
                "warning",
                {.min = 0.1, .max = 10, .unit = "s", .help = "How long a mark is shown before its enemy comes."}),
            field<&S::nearest>("nearest",
                               {.min = 1, .max = 200, .unit = "m", .help = "The least distance from any player."}),
            field<&S::furthest>("furthest", {.min = 2, .max = 400, .unit = "m"})};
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
    std::optional<MarkedSpawns> marked;
    SpawnRateRamp rate_ramp;
    FormationDef formations;
    std::vector<SpawnTier> tiers;
    std::vector<SpawnPhase> phases;
    std::vector<SpawnEvent> events;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::tiers>("tiers", {.group = "Timetable", .help = "Which enemies spawn, and from when."}),
            field<&S::phases>("phases", {.help = "The spawn rate and the target population over time."}),
            field<&S::events>("events", {.help = "One-off spawns."}),
            field<&S::cap>("cap", {.group = "Caps",
                                   .min = 1,
                                   .max = max_enemy_population,
                                   .help = "The most enemies that ordinary spawning allows."}),
            field<&S::reserve>(
                "reserve",
                {.min = 0,
                 .max = 1e5,
                 .help = "Extra capacity beyond the cap, for events and summons. The boss has its own slot."}),
            field<&S::total>("total",
                             {.min = 0,
                              .max = 1e9,
                              .help = "Ordinary spawning stops after this many, until a victory; 0 for never."}),
            field<&S::decay>(
                "decay",
                {.group = "Pace", .min = 0, .max = 1, .help = "Multiplies a tier's weights for each newer tier."}),
            field<&S::persistent_floor>(
                "persistent_floor",
                {.min = 0, .max = 1, .help = "The least that `decay` can multiply a persistent enemy's weight by."}),
            field<&S::soft_threshold>(
                "soft_threshold",
                {.min = 0, .max = 1, .help = "The fraction of the target above which spawning slows."}),
            field<&S::crowded_rate>(
                "crowded_rate",
                {.min = 0.01, .max = 1, .help = "The fraction of the spawn rate that remains at or above the target."}),
            field<&S::credit_cap>(
                "credit_cap",
                {.min = 0.02, .max = 10, .unit = "s", .help = "The most unused spawn time that can accumulate."}),
            field<&S::view_padding>(
                "view_padding", {.group = "Placing",
                                 .min = 0,
                                 .max = 5,
                                 .unit = "m",
                                 .help = "The gap between the view and the spawn ring, so that no spawn is visible."}),
            field<&S::ring_width>("ring_width",
                                  {.min = 1,
                                   .max = 200,
                                   .unit = "m",
                                   .help = "The width of the ring, just out of view, in which enemies spawn."}),
            field<&S::pack_width>("pack_width",
                                  {.min = 5,
                                   .max = 360,
                                   .unit = "degrees",
                                   .help = "The arc of the spawn ring used by an event that comes from one side."}),
            field<&S::tries>("tries", {.min = 1, .max = 64, .help = "Positions tried for a spawn in one tick."}),
            field<&S::recalls>("recalls", {.help = "Enemies left far behind sleep, and are moved back to the spawn "
                                                   "ring. If false, they walk from wherever they are."}),
            field<&S::marked>("marked", {.help = "If given, enemies come in view, at marks on the ground, and not from "
                                                 "the ring. Formations still use the ring."}),
            field<&S::rate_ramp>(
                "quickening",
                {.help = "Shortens the interval between spawns by `step` after `every` spawns, down to `minimum`."}),
            field<&S::formations>("formations"),

        };
    }
};

} // namespace totality
