/// Defines how a weapon's shot moves after it is fired. A placed motion goes to its target, or to its full range if the
/// weapon's targeting is `ahead`.
#pragma once

#include "core/tick.h"
#include "schema/field.h"

#include <variant>

namespace totality {

namespace motion {

constexpr FieldMeta pulse_interval_meta{
    .min = 0.05, .max = 10, .unit = "s", .help = "The time between pulses. The first is immediate."};

/// Hits instantly along a ray, up to the range.
struct Hitscan {
    static constexpr std::string_view variant_name = "hitscan";
    template <class S> static constexpr auto fields() { return no_fields; }
};

/// Hits the first enemy along a ray, then jumps to as many others as its pierce allows.
struct Chain {
    static constexpr std::string_view variant_name = "chain";
    float leap = 4;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::leap>(
            "leap", {.min = 0.5, .max = 30, .unit = "m", .help = "The longest jump between two enemies."})};
    }
};

/// Instantly hits everything within the area around its owner.
struct Aura {
    static constexpr std::string_view variant_name = "aura";
    float arc = 360;
    float inner = 0;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::arc>("arc", {.min = 5, .max = 360, .unit = "degrees", .help = "Less than 360 makes it a sweep."}),
            field<&S::inner>(
                "inner", {.min = 0, .max = 0.95, .help = "The inner fraction of the radius in which it hits nothing."}),
        };
    }
};

/// Instantly hits everything in a box that runs from its owner to the range, and is twice the area wide.
struct Box {
    static constexpr std::string_view variant_name = "box";

    template <class S> static constexpr auto fields() { return no_fields; }
};

struct Straight {
    static constexpr std::string_view variant_name = "straight";

    float ricochet = 0;
    float curve = 0;
    float weave = 0;
    float acceleration = 0;
    float growth = 0;
    bool rebounds = false;
    bool wraps = false;
    bool flies_over_obstacles = false;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::ricochet>("ricochet",
                                {.min = 0,
                                 .max = 100,
                                 .unit = "m",
                                 .help = "After it pierces an enemy, it turns to another within this distance."}),
            field<&S::curve>(
                "curve", {.min = -1440, .max = 1440, .unit = "degrees/s", .help = "It turns to the left as it flies."}),
            field<&S::weave>(
                "weave",
                {.min = 0, .max = 90, .unit = "degrees", .help = "How far it swings to each side, twice a second."}),
            field<&S::acceleration>(
                "acceleration", {.min = -200,
                                 .max = 200,
                                 .unit = "m/s²",
                                 .help = "One that slows to a stop comes back, and can hit the same enemies again."}),
            field<&S::growth>("growth", {.min = -20, .max = 20, .unit = "m/s", .help = "How fast its radius grows."}),
            field<&S::rebounds>("rebounds", {.help = "It bounces off the edges of its player's overhead view, at no "
                                                     "cost in `bounce`, and can then hit the same enemies again."}),
            field<&S::wraps>("wraps", {.help = "It leaves that view at one edge, and comes back at the other."}),
            field<&S::flies_over_obstacles>("soars", {.help = "It flies over obstacles."}),
        };
    }
};

/// Turns toward the nearest target.
struct Homing {
    static constexpr std::string_view variant_name = "homing";
    float turn_rate = 360;
    bool flies_over_obstacles = false;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::turn_rate>("turn_rate", {.min = 10, .max = 3600, .unit = "degrees/s"}),
            field<&S::flies_over_obstacles>("soars", {.help = "It flies over obstacles."}),
        };
    }
};

/// Thrown over obstacles, and lands at the range. Hits the enemies that it passes above.
struct Arc {
    static constexpr std::string_view variant_name = "arc";
    float height = 2;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::height>("height", {.min = 0, .max = 20, .unit = "m", .help = "The peak height of the throw."})};
    }
};

/// Flies out to the range and back to its owner, hitting everything in both directions.
struct Boomerang {
    static constexpr std::string_view variant_name = "boomerang";
    template <class S> static constexpr auto fields() { return no_fields; }
};

/// Circles its owner at the range, hitting everything that it touches.
struct Orbit {
    static constexpr std::string_view variant_name = "orbit";
    float rehit = 0.5F;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::rehit>("rehit", {.min = 0.05,
                                       .max = 10,
                                       .unit = "s",
                                       .help = "The delay before a projectile can hit the same enemy again."})};
    }
};

/// A ring that expands to the area's radius, hitting everything once.
struct Wave {
    static constexpr std::string_view variant_name = "wave";
    template <class S> static constexpr auto fields() { return no_fields; }
};

/// A beam from its owner up to the range or a wall, which hits everything in it.
struct Beam {
    static constexpr std::string_view variant_name = "beam";
    float interval = 0.1F;
    float sweep = 0;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::interval>("interval", pulse_interval_meta),
            field<&S::sweep>(
                "sweep",
                {.min = -720, .max = 720, .unit = "degrees/s", .help = "If 0, an aimed beam follows the aim."}),
        };
    }
};

/// Placed: flies over everything, and hits the area where it lands.
struct Lob {
    static constexpr std::string_view variant_name = "lob";
    float height = 3;
    bool falls = false;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::height>("height", {.min = 0, .max = 40, .unit = "m"}),
            field<&S::falls>("falls", {.help = "It falls from the sky instead of leaving the muzzle."}),
        };
    }
};

/// Placed: waits until an enemy comes within reach, then hits the area.
struct Mine {
    static constexpr std::string_view variant_name = "mine";
    float arming = 0.5F;
    float reach = 0.7F;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::arming>("arming", {.min = 0, .max = 10, .unit = "s"}),
            field<&S::reach>(
                "reach", {.min = 0.1, .max = 10, .unit = "m", .help = "A target within this distance detonates it."}),
        };
    }
};

/// Placed: hits the area at a fixed interval.
struct Pool {
    static constexpr std::string_view variant_name = "pool";
    float interval = 0.5F;
    int models = 5;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::interval>("interval", pulse_interval_meta),
            field<&S::models>("models", {.min = 0,
                                         .max = 16,
                                         .help = "How many copies of its model are drawn in it.",
                                         .part = ContentPart::assets}),
        };
    }
};

/// Placed: applies its effects at its own position at a fixed interval, with no target. A cast effect makes it a
/// turret.
struct Sentry {
    static constexpr std::string_view variant_name = "sentry";
    float interval = 0.5F;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::interval>("interval", pulse_interval_meta)};
    }
};

} // namespace motion

using Motion = std::variant<motion::Hitscan, motion::Chain, motion::Aura, motion::Straight, motion::Homing, motion::Arc,
                            motion::Boomerang, motion::Orbit, motion::Wave, motion::Beam, motion::Lob, motion::Mine,
                            motion::Pool, motion::Sentry, motion::Box>;

template <class... Variants> constexpr bool is_any(const Motion& motion) {
    return (std::holds_alternative<Variants>(motion) || ...);
}

constexpr bool is_instant(const Motion& motion) {
    return is_any<motion::Hitscan, motion::Chain, motion::Aura, motion::Box>(motion);
}

constexpr bool is_placed(const Motion& motion) {
    return is_any<motion::Lob, motion::Mine, motion::Pool, motion::Sentry>(motion);
}

/// Whether the motion's reach is set by the area stat instead of the range stat.
constexpr bool is_radial(const Motion& motion) {
    return is_any<motion::Aura, motion::Wave>(motion);
}

/// The minimum radius of an orbit in metres, whatever the range.
constexpr float min_orbit_radius = 0.5F;

} // namespace totality
