/// Defines a 3D model as coloured parts animated on a shared clock. It faces +x, with +y to its left and its feet at z
/// = 0.
#pragma once

#include "core/color.h"
#include "core/vec.h"
#include "schema/field.h"

#include <optional>
#include <string>
#include <vector>

namespace totality {

enum class PrimitiveShape : std::uint8_t { box, ball, cone, lathe, blade };
constexpr auto names_of(PrimitiveShape /*tag*/) {
    return names("box", "ball", "cone", "lathe", "blade");
}

enum class PartMotion : std::uint8_t { still, swing, flap, bob, spin, sway };
constexpr auto names_of(PartMotion /*tag*/) {
    return names("still", "swing", "flap", "bob", "spin", "sway");
}

struct ModelPart {
    PrimitiveShape shape = PrimitiveShape::box;
    Vec3 at;
    std::optional<Vec3> to;
    Vec3 size{1, 1, 1};
    Vec3 turn;
    int sides = 6;
    float taper = 0;
    Vec2 bend;
    float rough = 0;
    std::vector<Vec2> profile;
    Color color;
    float glow = 0;
    bool mirror = false;
    int repeat = 1;
    PartMotion motion = PartMotion::still;
    std::optional<Vec3> pivot;
    float amount = 20;
    float phase = 0;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::shape>("shape",
                             {.help = "A blade is one flat triangle, seen from both sides.", .required = true}),
            field<&S::at>(
                "at",
                {.min = -50, .max = 50, .unit = "m", .help = "The middle of a box or ball; the base of the rest."}),
            field<&S::to>("to", {.min = -50,
                                 .max = 50,
                                 .unit = "m",
                                 .help = "If given, the part stretches from `at` to here, and its height is ignored."}),
            field<&S::size>("size", {.min = 0, .max = 50, .unit = "m", .help = "Depth, width and height."}),
            field<&S::turn>("turn", {.min = -360, .max = 360, .unit = "degrees", .help = "About x, then y, then z."}),
            field<&S::sides>("sides", {.min = 3, .max = 24, .help = "Round a ball, cone or lathe."}),
            field<&S::taper>("taper",
                             {.min = 0, .max = 4, .help = "A cone's top as a share of its base; 1 is a column."}),
            field<&S::bend>("bend",
                            {.min = -10, .max = 10, .unit = "m", .help = "How far the top curves along x and y."}),
            field<&S::rough>("rough", {.min = 0, .max = 0.5, .help = "How far corners stray, as a share of the size."}),
            field<&S::profile>("profile",
                               {.min = -2,
                                .max = 2,
                                .help = "A lathe's outline, as [width, height] shares of its size, from the bottom.",
                                .max_count = 32}),
            field<&S::color>("color"),
            field<&S::glow>("glow", {.min = 0, .max = 1, .help = "How much it shines by itself."}),
            field<&S::mirror>("mirror", {.help = "Adds its reflection on the other side."}),
            field<&S::repeat>("repeat", {.min = 1, .max = 24, .help = "Copies, spaced evenly round the upright axis."}),
            field<&S::motion>("motion",
                              {.help = "Legs swing, wings flap, and what sways moves more the higher it is."}),
            field<&S::pivot>("pivot", {.min = -50,
                                       .max = 50,
                                       .unit = "m",
                                       .help = "What it swings, flaps or spins about; `at` if not given."}),
            field<&S::amount>(
                "amount",
                {.min = -720, .max = 720, .help = "Degrees for swing, flap and spin; centimetres for bob and sway."}),
            field<&S::phase>("phase", {.min = 0, .max = 1, .help = "Its place in the cycle."}),
        };
    }
};

constexpr std::size_t max_model_triangles = 40000;
constexpr float max_vertex_coordinate = 1000;

/// One triangle imported from a glTF file.
struct ModelTriangle {
    std::array<Vec3, 3> corners; ///< anticlockwise when seen from outside
    Color color;
    float glow = 0;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::corners>("corners", {.min = -max_vertex_coordinate, .max = max_vertex_coordinate}),
                          field<&S::color>("color"), field<&S::glow>("glow", {.min = 0, .max = 1})};
    }
};

struct ModelDef {
    static constexpr std::string_view kind = "models";

    float tempo = 1.5F;
    float scale = 1;
    std::vector<ModelPart> parts;
    std::string file;
    float height = 0;
    PartMotion motion = PartMotion::still;
    float amount = 5;
    std::vector<ModelTriangle> triangles;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::tempo>("tempo", {.min = 0, .max = 20, .unit = "cycles/s", .help = "How fast its parts move."}),
            field<&S::scale>("scale", {.min = 0.01, .max = 20, .help = "Enlarges the whole model."}),
            field<&S::parts>("parts", {.help = "The solids that it is made of.", .max_count = 128}),
            field<&S::file>(
                "file",
                {.group = "From a file",
                 .help = "A .glb or .gltf file in the mod. It takes the place of any parts that are inherited."}),
            field<&S::height>("height",
                              {.min = 0,
                               .max = 50,
                               .unit = "m",
                               .help = "If given, the file's model is stood on the ground and made this tall."}),
            field<&S::motion>("motion",
                              {.help = "Of the file's model, as one part. Its own animations are not played."}),
            field<&S::amount>("amount", {.min = -720, .max = 720, .help = "Of that motion, as for a part."}),
            field<&S::triangles>("facets", {.max_count = max_model_triangles, .imported = true}),
        };
    }
};

} // namespace totality
