/// Builds small glTF files, a feature at a time.
#pragma once

#include "content/assets/asset_files.h"
#include "content/assets/model_triangles.h"

#include <gtest/gtest.h>

namespace totality {

/// Builds a .glb file. Its first accessor holds the positions `corners`, and its texture 0 has four texels: red and
/// green, above blue and transparent.
struct TestModel {
    explicit TestModel(const std::string& corners = one_triangle()) { add(corners, "VEC3", corners.size() / 12); }

    /// Returns the accessor's index.
    std::string add(std::string bytes, const std::string& type, std::size_t count, const std::string& more = "5126") {
        bytes.resize((bytes.size() + 3) / 4 * 4);
        std::string number = std::to_string(added++);
        const std::string comma = views.empty() ? "" : ", ";
        views += comma + R"({"buffer": 0, "byteOffset": )" + std::to_string(data.size()) + R"(, "byteLength": )" +
                 std::to_string(bytes.size()) + "}";
        accessors += comma + R"({"bufferView": )" + number + R"(, "type": ")" + type + R"(", "count": )" +
                     std::to_string(count) + R"(, "componentType": )" + more + "}";
        data += bytes;
        return number;
    }

    TestModel& with(const std::string& attribute, const std::string& accessor) {
        attributes += ", \"" + attribute + "\": " + accessor;
        return *this;
    }

    TestModel& with_uv(float u, float v, const std::string& attribute = "TEXCOORD_0") {
        return with(attribute, add(bytes_of({u, v, u, v, u, v}), "VEC2", 3));
    }

    std::string glb() const {
        return glb_of(R"("nodes": [{"mesh": 0)" + node + R"(}, {}], "meshes": [{"primitives": [{"material": 0)" +
                          primitive + R"(, "attributes": {)" + attributes + "}}]" + mesh + R"(}], "materials": [{)" +
                          material + R"(}], "accessors": [)" + accessors + R"(], "bufferViews": [)" + views +
                          R"(], "textures": [)" + textures + R"(], "images": [{"uri": ")" + image + "\"}]" + root,
                      data);
    }

    std::vector<ModelTriangle> triangles() const { return read_from(glb(), read_triangles); }
    ImportedModel imported(const ModelDef& def = {}) const {
        return read_from(glb(), [&](const Asset& asset) { return read_gltf(asset, def); });
    }
    std::string warnings() const { return warnings_from(glb(), read_triangles); }
    std::string error() const { return error_from(glb(), read_triangles); }

    /// The first triangle's colour as three digits: 0 for a dark channel, and 1 for a bright one.
    std::string rgb() const {
        const Color color = triangles().at(0).color;
        return {color.r > 0.5F ? '1' : '0', color.g > 0.5F ? '1' : '0', color.b > 0.5F ? '1' : '0'};
    }

    std::string data;
    std::string views;
    std::string accessors;
    int added = 0;
    std::string attributes = R"("POSITION": 0)";
    std::string material;
    std::string textures = R"({"source": 0})";
    std::string image =
        "data:image/png;base64,"
        "iVBORw0KGgoAAAANSUhEUgAAAAIAAAACCAYAAABytg0kAAAAE0lEQVR4nGP4z8DwHwyBNIhgAAA/0gX7yxemzgAAAABJRU5ErkJggg==";
    // Extra JSON members, each preceded by a comma.
    std::string node;
    std::string mesh;
    std::string primitive;
    std::string root;
};

inline std::string textured(const std::string& more = "") {
    return R"("pbrMetallicRoughness": {"baseColorTexture": {"index": 0)" + more + "}}";
}

inline void expect_at(Vec3 actual, Vec3 expected) {
    EXPECT_LT(distance(actual, expected), 1e-3F) << actual.x << " " << actual.y << " " << actual.z;
}

} // namespace totality
