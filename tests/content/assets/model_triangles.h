/// Shows an imported model as plain triangles, each with the colour that is drawn at its centre.
#pragma once

#include "content/assets/gltf.h"
#include "content/assets/model_fit.h"

#include <cmath>

namespace totality {

struct ModelTriangle {
    std::array<Vec3, 3> corners;
    Color color;
    float glow = 0;
};

inline Pixel pixel_at(const ModelTexture& texture, Vec2 uv) {
    const auto along = [](float at, int side, TextureWrap wrap) {
        const float fraction = wrap == TextureWrap::clamp    ? saturate(at)
                               : wrap == TextureWrap::mirror ? std::abs(std::remainder(at, 2.0F))
                                                             : at - std::floor(at);
        return std::min(static_cast<int>(fraction * static_cast<float>(side)), side - 1);
    };
    return texture.image.at(along(uv.x, texture.image.width, texture.wrap[0]),
                            along(uv.y, texture.image.height, texture.wrap[1]));
}

/// A triangle that is cut out at its centre is left out.
inline std::vector<ModelTriangle> triangles_of(const ImportedModel& model, std::size_t frame = 0,
                                               const Affine& fit = {}) {
    std::vector<ModelTriangle> triangles;
    for (const auto& [material, indices, coarse] : model.surfaces) {
        for (std::size_t i = 0; i < indices.size(); i += 3) {
            ModelTriangle triangle{.color = {0, 0, 0}};
            Vec2 uv;
            for (std::size_t corner = 0; corner < 3; ++corner) {
                const ImportedVertex& vertex = model.vertices[indices[i + corner]];
                triangle.corners[corner] = fit(model.position_of(vertex, frame));
                triangle.color = triangle.color + vertex.color * (1.0F / 3);
                triangle.glow = vertex.glow;
                uv += vertex.uv / 3;
            }
            const Pixel pixel =
                material.texture ? pixel_at(model.textures[*material.texture], uv) : Pixel{255, 255, 255, 255};
            if (static_cast<float>(pixel[3]) / 255 < material.alpha_cutoff) continue;
            const Color emission = material.emission;
            triangle.color = triangle.color * rgb((pixel[0] * 256U + pixel[1]) * 256U + pixel[2]) + emission;
            triangle.glow = std::max(triangle.glow, std::pow(std::max({emission.r, emission.g, emission.b}), 2.2F));
            triangles.push_back(triangle);
        }
    }
    return triangles;
}

inline std::vector<ModelTriangle> read_triangles(const Asset& asset) {
    return triangles_of(read_gltf(asset, {}));
}

inline std::vector<ModelTriangle> fitted_triangles(const ImportedModel& model, const ModelDef& def) {
    return triangles_of(model, 0, fit_model(def, model.bounds(0)));
}

} // namespace totality
