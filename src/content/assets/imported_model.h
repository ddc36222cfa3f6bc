/// A textured, animated mesh, as imported from a file. Its animations are baked into a pose for each frame.
#pragma once

#include "content/assets/affine.h"
#include "content/assets/image.h"
#include "content/defs/model_file_defs.h"

#include <optional>

namespace totality {

/// A heavier model is simplified to this.
constexpr std::size_t max_model_triangles = 20000;
constexpr std::size_t max_model_bones = 4096;
/// The limit on bones times frames.
constexpr std::size_t max_model_poses = 400000;

struct ImportedVertex {
    Vec3 position;
    Vec3 normal; ///< zero if its triangles are shaded flat
    Color color;
    float opacity = 1;
    float glow = 0;
    Vec2 uv;
    Vec2 emission_uv;
    std::array<std::uint16_t, 4> bones{};
    std::array<float, 4> weights{1, 0, 0, 0};

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::position>("position"),       field<&S::normal>("normal"), field<&S::color>("color"),
            field<&S::opacity>("opacity"),         field<&S::glow>("glow"),     field<&S::uv>("uv"),
            field<&S::emission_uv>("emission_uv"), field<&S::bones>("bones"),   field<&S::weights>("weights")};
    }
};

enum class TextureWrap : std::uint8_t { repeat, clamp, mirror };
constexpr auto names_of(TextureWrap /*tag*/) {
    return names("repeat", "clamp", "mirror");
}

struct ModelTexture {
    Image image;
    std::array<TextureWrap, 2> wrap{};
    bool crisp = false;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::image>("image"), field<&S::wrap>("wrap"), field<&S::crisp>("crisp")};
    }
};

struct SurfaceMaterial {
    std::optional<std::uint16_t> texture;
    std::optional<std::uint16_t> emission_texture;
    Color emission{0, 0, 0};
    float alpha_cutoff = 0; ///< anything less opaque is cut out
    bool double_sided = false;

    bool operator==(const SurfaceMaterial& other) const = default;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::texture>("texture"), field<&S::emission_texture>("emission_texture"),
                          field<&S::emission>("emission"), field<&S::alpha_cutoff>("alpha_cutoff"),
                          field<&S::double_sided>("double_sided")};
    }
};

/// The triangles that share a material, each anticlockwise from outside.
struct Surface {
    SurfaceMaterial material;
    std::vector<std::uint32_t> indices;
    std::vector<std::uint32_t> coarse_indices; ///< for one of a crowd; empty if `indices` will do

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::material>("material"), field<&S::indices>("indices"),
                          field<&S::coarse_indices>("coarse_indices")};
    }
};

/// Its frames are evenly spaced, and include both its start and its end.
struct BakedClip {
    Clip clip = Clip::idle;
    std::string name;
    float seconds = 1;
    std::uint32_t first_frame = 0;
    std::uint32_t frames = 1;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::clip>("clip"), field<&S::name>("name"), field<&S::seconds>("seconds"),
                          field<&S::first_frame>("first_frame"), field<&S::frames>("frames")};
    }
};

struct ModelBounds {
    Vec3 low;
    Vec3 high;
};

struct ImportedModel {
    std::vector<ImportedVertex> vertices;
    std::vector<Surface> surfaces;
    std::vector<ModelTexture> textures;
    std::uint32_t bones = 1;
    /// Each frame's transform for every bone, from a vertex to the game's axes. Frame 0 is the model standing.
    std::vector<Affine> poses{Affine{}};
    std::vector<BakedClip> clips;
    /// What a definition may name.
    std::vector<std::string> clip_names;
    std::vector<std::string> part_names;

    /// The weighted mean of the vertex's bones.
    Affine transform_of(const ImportedVertex& vertex, std::size_t frame) const;
    Vec3 position_of(const ImportedVertex& vertex, std::size_t frame) const {
        return transform_of(vertex, frame)(vertex.position);
    }
    ModelBounds bounds(std::size_t frame) const;
    std::size_t triangle_count() const;
    /// Null if it has no such clip.
    const BakedClip* find(Clip clip) const;
    bool is_valid() const;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::vertices>("vertices"),     field<&S::surfaces>("surfaces"),
                          field<&S::textures>("textures"),     field<&S::bones>("bones"),
                          field<&S::poses>("poses"),           field<&S::clips>("clips"),
                          field<&S::clip_names>("clip_names"), field<&S::part_names>("part_names")};
    }
};

} // namespace totality
