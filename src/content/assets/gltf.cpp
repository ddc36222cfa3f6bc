#include "content/assets/gltf.h"

#include "content/assets/markup.h"
#include "schema/toml.h"

#include <fmt/format.h>
#include <stb/stb_image.h>
#include <tiny_gltf.h>

#include <bit>
#include <cstring>

namespace totality {
namespace {

constexpr int widest_texture = 4096;
constexpr std::size_t most_texels = std::size_t{2} * widest_texture * widest_texture;

/// Three axes, and a shift.
struct Placing {
    std::array<Vec3, 3> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    Vec3 shift;

    Vec3 turned(Vec3 v) const { return axes[0] * v.x + axes[1] * v.y + axes[2] * v.z; }
    Vec3 operator()(Vec3 point) const { return turned(point) + shift; }
    Placing within(const Placing& outer) const {
        return {{outer.turned(axes[0]), outer.turned(axes[1]), outer.turned(axes[2])}, outer(shift)};
    }
};

/// A file's models stand along +y and face +z.
constexpr Placing stood_up{{{{0, 1, 0}, {0, 0, 1}, {1, 0, 0}}}};

Vec3 three_of(const std::vector<double>& numbers, std::size_t first, Vec3 otherwise) {
    const auto at = [&](std::size_t i) { return static_cast<float>(std::clamp(numbers[first + i], -1e30, 1e30)); };
    return numbers.size() < first + 3 ? otherwise : Vec3{at(0), at(1), at(2)};
}

Placing placing_of(const tinygltf::Node& node) {
    if (node.matrix.size() == 16)
        return {{three_of(node.matrix, 0, {}), three_of(node.matrix, 4, {}), three_of(node.matrix, 8, {})},
                three_of(node.matrix, 12, {})};
    const Vec3 axis = three_of(node.rotation, 0, {});
    const float w = three_of(node.rotation, 1, {0, 0, 1}).z;
    const auto rotated = [&](Vec3 v) { return v + cross(axis, cross(axis, v) + v * w) * 2; };
    const Vec3 scale = three_of(node.scale, 0, {1, 1, 1});
    return {{rotated({scale.x, 0, 0}), rotated({0, scale.y, 0}), rotated({0, 0, scale.z})},
            three_of(node.translation, 0, {})};
}

Vec3 tinted_by(Vec3 a, Vec3 b) {
    return {a.x * b.x, a.y * b.y, a.z * b.z};
}

/// From linear light.
Color as_shown(Vec3 light) {
    const auto channel = [](float linear) { return linear > 0 ? std::min(std::pow(linear, 1 / 2.2F), 1.0F) : 0; };
    return {channel(light.x), channel(light.y), channel(light.z)};
}

struct Picture {
    int width = 0;
    int height = 0;
    std::shared_ptr<stbi_uc> texels;

    /// In linear light. It repeats.
    Vec3 at(Vec2 place) const {
        const auto wrapped = [](float share, int side) {
            return std::isfinite(share)
                       ? std::min(static_cast<int>((share - std::floor(share)) * static_cast<float>(side)), side - 1)
                       : 0;
        };
        const stbi_uc* texel = texels.get() + 3 * (wrapped(place.y, height) * width + wrapped(place.x, width));
        const auto channel = [&](int i) { return std::pow(static_cast<float>(texel[i]) / 255, 2.2F); };
        return {channel(0), channel(1), channel(2)};
    }
};

class GltfReader {
public:
    explicit GltfReader(const Asset& asset) : asset_(asset) {}

    std::vector<Facet> read() {
        parse(asset_.bytes());
        for (const std::string& extension : model_.extensionsRequired)
            if (!extension.starts_with("KHR_materials_") && extension != "KHR_lights_punctual")
                asset_.refuse(fmt::format("needs the extension {}, which is not supported; export it without that",
                                          quote(extension)));
        for (const int node : one_of(model_.scenes, std::max(model_.defaultScene, 0), "scene").nodes)
            add_node(node, stood_up, 0);
        if (facets_.empty()) asset_.refuse("has no triangles in its scene; export it with its mesh selected");
        return std::move(facets_);
    }

private:
    template <class T> const T& one_of(const std::vector<T>& list, int index, std::string_view what) const {
        if (static_cast<std::size_t>(index) >= list.size())
            asset_.refuse(fmt::format("has no {} {}; export it again", what, index));
        return list[index];
    }

