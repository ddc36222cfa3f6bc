/// Turns a model's parts into flat-shaded triangles.
#pragma once

#include "client/render/view_projection.h"
#include "content/defs/model_def.h"

namespace totality {

/// The layout matches the vertex attributes in shaders/model.glsl.
struct MeshVertex {
    Vec3 position;
    float phase = 0;
    Vec3 normal;
    float spin = 0;
    Color color;
    float glow = 0; ///< stored as -1 - glow for a part that takes its player's colour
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
    /// A sprite stands along the screen, and not upright.
    Vec3 middle_seen_from(const ViewProjection& projection) const {
        return is_sprite ? projection.up * middle().z : middle();
    }
    float radius = 0; ///< of a bounding sphere centred on `middle`
    float reach = 0;  ///< the same, in any frame of any clip

    // Of a model from a file
    bool is_from_file = false;
    bool is_sprite = false;
    bool rotates_on_screen = false;
    float cost = 1; ///< of drawing it in a crowd, in meshes that are built from parts
    float clip_speed = 1;
    std::array<float, all_clips.size()> clip_seconds{}; ///< 0 for a clip that it lacks

    float seconds_of(Clip clip) const { return clip_seconds[static_cast<std::size_t>(clip)]; }
    bool has(Clip clip) const { return seconds_of(clip) > 0; }
    /// In cycles a second.
    float rate_of(Clip clip) const { return has(clip) ? clip_speed / seconds_of(clip) : 0; }
    /// The clip that it moves with, when it should walk or run. One with none walks by its `motion`, or a hop.
    Clip gait(Clip wanted) const {
        for (const Clip clip : {wanted, Clip::walk, Clip::run})
            if (has(clip)) return clip;
        return has(Clip::idle) && !is_sprite ? Clip::idle : Clip::walk;
    }
};

/// Builds only the model's parts. `ImportedMesh` and `Sprite` draw what comes from its file.
Mesh build_mesh(const ModelDef& model);

/// The `motion` of a model from a file, as a vertex 1 m up would have it. Its phase is 1 if the swing grows with
/// height.
MeshVertex whole_model_motion(const ModelDef& model);

/// Returns the model that is used when a definition names none.
ModelDef placeholder_model();

} // namespace totality
