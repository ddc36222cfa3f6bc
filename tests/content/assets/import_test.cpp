#include "content/assets/asset_files.h"
#include "content/assets/audio_file.h"
#include "content/assets/map_import.h"
#include "content/assets/model_triangles.h"
#include "content/defs/sound_def.h"
#include "support/test_folder.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace totality {
namespace {

TEST(Assets, ModelGetsAxisConversionNodeTransformsAndMaterialColour) {
    const std::string tables = R"(
 "nodes": [{"translation": [0, 1, 0], "children": [1]}, {"mesh": 0, "scale": [2, 2, 2], "rotation": [0, 0.7071068, 0, 0.7071068]}],
 "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1, "material": 0}]}],
 "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [1, 0.218, 0, 1]}}],
 "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
               {"bufferView": 0, "byteOffset": 36, "componentType": 5123, "count": 3, "type": "SCALAR"}],
 "bufferViews": [{"buffer": 0, "byteLength": 44}])";
    const std::vector<ModelTriangle> triangles =
        read_from(glb_of(tables, one_triangle() + bytes_of<std::uint16_t>({2, 1, 0, 0})), read_triangles);
    ASSERT_EQ(triangles.size(), 1);
    EXPECT_LT(distance(triangles[0].corners[0], Vec3{0, 0, 3}), 1e-4F);
    EXPECT_LT(distance(triangles[0].corners[1], Vec3{0, 2, 1}), 1e-4F); // the front corner, rotated to the left
    EXPECT_NEAR(triangles[0].color.g, 0.5, 0.01);
}

TEST(Assets, MirroredModelStillFacesOutward) {
    const std::string tables = R"("nodes": [{"mesh": 0, "scale": [-1, 1, 1]}],
 "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
 "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
 "bufferViews": [{"buffer": 0, "byteLength": 36}])";
    const auto [first, second, third] = read_from(glb_of(tables, one_triangle()), read_triangles).at(0).corners;
    EXPECT_GT(cross(second - first, third - first).y, 0); // it faced its right, and now faces its left
}

TEST(Assets, SkinnedModelUsesJointTransformsNotItsNodeTransform) {
    // The armature scales by 0.5. The second bone was bound at a height of 1, and is now at 5.
    const std::string tables = R"(
 "nodes": [{"scale": [0.5, 0.5, 0.5], "children": [1, 2]}, {"mesh": 0, "skin": 0, "translation": [9, 9, 9]},
           {"children": [3]}, {"translation": [0, 5, 0]}],
 "skins": [{"joints": [2, 3], "inverseBindMatrices": 3}],
 "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2}}]}],
 "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
               {"bufferView": 1, "componentType": 5121, "count": 3, "type": "VEC4"},
               {"bufferView": 1, "byteOffset": 4, "componentType": 5121, "normalized": true, "count": 3, "type": "VEC4"},
               {"bufferView": 2, "componentType": 5126, "count": 2, "type": "MAT4"}],
 "bufferViews": [{"buffer": 0, "byteLength": 36}, {"buffer": 0, "byteOffset": 36, "byteLength": 24, "byteStride": 8},
                 {"buffer": 0, "byteOffset": 60, "byteLength": 128}])";
    const auto weighted = [](std::uint8_t lower, std::uint8_t upper) {
        return bytes_of<std::uint8_t>({0, 1, 0, 0, lower, upper, 0, 0});
    };
    const auto unbound_from = [](float height) {
        return bytes_of<float>({1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -height, 0, 1});
    };
    const std::string data =
        one_triangle() + weighted(255, 0) + weighted(204, 51) + weighted(0, 255) + unbound_from(0) + unbound_from(1);
    const ModelTriangle triangle = read_from(glb_of(tables, data), read_triangles).at(0);
    EXPECT_LT(distance(triangle.corners[0], Vec3{0, 0, 0}), 1e-4F);
    EXPECT_LT(distance(triangle.corners[1], Vec3{0.5F, 0, 0.4F}), 1e-4F);
    EXPECT_LT(distance(triangle.corners[2], Vec3{0, 0, 2.5F}), 1e-4F);
}

