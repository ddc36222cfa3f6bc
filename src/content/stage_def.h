/// A stage: its kind, its ground and what stands on it, its light, and its director.
#pragma once

#include "content/director_def.h"
#include "content/loot_def.h"
#include "core/color.h"

#include <variant>

namespace totality {

struct ModelDef;

/// An obstacle that fills a square of tiles.
struct PropDef {
    static constexpr std::string_view kind = "props";

    Id<ModelDef> model;
    int size = 1;
    float height = 2;
    bool breakable = true;
    bool aligned = false;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::model>("model"),
            field<&S::size>("size", {.min = 1, .max = 8, .unit = "m", .help = "The side of its square."}),
            field<&S::height>("height",
                              {.min = 0.1, .max = 30, .unit = "m", .help = "Shots and sight pass above this."}),
            field<&S::breakable>("breakable", {.help = "A trampling enemy shatters it."}),
            field<&S::aligned>("aligned", {.help = "Drawn along its row, not turned at random."}),
        };
    }
};

enum class Layout : std::uint8_t { cluster, row, ring, plot };
constexpr auto names_of(Layout /*tag*/) {
    return names("cluster", "row", "ring", "plot");
}

/// A group of props: a copse, a wall, a stone circle, a graveyard.
struct Feature {
    Layout layout = Layout::cluster;
    std::vector<Id<PropDef>> props;
    int count = 1;
    float weight = 1;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::layout>("layout"),
            field<&S::props>("props", {.help = "Each place takes one of these.", .most = 16, .required = true}),
            field<&S::count>("count", {.min = 1, .max = 64, .help = "Places in the group."}),
            field<&S::weight>("weight", {.min = 0, .max = 1e6}),
        };
    }
};

struct TerrainDef {
    int size = 160;
    float clearing = 6;
    int paths = 3;
    float features_per_hectare = 0;
    std::vector<Id<PropDef>> border;
    std::vector<Feature> features;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::size>("size", {.min = 32, .max = 2048, .unit = "m", .help = "The side of the square arena."}),
            field<&S::clearing>("clearing",
                                {.min = 3, .max = 100, .unit = "m", .help = "Open ground round the start."}),
            field<&S::paths>("paths", {.min = 0, .max = 16, .help = "Worn tracks, on which nothing stands."}),
            field<&S::features_per_hectare>("features_per_hectare", {.min = 0, .max = 500}),
            field<&S::border>("border", {.help = "Props that line the edge.", .most = 16, .filled = true}),
            field<&S::features>("features", {.most = 64}),
        };
    }
};

/// The light at one moment of the eclipse. Moments between are blended.
struct LightKey {
    float at = 0;
    Color sun = rgb(0xFFD9A0);
    Color shade = rgb(0x70789A);
    Color zenith = rgb(0x5B86C4);
    Color horizon = rgb(0xF4D8A8);
    Color fog = rgb(0xB8AC88);
    Color grass = rgb(0x6B7F4E);
    Color patch = rgb(0x8A6A86);
    Color path = rgb(0xA08A66);

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::at>("at",
                          {.min = 0, .max = 1, .help = "The share of the sun that is covered.", .required = true}),
            field<&S::sun>("sun"),
            field<&S::shade>("shade", {.help = "The light where the sun does not reach."}),
            field<&S::zenith>("zenith"),
            field<&S::horizon>("horizon"),
            field<&S::fog>("fog"),
            field<&S::grass>("grass"),
            field<&S::patch>("patch"),
            field<&S::path>("path"),
        };
    }
};

enum class Soil : std::uint8_t { grass, patch, path };
constexpr auto names_of(Soil /*tag*/) {
    return names("grass", "patch", "path");
}

/// Something small that is drawn on the ground and blocks nothing.
struct Decor {
    Id<ModelDef> model;
    Soil on = Soil::grass;
    float density = 0.1F;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::model>("model", {.help = "What is drawn.", .required = true}),
            field<&S::on>("on"),
            field<&S::density>("density", {.min = 0, .max = 1, .unit = "a square metre"}),
        };
    }
};

namespace stage_kind {

/// Hold out until totality, and defeat what it brings.
struct Eclipse {
    static constexpr std::string_view verb = "eclipse";
    float totality = 600;
    Id<EnemyDef> boss;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::totality>("totality", {.min = 1, .max = 360000, .unit = "s", .help = "When the sun is covered."}),
            field<&S::boss>("boss", {.help = "What totality brings.", .required = true}),
        };
    }
};

} // namespace stage_kind

struct StageDef {
    static constexpr std::string_view kind = "stages";

    std::string name;
    float view_radius = 26;
    std::variant<stage_kind::Eclipse> goal;
    TerrainDef terrain;
    std::vector<LightKey> lights{LightKey{}};
    std::vector<Decor> decor;
    ShrinesDef shrines;
    BarrelsDef barrels;
    DirectorDef director;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::name>("name", {.help = "What players call it.", .required = true}),
            field<&S::view_radius>(
                "view_radius", {.min = 8, .max = 200, .unit = "m", .help = "How far a player sees; beyond it is fog."}),
            field<&S::goal>("goal", {.help = "The kind of stage, and how it is won.", .required = true}),
            field<&S::terrain>("terrain"),
            field<&S::lights>("lights", {.help = "In order of `at`.", .most = 16}),
            field<&S::decor>("decor", {.most = 16}),
            field<&S::shrines>("shrines"),
            field<&S::barrels>("barrels"),
            field<&S::director>("director"),
        };
    }
};

} // namespace totality
