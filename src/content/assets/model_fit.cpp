#include "content/assets/model_fit.h"

#include "core/trig.h"

#include <algorithm>

namespace totality {

bool is_flat(float width, float height) {
    return height <= std::max(1e-4F * width, 1e-20F);
}

bool is_implausible(float width, float height) {
    return !is_flat(width, height) && (height > 50 || std::max(width, height) < 0.02F);
}

float width_of(const ModelBounds& bounds) {
    return std::max(bounds.high.x - bounds.low.x, bounds.high.y - bounds.low.y);
}

Affine fit_model(const ModelDef& def, const ModelBounds& standing) {
    const auto [low, high] = standing;
    const float width = width_of(standing);
    const float own_height = high.z - low.z;
    const float height = def.height > 0                                              ? def.height * def.scale
                         : is_implausible(width * def.scale, own_height * def.scale) ? fallback_model_height
                                                                                     : 0;
    const float scale = height > 0 && !is_flat(width, own_height) ? height / own_height : def.scale;
    // A model that was exported from among others in a scene is far from its origin.
    const Vec2 middle = (low.xy() + high.xy()) / 2;
    const Vec3 feet = height > 0 ? with_height(length(middle) > 2 * width ? middle : Vec2{}, low.z) : Vec3{};
    const Vec2 ahead = (def.turn == 0 ? Vec2{1, 0} : unit_vector(radians(def.turn))) * scale;
    return Affine{.translation = -feet}.then({{with_height(ahead, 0), with_height(left_of(ahead), 0), {0, 0, scale}}});
}

} // namespace totality
