/// Defines a stage's lighting and decoration. None of it affects the simulation.
#pragma once

#include "core/color.h"
#include "core/ids.h"
#include "schema/field.h"

namespace totality {

struct ModelDef;

/// A lighting keyframe at one point in the eclipse. Values between keyframes are interpolated.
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
    Color water = rgb(0x3F6A70);

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::at>("at",
                          {.min = 0, .max = 1, .help = "The fraction of the sun that is covered.", .required = true}),
            field<&S::sun>("sun"),
            field<&S::shade>("shade", {.help = "The colour of the light in shadow."}),
            field<&S::zenith>("zenith"),
            field<&S::horizon>("horizon"),
            field<&S::fog>("fog"),
            field<&S::grass>("grass"),
            field<&S::patch>("patch"),
            field<&S::path>("path"),
            field<&S::water>("water"),
        };
    }
};

enum class GroundCover : std::uint8_t { grass, patch, path, water };
constexpr auto names_of(GroundCover /*tag*/) {
    return names("grass", "patch", "path", "water");
}

/// A small decorative model on the ground, with no collision.
struct Decor {
    Id<ModelDef> model;
    GroundCover on = GroundCover::grass;
    float density = 0.1F;
    float from = 0;
    float until = 1;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::model>("model", {.help = "The model to draw.", .required = true}),
            field<&S::on>("on"),
            field<&S::density>("density", {.min = 0, .max = 1, .unit = "a square metre"}),
            field<&S::from>("from",
                            {.min = 0,
                             .max = 1,
                             .help = "It is drawn while the eclipse's progress is between `from` and `until`."}),
            field<&S::until>("until", {.min = 0, .max = 1}),
        };
    }
};

enum class Paving : std::uint8_t { none, paths, everywhere };
constexpr auto names_of(Paving /*tag*/) {
    return names("none", "paths", "everywhere");
}

} // namespace totality