    void parse(const std::string& bytes) {
        constexpr std::size_t header = 20;
        const bool binary = bytes.starts_with("glTF") && bytes.size() > header;
        if (!binary && bytes.find_first_not_of(" \t\r\n\xEF\xBB\xBF") != bytes.find('{'))
            asset_.refuse("is not glTF 2.0; export it as .glb or .gltf");
        auto length = static_cast<std::uint32_t>(bytes.size());
        if (binary) std::memcpy(&length, &bytes[12], sizeof length);
        pugi::xml_document bounded; // the library itself sets no limit on depth or size
        read_json(std::string_view{bytes}.substr(binary ? header : 0, length), bounded, asset_, 500000);

        tinygltf::TinyGLTF loader;
        loader.SetFsCallbacks(
            {[](const std::string&, void*) { return true; }, [](const std::string& name, void*) { return name; },
             [](std::vector<unsigned char>* into, std::string*, const std::string& name, void* reader) {
                 const std::string read = static_cast<GltfReader*>(reader)->asset_.beside(name).bytes();
                 into->assign(read.begin(), read.end());
                 return true;
             },
             nullptr, this});
        // Pictures are decoded only when they are used.
        loader.SetImageLoader(
            [](tinygltf::Image* image, int, std::string*, std::string*, int, int, const unsigned char* data, int size,
               void*) {
                if (image->bufferView < 0) image->image.assign(data, data + size);
                return true;
            },
            nullptr);
        std::string error;
        std::string warning;
        const auto size = static_cast<unsigned>(bytes.size());
        if (!(binary ? loader.LoadBinaryFromMemory(&model_, &error, &warning,
                                                   reinterpret_cast<const unsigned char*>(bytes.data()), size)
                     : loader.LoadASCIIFromString(&model_, &error, &warning, bytes.data(), size, "")))
            asset_.refuse(
                fmt::format("is not sound glTF 2.0; export it again ({})", quote(error.substr(0, error.find('\n')))));
    }

    std::span<const unsigned char> bytes_in(int index) const {
        const tinygltf::BufferView& view = one_of(model_.bufferViews, index, "buffer view");
        const std::span data{one_of(model_.buffers, view.buffer, "buffer").data};
        if (view.byteOffset > data.size() || view.byteLength > data.size() - view.byteOffset)
            asset_.refuse(fmt::format("has a buffer view, {}, that runs past its buffer; export it again", index));
        return data.subspan(view.byteOffset, view.byteLength);
    }

    /// The first three numbers of one element. Whole numbers are exact as far as any model may count.
    Vec3 element(int index, std::size_t place) const {
        const tinygltf::Accessor& accessor = one_of(model_.accessors, index, "accessor");
        if (accessor.sparse.isSparse)
            asset_.refuse("has a sparse accessor, which is not supported; export it without those");
        const std::span bytes = bytes_in(accessor.bufferView);
        const std::size_t width = std::max(tinygltf::GetComponentSizeInBytes(accessor.componentType), 1);
        const std::size_t count = std::max(tinygltf::GetNumComponentsInType(accessor.type), 1);
        const std::size_t stride = std::max(model_.bufferViews[accessor.bufferView].byteStride, width * count);
        if (place >= accessor.count || place > bytes.size() || accessor.byteOffset > bytes.size() ||
            accessor.byteOffset + place * stride + width * count > bytes.size())
            asset_.refuse(fmt::format("has an accessor, {}, with too few elements; export it again", index));
        std::array<float, 3> numbers{};
        for (std::size_t i = 0; i < std::min(count, numbers.size()); ++i) {
            std::uint32_t bits = 0;
            std::memcpy(&bits, &bytes[accessor.byteOffset + place * stride + i * width], std::min(width, sizeof bits));
            numbers[i] = accessor.componentType == TINYGLTF_COMPONENT_TYPE_FLOAT
                             ? std::bit_cast<float>(bits)
                             : static_cast<float>(bits) / (!accessor.normalized ? 1.0F
                                                           : width == 1         ? 255.0F
                                                                                : 65535.0F);
        }
        return {numbers[0], numbers[1], numbers[2]};
    }

    const Picture& picture_of(int texture) {
        const int index = one_of(model_.textures, texture, "texture").source;
        const tinygltf::Image& image = one_of(model_.images, index, "image");
        Picture& picture = pictures_[index];
        if (picture.texels) return picture;
        const std::span bytes = image.bufferView < 0 ? std::span{image.image} : bytes_in(image.bufferView);
        const auto size = static_cast<int>(bytes.size());
        int channels = 0;
        const bool known = size > 4 && (bytes[1] == 'P' || bytes[1] == 0xD8) &&
                           stbi_info_from_memory(bytes.data(), size, &picture.width, &picture.height, &channels) != 0;
        texels_ += static_cast<std::size_t>(picture.width) * picture.height;
        if (texels_ > most_texels)
            asset_.refuse(fmt::format(
                "has textures larger than two of {0} by {0} together; shrink them, as a triangle takes only one colour",
                widest_texture));
        if (known)
            picture.texels = {stbi_load_from_memory(bytes.data(), size, &picture.width, &picture.height, &channels, 3),
                              stbi_image_free};
        if (!picture.texels)
            asset_.refuse(fmt::format("has an image, {}, that is not a sound PNG or JPEG; export it as one", index));
        return picture;
    }

