/// The table of body types, with what the step derives from each.
#pragma once

#include "buffer.h"
#include "geometry.h"

#include <array>

namespace tc {

/// Caps how much harder a heavy body pushes a light one.
constexpr float max_mass_ratio = 2;

/// How long ago a body last steered.
enum class Interval : std::uint8_t { step, near, far };

struct TypeInfo {
    TcBodyType def;               ///< a copy, so that steering reads one place
    std::array<Vec2, 3> max_turn; ///< the cosine and sine of the angle, by `Interval`
    std::uint32_t bodies;
    bool is_large;
};

/// A type's entries in `NeighbourColumns`.
struct FixedShape {
    std::int16_t radius;
    std::int16_t mass; ///< relative to the lightest alive
};

/// What the separation kernel needs of a body itself, in its fixed point.
struct OwnShape {
    std::int16_t inverse_reach_squared; ///< the reach is to a neighbour of the mean size
    std::int16_t inverse_mass;
};

struct BodyTypes {
    Memory& memory;
    Buffer<TcBodyType> defs{memory};
    Buffer<TypeInfo> info{memory};
    Buffer<FixedShape> shapes{memory};
    Buffer<OwnShape> own_shapes{memory};
    Buffer<float> top_speeds{memory}; ///< never 0

    std::size_t size() const { return info.size(); }
    [[nodiscard]] bool reserve(std::size_t count) {
        return defs.reserve(count) && info.reserve(count) && shapes.reserve(count) && own_shapes.reserve(count) &&
               top_speeds.reserve(count);
    }
};

/// Computes `info`, but for its counts, and `top_speeds`.
void derive(BodyTypes& types, const TcSettings& settings);

/// Computes `shapes` and `own_shapes`, which are relative to the small bodies that are alive.
void fit_to_neighbours(BodyTypes& types, float gap);

} // namespace tc
