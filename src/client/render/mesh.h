/// Turns a model's parts into flat-shaded triangles.
#pragma once

#include "content/defs/model_def.h"

namespace totality {

/// The layout matches the vertex attributes in shaders/model.glsl.
struct MeshVertex {
    Vec3 position;
    float phase = 0;
    Vec3 normal;
    float spin = 0;
    Color color;
    float glow = 0;
    Vec3 pivot;
    float swing = 0;
    Vec3 axis;
    float slides = 0;
};

struct Mesh {
    std::vector<MeshVertex> vertices; ///< three per triangle, anticlockwise from outside
    float tempo = 0;
    float horizontal_radius = 0; ///< measured from the vertical axis
    float bottom = 0;
    float top = 0;

    Vec3 middle() const { return {0, 0, (bottom + top) / 2}; }
    float radius = 0; ///< of a bounding sphere centred on `middle`
};

Mesh build_mesh(const ModelDef& model);

/// Returns the model that is used when a definition names none.
ModelDef placeholder_model();

} // namespace totality
