/// Tests clips, parts, compression and simplification.
#include "content/assets/asset_codec.h"
#include "content/assets/clip_names.h"
#include "content/assets/test_model.h"
#include "core/trig.h"

#include "content/assets/model_simplify.h"
#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <gmock/gmock.h>
#include <meshoptimizer.h>

namespace totality {
namespace {

/// Gives node 0 one animation, a second long.
void animate(TestModel& model, const std::string& name, const std::string& path, const std::string& keys,
             const std::string& interpolation = "LINEAR") {
    const std::size_t width = path == "rotation" ? 4 : 3;
    const std::string times = model.add(bytes_of<float>({0, 1}), "SCALAR", 2);
    const std::string values = model.add(keys, width == 4 ? "VEC4" : "VEC3", keys.size() / sizeof(float) / width);
    model.root = R"(, "animations": [{"name": ")" + name +
                 R"(", "channels": [{"sampler": 0, "target": {"node": 0, "path": ")" + path +
                 R"("}}], "samplers": [{"input": )" + times + R"(, "output": )" + values + R"(, "interpolation": ")" +
                 interpolation + R"("}]}])";
}

/// The triangle's front corner, which is a metre ahead of its first.
Vec3 front_corner_at(const ImportedModel& model, Clip clip, float fraction) {
    const BakedClip& baked = *model.find(clip);
    return triangles_of(model, baked.first_frame + std::lround(fraction * static_cast<float>(baked.frames - 1)))
        .at(0)
        .corners[1];
}

TEST(GltfAnimation, EachInterpolationIsBaked) {
    const auto height_at_a_third = [](const std::string& interpolation, const std::string& keys) {
        TestModel model;
        animate(model, "Death", "translation", keys, interpolation);
        return front_corner_at(model.imported(), Clip::death, 1.0F / 3).z;
    };
    const std::string rise = bytes_of<float>({0, 0, 0, 0, 3, 0});
    EXPECT_NEAR(height_at_a_third("LINEAR", rise), 1, 1e-4);
    EXPECT_NEAR(height_at_a_third("STEP", rise), 0, 1e-4);
    // It leaves 0 with a slope of 9, and arrives level: 3 * 7/27 + 9 * 4/27.
    EXPECT_NEAR(
        height_at_a_third("CUBICSPLINE", bytes_of<float>({0, 0, 0, 0, 0, 0, 0, 9, 0, 0, 0, 0, 0, 3, 0, 0, 0, 0})),
        57.0 / 27, 1e-4);
}

TEST(GltfAnimation, ARotationTakesTheShorterWayAtAnEvenPace) {
    TestModel model;
    animate(model, "Attack", "rotation", bytes_of<float>({0, 0, 0, 1, 0, -0.7071068F, 0, -0.7071068F}));
    expect_at(front_corner_at(model.imported(), Clip::attack, 1.0F / 3), {0.866F, 0.5F, 0});
}

TEST(GltfAnimation, AWalkThatTravelsStaysInPlace) {
    TestModel model;
    animate(model, "Walk", "translation", bytes_of<float>({0, 0, 0, 0, 0, 5}));
    expect_at(front_corner_at(model.imported(), Clip::walk, 0.5F), {1, 0, 0});
}

TEST(GltfAnimation, AHeightIsOfTheIdlePoseAndNotTheRestPose) {
    TestModel model;
    animate(model, "Idle", "scale", bytes_of<float>({4, 4, 4, 4, 4, 4}));
    const ImportedModel imported = model.imported();
    const Affine fit = fit_model({.height = 2}, imported.bounds(0));
    expect_at(triangles_of(imported, imported.find(Clip::idle)->first_frame + 5, fit).at(0).corners[2], {0, 0, 2});
}

TEST(GltfAnimation, ADamagedOneIsReportedAndTheModelIsStillDrawn) {
    TestModel model;
    animate(model, "Walk", "translation", bytes_of<float>({0, 0, 0}));
    EXPECT_THAT(model.warnings(), testing::HasSubstr(R"(the animation "Walk" is damaged)"));
    EXPECT_EQ(model.triangles().size(), 1);
}

