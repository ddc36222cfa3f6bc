/// Defines how a model uses its file: which clips it plays, what happens to its parts, and how a sprite sheet is cut.
#pragma once

#include "core/color.h"
#include "core/vec.h"
#include "schema/field.h"

#include <string>
#include <vector>

namespace totality {

/// What a character is doing, which selects one of its animations.
enum class Clip : std::uint8_t { idle, walk, run, attack, hurt, death };
constexpr auto names_of(Clip /*tag*/) {
    return names("idle", "walk", "run", "attack", "hurt", "death");
}
inline constexpr std::array all_clips{Clip::idle, Clip::walk, Clip::run, Clip::attack, Clip::hurt, Clip::death};

constexpr bool loops(Clip clip) {
    return clip <= Clip::run;
}

/// In `ClipNames`, switches a clip off.
constexpr std::string_view no_clip = "none";

struct ClipNames {
    std::string idle, walk, run, attack, hurt, death;

    const std::string& of(Clip clip) const {
        return *std::array{&idle, &walk, &run, &attack, &hurt, &death}[static_cast<std::size_t>(clip)];
    }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::idle>("idle", {.help = "Also what a prop, a pickup or a shot plays."}),
                          field<&S::walk>("walk"),
                          field<&S::run>("run", {.help = "Players use it in place of `walk`."}),
                          field<&S::attack>("attack"),
                          field<&S::hurt>("hurt"),
                          field<&S::death>("death")};
    }
};

struct PartAdjustment {
    std::string part;
    Color tint;
    Vec3 turn;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::part>("part", {.help = "The name of a node, a bone, a mesh or a material.", .required = true}),
            field<&S::tint>("tint", {.help = "Multiplies its colours."}),
            field<&S::turn>("turn", {.min = -360,
                                     .max = 360,
                                     .unit = "degrees",
                                     .help = "Turns a node or a bone about its own x, then y, then z."})};
    }
};

enum class SpriteFacing : std::uint8_t { right, left, front, rotates };
constexpr auto names_of(SpriteFacing /*tag*/) {
    return names("right", "left", "front", "rotates");
}

/// The way that a sprite's frames face on the screen.
enum class SpriteDirection : std::uint8_t { any, right, left, up, down };
constexpr auto names_of(SpriteDirection /*tag*/) {
    return names("any", "right", "left", "up", "down");
}

struct SpriteLayout {
    Vec2 frame;
    float gap = 0;
    float margin = 0;
    float fps = 8;
    std::vector<SpriteDirection> rows;
    SpriteFacing faces = SpriteFacing::right;
    float pixels_per_metre = 0;
    bool smooth = false;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::frame>("frame", {.min = 0,
                                       .max = 4096,
                                       .unit = "pixels",
                                       .help = "A frame's width and height. Frames count from 0, along each row. "
                                               "If not given, the picture is one frame."}),
            field<&S::gap>("gap", {.min = 0, .max = 256, .unit = "pixels", .help = "Between frames."}),
            field<&S::margin>("margin", {.min = 0, .max = 256, .unit = "pixels", .help = "Around all the frames."}),
            field<&S::fps>("fps", {.min = 0.1, .max = 60, .help = "Frames a second. Aseprite's files give their own."}),
            field<&S::rows>("rows", {.help = "For a sheet that repeats each clip in the rows below it, the direction "
                                             "that each row faces.",
                                     .max_count = 8}),
            field<&S::faces>("faces", {.help = "It is flipped when it goes the other way. `front` is never flipped, "
                                               "and `rotates` points right and is turned to where it goes."}),
            field<&S::pixels_per_metre>(
                "pixels_per_metre",
                {.min = 0, .max = 4096, .help = "Its scale, if it has no `height`. If 0, that of the rules' theme."}),
            field<&S::smooth>("smooth", {.help = "Blends its pixels, for art that is not pixel art."})};
    }
};

} // namespace totality
