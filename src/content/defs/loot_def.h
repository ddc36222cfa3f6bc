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
            field<&S::pickup>("pickup",
                              {.help = "Omit it for an entry that drops nothing. Luck makes that entry less likely."}),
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
                "count",
                {.min = 0, .max = 32, .help = "The most barrels at one time. A new one replaces one left far behind."}),
            field<&S::interval>("interval",
                                {.min = 0.1, .max = 3600, .unit = "s", .help = "The time between new barrels."}),
            field<&S::radius>("radius", {.min = 0.1, .max = 5, .unit = "m"}),
            field<&S::model>("model", asset_field),
            field<&S::loot>("loot", {.help = "One entry is drawn when a barrel breaks.", .max_count = 32}),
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
            field<&S::count>("count", {.min = 0, .max = 64, .help = "Fewer are placed if the map has no room."}),
            field<&S::spacing>(
                "spacing", {.min = 1, .max = 2000, .unit = "m", .help = "The minimum distance between two shrines."}),
            field<&S::first_at>("first_at",
                                {.min = 0,
                                 .max = 2000,
                                 .unit = "m",
                                 .help = "Roughly the first shrine's distance from the start. No shrine is nearer."}),
            field<&S::radius>("radius", {.min = 1, .max = 30, .unit = "m", .help = "The radius of the capture area."}),
            field<&S::hold>("hold", {.min = 0.1, .max = 600, .unit = "s"}),
            field<&S::decay>("decay",
                             {.min = 0, .max = 100, .help = "Seconds of capture progress lost for each second away."}),
            field<&S::reactivate_after>(
                "rekindle",
                {.min = 0, .max = 36000, .unit = "s", .help = "The time until it can be captured again; 0 for never."}),
            field<&S::model>("model", asset_field),
            field<&S::spent_model>("spent_model", asset_field),
        };
    }
};

} // namespace totality
