/// An affine transform: three basis vectors and a translation.
#pragma once

#include "core/vec.h"
#include "schema/field.h"

namespace totality {

struct Affine {
    std::array<Vec3, 3> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    Vec3 translation;

    Vec3 apply_to_vector(Vec3 v) const { return axes[0] * v.x + axes[1] * v.y + axes[2] * v.z; }
    Vec3 operator()(Vec3 point) const { return apply_to_vector(point) + translation; }
    bool mirrors() const { return dot(cross(axes[0], axes[1]), axes[2]) < 0; }

    /// The result is not of unit length.
    Vec3 apply_to_normal(Vec3 n) const {
        return (cross(axes[1], axes[2]) * n.x + cross(axes[2], axes[0]) * n.y + cross(axes[0], axes[1]) * n.z) *
               (mirrors() ? -1.0F : 1.0F);
    }

    /// This transform, followed by `outer`.
    Affine then(const Affine& outer) const {
        return {{outer.apply_to_vector(axes[0]), outer.apply_to_vector(axes[1]), outer.apply_to_vector(axes[2])},
                outer(translation)};
    }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::axes>("axes"), field<&S::translation>("translation")};
    }
};

} // namespace totality