TEST(ClipNames, ThePlainestUsualNameWins) {
    const std::vector<std::string> all{"Jump_Idle",    "Block_Hit",           "Death_A_Pose",      "Death_A",
                                       "Rig|Idle",     "HitRecieve",          "Walking_Backwards", "Walking_A",
                                       "Block_Attack", "1H_Melee_Attack_Chop"};
    const auto matched = [&](Clip clip, const std::string& chosen = "") {
        const std::optional<std::size_t> index = match_clip(clip, chosen, all);
        return index ? all[*index] : "";
    };
    EXPECT_EQ(matched(Clip::idle), "Rig|Idle");
    EXPECT_EQ(matched(Clip::walk), "Walking_A");
    EXPECT_EQ(matched(Clip::run), "");
    EXPECT_EQ(matched(Clip::attack), "1H_Melee_Attack_Chop");
    EXPECT_EQ(matched(Clip::hurt), "HitRecieve");
    EXPECT_EQ(matched(Clip::death), "Death_A");
    EXPECT_EQ(matched(Clip::run, "Idle"), "Rig|Idle");
    EXPECT_EQ(matched(Clip::walk, "none"), "");
    EXPECT_THAT(thrown_message_of([&] { matched(Clip::walk, "Walking_X"); }),
                testing::HasSubstr(R"(did you mean "Walking_A")"));
}

TEST(GltfParts, AreHiddenTintedAndTurnedByName) {
    TestModel model;
    model.node = R"(, "name": "Hat")";
    model.material = R"("name": "Felt")";
    EXPECT_EQ(model.imported({.hide = {"Hat"}}).triangle_count(), 0);
    EXPECT_EQ(model.imported({.hide = {"Felt"}}).triangle_count(), 0);
    const ModelTriangle changed = triangles_of(model.imported({.adjust = {{"Hat", {1, 0, 0}, {0, 90, 0}}}})).at(0);
    EXPECT_EQ(changed.color.g, 0);
    expect_at(changed.corners[1], {0, 1, 0});
    EXPECT_THAT(thrown_message_of([&] { model.imported({.hide = {"Hatt"}}); }),
                testing::HasSubstr(R"(did you mean "Hat")"));
}