TEST(Assets, TextureWrapsAsItsSamplerSays) {
    // The texture has three texels: red, green and blue.
    const auto is_red_at = [](float across, const std::string& wrap) {
        const std::string tables = R"("nodes": [{"mesh": 0}],
 "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
 "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
 "textures": [{"source": 0, "sampler": 0}], "images": [{"uri": "data:image/png;base64,)"
                                   "iVBORw0KGgoAAAANSUhEUgAAAAMAAAABCAIAAACUgoPjAAAA"
                                   "DklEQVR4nGP4z8DAAMYADvsC/gkcFjQAAAAASUVORK5CYII="
                                   R"("}],
 "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
               {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "VEC2"}],
 "bufferViews": [{"buffer": 0, "byteLength": 60}], "samplers": [{"wrapS": )" +
                                   wrap + "}]";
        const std::string data = one_triangle() + bytes_of<float>({across, 0, across, 0, across, 0});
        return read_from(glb_of(tables, data), read_triangles).at(0).color.r > 0.99F;
    };
    const std::string repeats = "10497";
    const std::string clamps = "33071";
    const std::string mirrors = "33648";
    EXPECT_TRUE(is_red_at(1.1F, repeats));
    EXPECT_FALSE(is_red_at(1.1F, clamps));
    EXPECT_TRUE(is_red_at(-0.1F, clamps));
    EXPECT_FALSE(is_red_at(1.1F, mirrors));
    EXPECT_TRUE(is_red_at(1.9F, mirrors));
}

TEST(Assets, GlbWithEmptyOrTruncatedBufferIsRejected) {
    const auto error_for = [](const std::string& bytes) {
        return thrown_message_of([&] { read_from(bytes, read_triangles); });
    };
    std::string whole = glb_of(R"("nodes": [{}])", one_triangle());
    std::string cut = whole.substr(0, whole.size() - 4);
    cut.replace(8, 4, bytes_of({static_cast<int>(cut.size())}));
    EXPECT_THAT(error_for(cut), testing::HasSubstr("is cut short"));
    EXPECT_THAT(error_for(whole.replace(whole.find(": 36"), 4, ":  0")), testing::HasSubstr("a buffer is empty"));
}

TEST(Assets, GltfIntegerMayHaveADecimalPointOrExponent) {
    const std::string tables = R"("nodes": [{"mesh": 0.0}],
 "meshes": [{"primitives": [{"attributes": {"POSITION": 0.0}, "indices": 1.0}]}],
 "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3.0, "type": "VEC3"},
               {"bufferView": 0, "byteOffset": 3.6e1, "componentType": 5123, "count": 3, "type": "SCALAR"}],
 "bufferViews": [{"buffer": 0, "byteLength": 44}])";
    const std::string glb = glb_of(tables, one_triangle() + bytes_of<std::uint16_t>({2, 1, 0, 0}));
    EXPECT_LT(distance(read_from(glb, read_triangles).at(0).corners[0], Vec3{0, 0, 1}), 1e-4F);
}

/// A .gltf file of one triangle, whose vertex buffer is at `uri`.
std::string gltf_of(const std::string& uri, const std::string& min_version = "2.0") {
    return R"({"scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
 "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
 "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
 "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"byteLength": 36, "uri": ")" +
           uri + R"("}], "asset": {"version": "2.1", "minVersion": ")" + min_version + R"("}})";
}

std::string embedded_triangle() {
    return "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAAAAAAAAAAAAAIA+AAAAAAAAgD8AAAAA";
}

TEST(Assets, PlusInAGltfUriIsNotDecodedAsASpace) {
    const TestFolder mod;
    mod.write("models/frog+hat 2.bin", one_triangle());
    for (const std::string& uri :
         std::vector<std::string>{"frog+hat%202.bin", "frog%2Bhat 2.bin", embedded_triangle()}) {
        mod.write("models/frog.gltf", gltf_of(uri));
        std::size_t budget = asset_budget;
        const Asset asset{mod.path, file_location((mod.path / "models/frog.toml").string()), "frog.gltf", budget};
        EXPECT_EQ(read_triangles(asset).size(), 1) << uri;
    }
}

