/// Where and how one copy of a model is drawn.
#pragma once

#include "content/defs/model_file_defs.h"

#include <cmath>

namespace totality {

/// The layout matches the instance attributes in shaders/model.glsl.
struct ModelInstance {
    Vec3 position;
    float clock = 0; ///< in cycles
    Vec2 facing{1, 0};
    float width = 1;
    float height = 1;
    Color tint;
    float tint_amount = 0; ///< below 0, the tint multiplies the model's colours, and may brighten them
    float stride = 1;      ///< scales the swing of animated parts
    float lean = 0;        ///< forward shear per metre of height
    Vec2 screen_shift;

    void multiply_by(Color gain) {
        tint = gain;
        tint_amount = -1;
    }
};

/// A moment in a clip.
struct ClipTime {
    Clip clip = Clip::idle;
    float cycles = 0;

    /// From 0 to 1. A clip that does not loop stays at its end.
    float fraction() const { return loops(clip) ? cycles - std::floor(cycles) : saturate(cycles); }
};

/// What a model from a file is playing.
struct Animation {
    ClipTime main;
    ClipTime other;
    float blend = 0; ///< how much of `other` shows
};

/// A model from a file has a coarse mesh too, for where it is one of many.
enum class Detail : std::uint8_t { full, coarse };

struct AnimatedInstance {
    ModelInstance instance;
    Animation animation;
};

} // namespace totality
