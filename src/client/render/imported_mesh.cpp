#include "client/render/imported_mesh.h"

#include "content/assets/model_fit.h"

namespace totality {
namespace {

/// As in shaders/imported_model.glsl. A pose is three texels.
constexpr int poses_in_row = 512;

/// In software, so many textured and skinned triangles cost as much as one of the meshes that are built from parts.
constexpr float triangles_per_mesh_cost = 130;

/// The layout matches the vertex attributes in shaders/imported_model.glsl.
struct SkinnedVertex {
    Vec3 position;
    float glow;
    Vec3 normal;
    float unused;
    Color color;
    float opacity;
    Vec2 uv;
    Vec2 emission_uv;
    std::array<float, 4> bones;
    std::array<float, 4> weights;
};

SkinnedVertex skinned_vertex(const ImportedVertex& vertex) {
    std::array<float, 4> bones{};
    std::ranges::copy(vertex.bones, bones.begin());
    return {vertex.position, vertex.glow, vertex.normal,      0,     vertex.color,
            vertex.opacity,  vertex.uv,   vertex.emission_uv, bones, vertex.weights};
}

gl::Texture pose_texture(ImportedModel& model, const ModelDef& def) {
    const Affine fit = fit_model(def, model.bounds(0));
    std::vector<gl::FloatTexel> texels;
    for (Affine& pose : model.poses) {
        pose = pose.then(fit);
        const auto& [x, y, z] = pose.axes;
        texels.insert(texels.end(), {{x.x, y.x, z.x, pose.translation.x},
                                     {x.y, y.y, z.y, pose.translation.y},
                                     {x.z, y.z, z.z, pose.translation.z}});
    }
    const Size size{3 * poses_in_row, static_cast<int>(model.poses.size()) / poses_in_row + 1};
    texels.resize(static_cast<std::size_t>(size.width) * size.height);
    return gl::Texture{size, texels};
}

void extend_bounds(Mesh& mesh, const ImportedModel& model) {
    constexpr float max_size = 1000;
    const auto is_usable = [](Vec3 point) { return length(point) < max_size; };
    for (const ImportedVertex& vertex : model.vertices) {
        const Vec3 point = model.position_of(vertex, 0);
        if (!is_usable(point)) continue;
        mesh.horizontal_radius = std::max(mesh.horizontal_radius, length(point.xy()));
        mesh.bottom = std::min(mesh.bottom, point.z);
        mesh.top = std::max(mesh.top, point.z);
    }
    const auto radius_at = [&](std::size_t frame) {
        float radius = 0;
        for (const ImportedVertex& vertex : model.vertices)
            if (const Vec3 point = model.position_of(vertex, frame); is_usable(point))
                radius = std::max(radius, distance(point, mesh.middle()));
        return radius;
    };
    for (const MeshVertex& vertex : mesh.vertices)
        mesh.radius = std::max(mesh.radius, distance(vertex.position, mesh.middle()));
    mesh.radius = std::max(mesh.radius, radius_at(0));
    mesh.reach = mesh.radius;
    constexpr std::uint32_t samples = 6;
    for (const BakedClip& clip : model.clips) {
        mesh.clip_seconds[static_cast<std::size_t>(clip.clip)] = clip.seconds;
        for (std::uint32_t i = 1; i <= samples; ++i)
            mesh.reach = std::max(mesh.reach, radius_at(clip.first_frame + (clip.frames - 1) * i / samples));
    }
}

gl::Wrap wrap_of(TextureWrap wrap) {
    return std::array{gl::Wrap::repeat, gl::Wrap::clamp, gl::Wrap::mirror}[static_cast<std::size_t>(wrap)];
}

} // namespace

ImportedMesh::ImportedMesh(ImportedModel model, const ModelDef& def, Mesh& mesh)
    : geometry_(sizeof(SkinnedVertex), sizeof(Instance)), poses_(pose_texture(model, def)), clips_(model.clips),
      bones_(static_cast<float>(model.bones)), motion_(whole_model_motion(def)), tint_(def.tint) {
    extend_bounds(mesh, model);
    upload_surfaces(model);
    std::size_t coarse_indices = 0;
    for (const Batch& batch : batches_) coarse_indices += batch.indices[1].count;
    mesh.cost = std::max(static_cast<float>(coarse_indices) / 3 / triangles_per_mesh_cost, 1.0F);
    for (const auto& [image, wrap, crisp] : model.textures) {
        const gl::Texture& texture = textures_.emplace_back(Size{image.width, image.height},
                                                            crisp ? gl::Sampling::nearest : gl::Sampling::mipmapped);
        texture.fill(image.pixels());
        texture.set_wrap(wrap_of(wrap[0]), wrap_of(wrap[1]));
        if (!crisp) texture.build_mipmaps();
    }
}

void ImportedMesh::upload_surfaces(ImportedModel& model) {
    std::vector<SkinnedVertex> vertices(model.vertices.size());
    std::ranges::transform(model.vertices, vertices.begin(), skinned_vertex);
    std::vector<std::uint32_t> all;
    const auto append = [&](const std::vector<std::uint32_t>& indices) {
        const IndexRange range{all.size(), indices.size()};
        for (std::size_t i = 0; i < indices.size(); ++i) {
            all.push_back(indices[i]);
            if (vertices[indices[i]].normal != Vec3{}) continue;
            // A vertex with no normal gets a copy for each triangle, with that triangle's.
            const auto corner = [&](std::size_t number) { return vertices[indices[i - i % 3 + number]].position; };
            const auto direction = [](Vec3 v) { return v / std::max(length(v), 1e-30F); };
            SkinnedVertex copy = vertices[indices[i]];
            copy.normal = direction(cross(direction(corner(1) - corner(0)), direction(corner(2) - corner(0))));
            if (model.transform_of(model.vertices[indices[i]], 0).mirrors()) copy.normal = -copy.normal;
            all.back() = static_cast<std::uint32_t>(vertices.size());
            vertices.push_back(copy);
        }
        return range;
    };
    for (const Surface& surface : model.surfaces) {
        const IndexRange full = append(surface.indices);
        batches_.push_back(
            {surface.material, {full, surface.coarse_indices.empty() ? full : append(surface.coarse_indices)}});
    }
    geometry_.set_vertices<SkinnedVertex>(vertices);
    geometry_.set_indices(all);
}

float ImportedMesh::frame_at(ClipTime time) const {
    const auto clip = std::ranges::find(clips_, time.clip, &BakedClip::clip);
    return clip == clips_.end()
               ? 0
               : static_cast<float>(clip->first_frame) + time.fraction() * static_cast<float>(clip->frames - 1);
}

void ImportedMesh::add(const AnimatedInstance& instance, Detail detail) {
    const auto& [main, other, blend] = instance.animation;
    // The shader mixes two frames: of two clips, or else those either side of the moment.
    const float frame = frame_at(main);
    const Vec2 frames =
        blend > 0 ? Vec2{std::round(frame), std::round(frame_at(other))} : Vec2{std::floor(frame), std::ceil(frame)};
    queued_[static_cast<std::size_t>(detail)].push_back(
        {instance.instance, frames * bones_, blend > 0 ? blend : frame - frames.x});
}

void ImportedMesh::draw(const gl::Program& program) const {
    program.set("axis", motion_.axis, motion_.slides);
    program.set("whole_motion", Vec3{motion_.swing, motion_.spin, motion_.phase});
    program.set("model_tint", tint_);
    poses_.bind(2);
    for (std::size_t detail = 0; detail < queued_.size(); ++detail) {
        if (queued_[detail].empty()) continue;
        geometry_.set_instances<Instance>(queued_[detail]);
        for (const auto& [material, indices] : batches_) {
            // An absent texture is not sampled, but its unit still needs something bound.
            (material.emission_texture ? textures_[*material.emission_texture] : poses_).bind(1);
            (material.texture ? textures_[*material.texture] : poses_).bind(0);
            program.set("emission", material.emission, material.emission_texture ? 1 : 0);
            program.set("surface", Vec2{material.texture ? 1.0F : 0.0F, material.alpha_cutoff});
            const gl::BothFaces both_faces{material.double_sided};
            geometry_.draw_indexed(indices[detail].first, indices[detail].count, queued_[detail].size());
        }
    }
}

void ImportedMesh::clear() {
    for (std::vector<Instance>& queue : queued_) queue.clear();
}

} // namespace totality
