/// Defines a model: coloured parts animated on a shared clock, or a mesh or a sprite from a file. It faces +x, with +y
/// to its left and its feet at z = 0.
#pragma once

#include "core/color.h"
#include "core/vec.h"
#include "schema/field.h"

#include "content/defs/model_file_defs.h"
#include "schema/asset_data.h"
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
    bool player_color = false;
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
            field<&S::at>("at", {.min = -50,
                                 .max = 50,
                                 .unit = "m",
                                 .help = "The centre of a box or ball, or the base of any other shape."}),
            field<&S::to>("to", {.min = -50,
                                 .max = 50,
                                 .unit = "m",
                                 .help = "If given, the part stretches from `at` to here, and its height is ignored."}),
            field<&S::size>("size", {.min = 0, .max = 50, .unit = "m", .help = "Depth, width and height."}),
            field<&S::turn>("turn",
                            {.min = -360, .max = 360, .unit = "degrees", .help = "Rotation about x, then y, then z."}),
            field<&S::sides>("sides",
                             {.min = 3, .max = 24, .help = "The number of sides around a ball, cone or lathe."}),
            field<&S::taper>(
                "taper",
                {.min = 0, .max = 4, .help = "A cone's top width as a fraction of its base; 1 is a cylinder."}),
            field<&S::bend>("bend",
                            {.min = -10, .max = 10, .unit = "m", .help = "How far the top curves along x and y."}),
            field<&S::rough>(
                "rough",
                {.min = 0, .max = 0.5, .help = "The random displacement of its vertices, as a fraction of its size."}),
            field<&S::profile>(
                "profile", {.min = -2,
                            .max = 2,
                            .help = "A lathe's outline from the bottom up, as [width, height] fractions of its size.",
                            .max_count = 32}),
            field<&S::color>("color"),
            field<&S::glow>("glow", {.min = 0, .max = 1, .help = "How much light it emits."}),
            field<&S::player_color>("player_color", {.help = "On a character in co-op, it takes the player's colour."}),
            field<&S::mirror>("mirror", {.help = "Adds a mirrored copy on the other side."}),
            field<&S::repeat>(
                "repeat",
                {.min = 1, .max = 24, .help = "The number of copies, spaced evenly around the vertical axis."}),
            field<&S::motion>("motion",
                              {.help = "Use swing for legs and flap for wings. With sway, higher points move more."}),
            field<&S::pivot>("pivot", {.min = -50,
                                       .max = 50,
                                       .unit = "m",
                                       .help = "The point that it swings, flaps or spins about; `at` if not set."}),
            field<&S::amount>(
                "amount",
                {.min = -720, .max = 720, .help = "Degrees for swing, flap and spin; centimetres for bob and sway."}),
            field<&S::phase>("phase", {.min = 0, .max = 1, .help = "Its offset in the animation cycle."}),
        };
    }
};

constexpr float default_model_tempo = 1.5F;
/// A longer death is played faster.
constexpr float max_death_seconds = 1.5F;

struct ModelDef {
    static constexpr std::string_view kind = "models";
    static constexpr ContentPart part = ContentPart::assets;

    float tempo = default_model_tempo;
    float scale = 1;
    std::vector<ModelPart> parts;
    std::string file;
    float height = 0;
    PartMotion motion = PartMotion::still;
    float amount = 5;
    float turn = 0;
    Color tint;
    ClipNames clips;
    std::vector<std::string> hide;
    std::vector<PartAdjustment> adjust;
    SpriteLayout sprite;
    AssetData mesh;          ///< an `ImportedModel`
    AssetData sheet;         ///< a `SpriteSheet`
    float death_seconds = 0; ///< 0 if it has no such clip

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::tempo>("tempo",
                             {.min = 0,
                              .max = 20,
                              .unit = "cycles/s",
                              .help = "How fast its parts move. At the default, clips play at their own speed."}),
            field<&S::scale>("scale", {.min = 0.01, .max = 20, .help = "Enlarges the whole model."}),
            field<&S::parts>("parts", {.help = "The solids that it is made of.", .max_count = 128}),
            field<&S::file>(
                "file",
                {.group = "From a file",
                 .help =
                     "A .glb, .gltf or .png file in the mod, or Aseprite's .json. It replaces any inherited parts."}),
            field<&S::height>("height",
                              {.min = 0,
                               .max = 50,
                               .unit = "m",
                               .help = "If set, the file's model stands on the ground, this tall before any `scale`."}),
            field<&S::motion>("motion", {.help = "Moves the file's model as one part, besides any clips."}),
            field<&S::amount>(
                "amount",
                {.min = -720, .max = 720, .help = "The amount of that motion, in the same units as for a part."}),
            field<&S::turn>("turn", {.min = -360,
                                     .max = 360,
                                     .unit = "degrees",
                                     .help = "Turns it to its left, for a file that faces another way."}),
            field<&S::tint>("tint", {.help = "Multiplies the file's colours."}),
            field<&S::clips>(
                "clips",
                {.help =
                     R"(Each is an animation's or a tag's name, frames such as "0-3", or "none". One that is not given is found by its usual names.)"}),
            field<&S::hide>("hide", {.help = "The nodes, meshes and materials to leave out.", .max_count = 256}),
            field<&S::adjust>("adjust", {.help = "Parts to tint or turn.", .max_count = 64}),
            field<&S::sprite>("sprite", {.help = "How a picture is cut into frames, and drawn."}),
            field<&S::mesh>("mesh", {.imported = true}),
            field<&S::sheet>("sheet", {.imported = true}),
            field<&S::death_seconds>("death_seconds", {.min = 0, .max = max_death_seconds, .imported = true}),
        };
    }
};

} // namespace totality