    void add_triangle(const tinygltf::Primitive& primitive, std::array<std::size_t, 3> vertices,
                      const Placing& placing) {
        const tinygltf::Material& material =
            primitive.material < 0 ? plain_ : one_of(model_.materials, primitive.material, "material");
        const auto mean_of = [&](const std::string& attribute, Vec3 otherwise) {
            const auto found = primitive.attributes.find(attribute);
            return found == primitive.attributes.end()
                       ? otherwise
                       : (element(found->second, vertices[0]) + element(found->second, vertices[1]) +
                          element(found->second, vertices[2])) /
                             3;
        };
        Vec3 light = tinted_by(three_of(material.pbrMetallicRoughness.baseColorFactor, 0, {1, 1, 1}),
                               mean_of("COLOR_0", {1, 1, 1}));
        if (const tinygltf::TextureInfo& texture = material.pbrMetallicRoughness.baseColorTexture; texture.index >= 0)
            light = tinted_by(
                light, picture_of(texture.index).at(mean_of(fmt::format("TEXCOORD_{}", texture.texCoord), {}).xy()));
        Vec3 shine = three_of(material.emissiveFactor, 0, {});
        if (const tinygltf::TextureInfo& texture = material.emissiveTexture; texture.index >= 0)
            shine = tinted_by(
                shine, picture_of(texture.index).at(mean_of(fmt::format("TEXCOORD_{}", texture.texCoord), {}).xy()));

        Facet facet{.color = as_shown(light + shine), .glow = saturate(std::max({shine.x, shine.y, shine.z}))};
        for (std::size_t i = 0; i < 3; ++i) {
            facet.corners[i] = placing(element(primitive.attributes.at("POSITION"), vertices[i]));
            if (const float reach = length(facet.corners[i]); std::isnan(reach) || reach > farthest_corner)
                asset_.refuse(
                    fmt::format("has a corner more than {} m from its origin; export it in metres", farthest_corner));
        }
        if (dot(cross(placing.axes[0], placing.axes[1]), placing.axes[2]) < 0)
            std::swap(facet.corners[1], facet.corners[2]);
        facets_.push_back(facet);
        std::swap(facet.corners[1], facet.corners[2]);
        if (material.doubleSided) facets_.push_back(facet);
    }

    void add_primitive(const tinygltf::Primitive& primitive, const Placing& placing) {
        const auto positions = primitive.attributes.find("POSITION");
        if (positions == primitive.attributes.end()) return;
        if (primitive.mode != TINYGLTF_MODE_TRIANGLES)
            asset_.refuse("has points, lines, strips or fans, which are not supported; export only triangles");
        const std::size_t triangles =
            one_of(model_.accessors, primitive.indices < 0 ? positions->second : primitive.indices, "accessor").count /
            3;
        triangles_ += triangles;
        if (triangles_ > most_facets / 2)
            asset_.refuse(fmt::format(
                "has more than {} triangles; simplify it. The game's own models have a few hundred", most_facets / 2));
        const auto vertex = [&](std::size_t place) {
            const float listed =
                primitive.indices < 0 ? static_cast<float>(place) : element(primitive.indices, place).x;
            return listed >= 0 && listed < 1e9F ? static_cast<std::size_t>(listed) : largest_asset;
        };
        for (std::size_t i = 0; i < 3 * triangles; i += 3)
            add_triangle(primitive, {vertex(i), vertex(i + 1), vertex(i + 2)}, placing);
    }

    void add_node(int index, const Placing& outer, int depth) {
        const tinygltf::Node& node = one_of(model_.nodes, index, "node");
        const std::span primitives = node.mesh < 0 ? std::span<const tinygltf::Primitive>{}
                                                   : one_of(model_.meshes, node.mesh, "mesh").primitives;
        visits_ += 1 + primitives.size();
        if (depth > deepest_nesting || visits_ > most_facets)
            asset_.refuse(
                fmt::format("has nodes that lead back to themselves, nest more than {} deep or number more than {}",
                            deepest_nesting, most_facets));
        const Placing placing = placing_of(node).within(outer);
        // A skinned mesh is placed by its bones, and at rest they leave it where it is.
        for (const tinygltf::Primitive& primitive : primitives)
            add_primitive(primitive, node.skin < 0 ? placing : stood_up);
        for (const int child : node.children) add_node(child, placing, depth + 1);
    }

    const Asset& asset_;
    tinygltf::Model model_;
    tinygltf::Material plain_;
    std::map<int, Picture> pictures_;
    std::vector<Facet> facets_;
    std::size_t triangles_ = 0;
    std::size_t texels_ = 0;
    std::size_t visits_ = 0;
};

} // namespace

std::vector<Facet> read_gltf(const Asset& asset) {
    return GltfReader{asset}.read();
}

} // namespace totality