TEST(GltfCompression, AMeshoptViewIsDecoded) {
    const std::string corners = one_triangle();
    std::vector<unsigned char> encoded(meshopt_encodeVertexBufferBound(3, 12));
    encoded.resize(meshopt_encodeVertexBuffer(encoded.data(), encoded.size(), corners.data(), 3, 12));
    const auto glb_with = [&](std::size_t length) {
        return glb_of(R"("extensionsRequired": ["EXT_meshopt_compression"], "nodes": [{"mesh": 0}],
 "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
 "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
 "bufferViews": [{"buffer": 1, "byteLength": 36, "extensions": {"EXT_meshopt_compression":
   {"buffer": 0, "count": 3, "byteStride": 12, "mode": "ATTRIBUTES", "byteLength": )" +
                          std::to_string(length) + "}}}]",
                      {encoded.begin(), encoded.end()});
    };
    expect_at(read_from(glb_with(encoded.size()), read_triangles).at(0).corners[2], {0, 0, 1});
    EXPECT_THAT(error_from(glb_with(encoded.size() - 5), read_triangles),
                testing::HasSubstr("meshopt data that is damaged"));
}

TEST(GltfSimplification, AHeavyModelKeepsItsShapeWithFewerTriangles) {
    constexpr int side = 110;
    std::string corners;
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            for (const auto& [across, up] :
                 {std::pair{x, y}, {x + 1, y}, {x, y + 1}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}})
                corners += bytes_of({static_cast<float>(across), static_cast<float>(up),
                                     9 * sine(static_cast<float>(across + up) / 20)});
    const ImportedModel model = TestModel{corners}.imported();
    EXPECT_LE(model.triangle_count(), max_model_triangles);
    EXPECT_GT(model.triangle_count(), max_model_triangles / 2);
    EXPECT_THAT(model.surfaces.at(0).coarse_indices.size() / 3, testing::AllOf(testing::Gt(10), testing::Le(1000)));
    EXPECT_NEAR(model.bounds(0).high.z, side, 1);
}

TEST(GltfSimplification, APlainPartOfAHeavyModelIsLeftWhole) {
    ImportedModel model;
    model.surfaces.resize(2);
    const auto add_square = [&](Surface& surface, float x, float y) {
        for (const Vec2 corner : {Vec2{0, 0}, Vec2{1, 0}, Vec2{0, 1}, Vec2{1, 0}, Vec2{1, 1}, Vec2{0, 1}}) {
            surface.indices.push_back(static_cast<std::uint32_t>(model.vertices.size()));
            model.vertices.emplace_back().position = with_height(Vec2{x, y} + corner, 0);
        }
    };
    add_square(model.surfaces[0], -5, -5);
    for (int y = 0; y < 200; ++y)
        for (int x = 0; x < 200; ++x) add_square(model.surfaces[1], static_cast<float>(x), static_cast<float>(y));
    simplify_model(model);
    ASSERT_EQ(model.surfaces.size(), 2);
    EXPECT_EQ(model.surfaces[0].indices.size(), 6);
    EXPECT_LE(model.triangle_count(), max_model_triangles);
}

TEST(AssetCodec, AModelWithABadIndexIsNotUnpacked) {
    ImportedModel model = TestModel{}.imported();
    EXPECT_EQ(unpack_asset<ImportedModel>(pack_asset(model)).value_or(ImportedModel{}).triangle_count(), 1);
    model.vertices.front().bones[0] = 7;
    EXPECT_FALSE(unpack_asset<ImportedModel>(pack_asset(model)));
    EXPECT_FALSE(unpack_asset<ImportedModel>(AssetData{"not compressed"}));
}

TEST(GltfAnimation, OneThroughAPointerIsReported) {
    TestModel model;
    model.root = R"(, "animations": [{"name": "Idle", "channels": [{"sampler": 0, "target": {"path": "pointer",
        "extensions": {"KHR_animation_pointer": {"pointer": "/nodes/0/rotation"}}}}]}])";
    EXPECT_THAT(model.warnings(), testing::HasSubstr("KHR_animation_pointer, which is not played"));
}

TEST(GltfCompression, ADracoMeshIsAListOfTrianglesWhateverItsPrimitiveSays) {
    using Corner = std::array<float, 3>;
    const std::array square{Corner{0, 0, 0}, Corner{1, 0, 0}, Corner{1, 1, 0}, Corner{0, 1, 0}};
    draco::TriangleSoupMeshBuilder builder;
    builder.Start(2);
    const int position = builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
    for (std::uint32_t face = 0; face < 2; ++face)
        builder.SetAttributeValuesForFace(position, draco::FaceIndex{face}, square[0].data(), square[face + 1].data(),
                                          square[face + 2].data());
    draco::EncoderBuffer encoded;
    ASSERT_TRUE(draco::Encoder{}.EncodeMeshToBuffer(*builder.Finalize(), &encoded).ok());
    for (const std::string members : {R"("indices": 1, )", R"("indices": 1, "mode": 5, )", ""}) {
        const std::string glb = glb_of(R"("nodes": [{"mesh": 0}], "meshes": [{"primitives": [{)" + members +
                                           R"("attributes": {"POSITION": 0},
 "extensions": {"KHR_draco_mesh_compression": {"bufferView": 0, "attributes": {"POSITION": 0}}}}]}],
 "accessors": [{"componentType": 5126, "count": 4, "type": "VEC3"}, {"componentType": 5123, "count": 6, "type": "SCALAR"}],
 "bufferViews": [{"buffer": 0, "byteLength": )" +
                                           std::to_string(encoded.size()) + "}]",
                                       {encoded.data(), encoded.size()});
        EXPECT_EQ(read_from(glb, read_triangles).size(), 2) << members;
    }
}

} // namespace
} // namespace totality
