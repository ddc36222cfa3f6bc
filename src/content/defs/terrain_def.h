/// Defines outdoor terrain that is generated from a seed, and the props used on any map.
#pragma once

#include "content/defs/authored_map_def.h"
#include "core/ids.h"
#include "schema/field.h"

#include "schema/asset_data.h"
#include <optional>
#include <string>
#include <vector>

namespace totality {

struct ModelDef;

/// Hovering enemies cross obstacles up to this height, in metres.
constexpr float hover_height = 0.9F;

/// An obstacle that fills a square of tiles.
struct PropDef {
    static constexpr std::string_view kind = "props";

    Id<ModelDef> model;
    Id<ModelDef> open_model;
    int size = 1;
    float height = 2;
    bool breakable = true;
    bool aligned = false;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::model>("model", asset_field),
            field<&S::open_model>("open_model",
                                  {.help = "For a door: what is drawn while it is open.", .part = ContentPart::assets}),
            field<&S::size>("size", {.min = 1, .max = 8, .unit = "m", .help = "The side of its square."}),
            field<&S::height>(
                "height",
                {.min = 0.1,
                 .max = 30,
                 .unit = "m",
                 .help = "Shots and sight pass above this height. Hovering enemies cross props up to 0.9 m."}),
            field<&S::breakable>("breakable", {.help = "A trampling enemy shatters it."}),
            field<&S::aligned>("aligned", {.help = "It is drawn along its row instead of at a random angle."}),
        };
    }
};

enum class FeatureLayout : std::uint8_t { cluster, row, ring, plot };
constexpr auto names_of(FeatureLayout /*tag*/) {
    return names("cluster", "row", "ring", "plot");
}

/// A group of props, such as a copse, a wall, a stone circle or a graveyard.
struct TerrainFeature {
    FeatureLayout layout = FeatureLayout::cluster;
    std::vector<Id<PropDef>> props;
    int count = 1;
    float weight = 1;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::layout>("layout"),
            field<&S::props>("props", {.help = "Each position gets one of these.", .max_count = 16, .required = true}),
            field<&S::count>("count", {.min = 1, .max = 64, .help = "The number of positions in the group."}),
            field<&S::weight>("weight", {.min = 0, .max = 1e6}),
        };
    }
};

struct WaterDef {
    float cover = 0;
    float scale = 14;
    float speed = 0.6F;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::cover>(
                "cover",
                {.min = 0, .max = 1, .help = "Roughly the fraction of the ground that is flooded. Paths stay dry."}),
            field<&S::scale>("scale", {.min = 2, .max = 200, .unit = "m", .help = "Roughly the width of an island."}),
            field<&S::speed>("speed",
                             {.min = 0.1, .max = 1, .help = "Multiplies the speed of anything that walks through it."}),
        };
    }
};

/// Walls that divide the arena into square cells. Every wall has an opening.
struct PartitionWallsDef {
    int cell_size = 24;
    Id<PropDef> wall;
    Id<PropDef> tower;
    Id<PropDef> gate;
    int opening = 4;
    float gated = 0.5F;
    float breached = 0.3F;
    float gate_closed_time = 6;
    float gate_cooldown = 12;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::cell_size>("ward", {.min = 20, .max = 200, .unit = "m", .help = "From one wall to the next."}),
            field<&S::wall>("wall", {.help = "One tile of wall.", .required = true}),
            field<&S::tower>("tower", {.help = "Placed where walls meet."}),
            field<&S::gate>("gate", {.help = "One tile of a gate, which closes behind a player who passes through."}),
            field<&S::opening>("opening", {.min = 2, .max = 6, .unit = "m", .help = "The width of an opening."}),
            field<&S::gated>("gated", {.min = 0, .max = 1, .help = "The fraction of walls whose opening has a gate."}),
            field<&S::breached>("breached",
                                {.min = 0, .max = 1, .help = "The fraction of walls with a second, narrow opening."}),
            field<&S::gate_closed_time>("gate_holds", {.min = 0.5, .max = 60, .unit = "s"}),
            field<&S::gate_cooldown>(
                "gate_rests",
                {.min = 1, .max = 600, .unit = "s", .help = "The time from a gate opening until it can close again."}),
        };
    }
};

struct TerrainDef {
    int size = 160;
    float clearing = 6;
    int paths = 3;
    float features_per_hectare = 0;
    std::vector<Id<PropDef>> border;
    std::vector<TerrainFeature> features;
    WaterDef water;
    std::optional<PartitionWallsDef> partition_walls;
    std::string tiled;
    bool draw_tiles = false;
    std::optional<AuthoredMap> authored_map;
    AssetData tile_art;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::size>("size", {.min = 32, .max = 2048, .unit = "m", .help = "The side of the square arena."}),
            field<&S::clearing>(
                "clearing",
                {.min = 3, .max = 100, .unit = "m", .help = "The radius of the open ground around the start."}),
            field<&S::paths>("paths",
                             {.min = 0, .max = 16, .help = "The number of paths, which are kept clear of props."}),
            field<&S::features_per_hectare>("features_per_hectare", {.min = 0, .max = 500}),
            field<&S::border>("border", {.help = "Props that line the edge.", .max_count = 16, .non_null = true}),
            field<&S::features>("features", {.max_count = 64}),
            field<&S::water>("water"),
            field<&S::partition_walls>("ramparts"),
            field<&S::tiled>("tiled",
                             {.help = "A .tmx or .tmj map in the mod. With one, nothing is generated but the border.",
                              .part = ContentPart::assets}),
            field<&S::draw_tiles>("draw_tiles",
                                  {.help = "Draws an arena with its map's own tiles. A tile then needs no class.",
                                   .part = ContentPart::assets}),
            field<&S::authored_map>("drawing", {.imported = true}),
            field<&S::tile_art>("tile_art", {.imported = true, .part = ContentPart::assets}),
        };
    }
};

} // namespace totality