TEST(Assets, ModelThatNeedsALaterGltfVersionIsRejected) {
    EXPECT_THAT(thrown_message_of([] { read_from(gltf_of(embedded_triangle(), "2.1"), read_triangles); }),
                testing::HasSubstr(R"(needs glTF "2.1")"));
}

/// A map one tile wide and two deep.
std::string tmx_of(const std::string& layers) {
    return R"(<map orientation="orthogonal" width="1" height="2" tilewidth="16" tileheight="16">)" + layers + "</map>";
}

TEST(Assets, TiledObjectsOverlapInDrawOrder) {
    const auto rows = [](const std::string& layers) { return read_from(tmx_of(layers), read_room); };
    const std::string pillar = R"(<object type="pillar" x="8" y="24"/>)";
    const std::string pond = R"(<object type="water" width="16" height="32"/></objectgroup>)";
    EXPECT_THAT(rows("<objectgroup>" + pillar + pond), testing::ElementsAre("~", "I"));
    EXPECT_THAT(rows(R"(<objectgroup draworder="index">)" + pillar + pond), testing::ElementsAre("~", "~"));
    EXPECT_THAT(rows("<objectgroup>" + pillar + "</objectgroup><objectgroup>" + pond), testing::ElementsAre("~", "~"));
}

TEST(Assets, ShrinesKeepFileOrderRegardlessOfPosition) {
    TerrainDef terrain;
    read_from(tmx_of(R"(<objectgroup class="shrine"><object x="8" y="24"/><object x="8" y="8"/></objectgroup>)"),
              [&](const Asset& asset) { read_arena(asset, {}, terrain); });
    ASSERT_EQ(terrain.authored_map->shrines.size(), 2);
    EXPECT_LT(terrain.authored_map->shrines[0].y, terrain.authored_map->shrines[1].y);
}

TEST(Assets, BackslashPathResolvesFromTheModFolder) {
    const TestFolder mod;
    mod.write("art/frog.glb", "");
    std::size_t budget = asset_budget;
    const Asset asset{mod.path, file_location((mod.path / "models/frog.toml").string()), "art\\frog.glb", budget};
    EXPECT_EQ(asset.path().string(), (mod.path / "art/frog.glb").string());
}

TEST(Assets, AudioPastFullScaleIsNormalizedNotClipped) {
    const std::vector<int> samples = read_from(
        "RIFF" + bytes_of({48}) + "WAVEfmt " + bytes_of({16, 3 | 1 << 16, sample_rate, 4 * sample_rate, 4 | 32 << 16}) +
            "data" + bytes_of({12}) + bytes_of<float>({1, -2, 4}),
        read_audio_file);
    EXPECT_THAT(samples, testing::ElementsAre(max_sample_value / 4, -max_sample_value / 2, max_sample_value));
}

TEST(Assets, DownsamplingDoesNotAlias) {
    constexpr int rate = 2 * sample_rate;
    const std::vector<int> samples =
        read_from("RIFF" + bytes_of({44}) + "WAVEfmt " + bytes_of({16, 1 | 1 << 16, rate, 2 * rate, 2 | 16 << 16}) +
                      "data" + bytes_of({8}) + bytes_of<std::int16_t>({9000, -9000, 9000, -9000}),
                  read_audio_file);
    EXPECT_THAT(samples, testing::ElementsAre(0, 0));
}

TEST(Assets, AudioIsMixedToMonoAndResampled) {
    constexpr int rate = sample_rate / 2;
    const std::vector<int> samples =
        read_from("RIFF" + bytes_of({44}) + "WAVEfmt " + bytes_of({16, 1 | 2 << 16, rate, 4 * rate, 4 | 16 << 16}) +
                      "data" + bytes_of({8}) + bytes_of<std::int16_t>({0, 0, 3000, 1000}),
                  read_audio_file);
    EXPECT_THAT(samples, testing::ElementsAre(0, 999, 1999, 1999));
}

} // namespace

} // namespace totality
