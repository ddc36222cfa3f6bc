/// Defines loot tables, and a stage's barrels and shrines.
#pragma once

#include "core/ids.h"
#include "schema/field.h"

#include <vector>

namespace totality {

struct ModelDef;
struct PickupDef;

struct LootEntry {
    Id<PickupDef> pickup;
    float weight = 1;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::pickup>("pickup", {.help = "Leave it out for the chance of nothing, which luck lowers."}),
            field<&S::weight>("weight", {.min = 0, .max = 1e6}),
        };
    }
};

/// Barrels spawn just out of view. They block nothing, and break when touched or shot.
struct BarrelsDef {
    int count = 0;
    float interval = 10;
    float radius = 0.5F;
    Id<ModelDef> model;
    std::vector<LootEntry> loot;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::count>(
                "count", {.min = 0, .max = 32, .help = "The most at once. A new one replaces one left far behind."}),
            field<&S::interval>("interval", {.min = 0.1, .max = 3600, .unit = "s", .help = "Between new ones."}),
            field<&S::radius>("radius", {.min = 0.1, .max = 5, .unit = "m"}),
            field<&S::model>("model"),
            field<&S::loot>("loot", {.help = "One entry is drawn as it breaks.", .max_count = 32}),
        };
    }
};

struct ShrinesDef {
    int count = 0;
    float spacing = 36;
    float first_at = 18;
    float radius = 4;
    float hold = 7;
    float decay = 0.5F;
    float reactivate_after = 0;
    Id<ModelDef> model;
    Id<ModelDef> spent_model;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::count>("count", {.min = 0, .max = 64, .help = "Fewer stand where the map has no room."}),
            field<&S::spacing>("spacing", {.min = 1, .max = 2000, .unit = "m", .help = "The least between two."}),
            field<&S::first_at>("first_at", {.min = 0,
                                             .max = 2000,
                                             .unit = "m",
                                             .help = "About how far the first is from the start. None is nearer."}),
            field<&S::radius>("radius", {.min = 1, .max = 30, .unit = "m", .help = "Of the ground to be held."}),
            field<&S::hold>("hold", {.min = 0.1, .max = 600, .unit = "s"}),
            field<&S::decay>("decay", {.min = 0, .max = 100, .help = "Seconds of holding lost for each second away."}),
            field<&S::reactivate_after>(
                "rekindle", {.min = 0, .max = 36000, .unit = "s", .help = "Until it can be taken again; 0 for never."}),
            field<&S::model>("model"),
            field<&S::spent_model>("spent_model"),
        };
    }
};

} // namespace totality
