/// Defines where a weapon aims, and how one use of it spreads its shots.
#pragma once

#include "schema/field.h"

#include <variant>

namespace totality {

enum class Targeting : std::uint8_t { aimed, ahead, nearest, farthest, strongest, random, weakest, sideways, east };
constexpr auto names_of(Targeting /*tag*/) {
    return names("aimed", "ahead", "nearest", "farthest", "strongest", "random", "weakest", "sideways", "east");
}

constexpr bool picks_enemy(Targeting targeting) {
    return targeting >= Targeting::nearest && targeting <= Targeting::weakest;
}

namespace pattern {

/// Fires one shot, whatever the count.
struct Single {
    static constexpr std::string_view variant_name = "single";
    template <class S> static constexpr auto fields() { return no_fields; }
};

/// One shot always goes straight, so a fan with an even count is offset by half a step to one side.
struct Fan {
    static constexpr std::string_view variant_name = "fan";
    float spread = 30;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::spread>(
            "spread", {.min = 0, .max = 360, .unit = "degrees", .help = "The angle from the first shot to the last."})};
    }
};

struct Burst {
    static constexpr std::string_view variant_name = "burst";
    float gap = 0.18F;
    float spread = 18;
    bool flat = false;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::gap>("gap", {.min = 0,
                                   .max = 5,
                                   .unit = "s",
                                   .help = "The time between shots; less if they would not fit in the cooldown."}),
            field<&S::spread>("spread", {.min = 0,
                                         .max = 170,
                                         .unit = "degrees",
                                         .help = "The width and height of the cone in which shots scatter."}),
            field<&S::flat>("flat", {.help = "Shots scatter only horizontally."}),
        };
    }
};

struct Ring {
    static constexpr std::string_view variant_name = "ring";
    template <class S> static constexpr auto fields() { return no_fields; }
};

} // namespace pattern

using FirePattern = std::variant<pattern::Single, pattern::Fan, pattern::Burst, pattern::Ring>;

/// The angle of one shot out of `count`, in radians to the left of the aim, before random spread.
float shot_angle(const FirePattern& pattern, int shot, int count);

/// Seconds between the shots of one use.
float shot_interval(const FirePattern& pattern, int count, float cooldown);

} // namespace totality
