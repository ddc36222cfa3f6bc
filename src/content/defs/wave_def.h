/// Defines a wave: a fixed number of enemies, spawned on a schedule.
#pragma once

#include "content/defs/director_def.h"

namespace totality {

struct WaveEntry {
    Id<EnemyDef> enemy;
    int count = 1;
    float gap = 0.5F;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::enemy>("enemy", {.help = "The enemy to spawn.", .required = true}),
            field<&S::count>("count", {.min = 0, .max = 1e5}),
            field<&S::gap>("gap", {.min = 0, .max = 600, .unit = "s", .help = "The delay after each spawn."}),
        };
    }
};

/// Enemies that are drawn from a weighted table and spawned in batches.
struct WaveBatches {
    std::vector<SpawnEntry> enemies;
    int total = 0;
    int batch = 5;
    float interval = 4;
    float spacing = 0.3F;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::enemies>("enemies", {.help = "A weighted table.", .max_count = 32}),
            field<&S::total>("total", {.min = 0, .max = 1e5}),
            field<&S::batch>("batch", {.min = 1, .max = 1e5, .help = "How many spawn together."}),
            field<&S::interval>("interval", {.min = 0,
                                             .max = 600,
                                             .unit = "s",
                                             .help = "From the last spawn of one batch to the first of the next."}),
            field<&S::spacing>("spacing",
                               {.min = 0, .max = 60, .unit = "s", .help = "The time between spawns within a batch."}),
        };
    }
};

struct WaveDef {
    std::string name;
    float lead_in = 2;
    float health = 1;
    float damage = 1;
    float xp = 1;
    float area = 0;
    std::vector<int> lanes;
    std::vector<WaveEntry> entries;
    WaveBatches batches;

    template <class S> static constexpr auto fields() {
        constexpr FieldMeta scale{.min = 0.001, .max = 1000, .help = "Multiplies this value for the wave's enemies."};
        return with_inlined<&S::batches>(
            field<&S::name>("name", text_field), field<&S::lead_in>("lead_in", {.min = 0, .max = 600, .unit = "s"}),
            field<&S::health>("health", scale), field<&S::damage>("damage", scale), field<&S::xp>("xp", scale),
            field<&S::area>("area",
                            {.min = 0,
                             .max = 30,
                             .unit = "m",
                             .help = "Enemies spawn within this distance of a lane's start; with 0, exactly there."}),
            field<&S::lanes>("lanes",
                             {.min = 1,
                              .max = 8,
                              .help = "The lanes that it uses in turn, counting from 1; all of them if not set.",
                              .max_count = 8}),
            field<&S::entries>("entries", {.help = "Spawned in order. A wave has either these or a table of `enemies`.",
                                           .max_count = 64}));
    }
};

} // namespace totality
