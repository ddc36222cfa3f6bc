/// Tests that each glTF feature is applied, reported, or harmlessly ignored.
#include "content/assets/test_model.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>

namespace totality {
namespace {

using testing::HasSubstr;

TEST(Gltf, ATextureTransformIsApplied) {
    const auto color_by = [](const std::string& transform) {
        TestModel model;
        model.with_uv(0.25F, 0.2F).with_uv(0.75F, 0.2F, "TEXCOORD_1");
        model.material = textured(R"(, "extensions": {"KHR_texture_transform": {)" + transform + "}}");
        model.root = R"(, "extensionsRequired": ["KHR_texture_transform"])";
        EXPECT_EQ(model.warnings(), "");
        return model.rgb();
    };
    EXPECT_EQ(color_by(""), "100");
    EXPECT_EQ(color_by(R"("offset": [0.5, 0])"), "010");
    EXPECT_EQ(color_by(R"("scale": [1, 3])"), "001");
    EXPECT_EQ(color_by(R"("rotation": 1.5708)"), "001"); // to 0.2, -0.25
    EXPECT_EQ(color_by(R"("scale": [2, 1], "offset": [0.1, 0])"), "010");
    EXPECT_EQ(color_by(R"("texCoord": 1)"), "010");
}

TEST(Gltf, ModelInAnyUnitIsScaledToTheRequestedHeight) {
    for (const float unit : {1e-5F, 1.0F, 1800.0F, 1e7F}) {
        const TestModel model{bytes_of<float>({0, unit, 0, 0, unit, unit, 0, 2 * unit, 0})};
        const std::vector<ModelTriangle> triangles = fitted_triangles(model.imported(), {.height = 1.5F});
        expect_at(triangles.at(0).corners[1], {1.5F, 0, 0});
        expect_at(triangles.at(0).corners[2], {0, 0, 1.5F});
    }
}

TEST(Gltf, AFlatModelKeepsItsSize) {
    const TestModel model{bytes_of<float>({0, 0, 0, 0, 0, 1, 1, 0, 0})};
    expect_at(fitted_triangles(model.imported(), {.height = 2}).at(0).corners[1], {1, 0, 0});
}

TEST(Gltf, MorphTargetsUseTheirDefaultWeights) {
    TestModel model;
    model.primitive =
        R"(, "targets": [{"POSITION": )" + model.add(bytes_of<float>({0, 0, 0, 0, 0, 0, 0, 2, 0}), "VEC3", 3) + "}]";
    model.mesh = R"(, "weights": [0.5])";
    expect_at(model.triangles().at(0).corners[2], {0, 0, 2});
    model.node = R"(, "weights": [1])";
    expect_at(model.triangles().at(0).corners[2], {0, 0, 3});
}

TEST(Gltf, ASparseAccessorReplacesElementsOfItsViewOrOfZeros) {
    for (const std::string view : {R"("bufferView": 0, )", ""}) {
        TestModel model;
        model.add(bytes_of<std::uint8_t>({2}), "SCALAR", 1, "5121");
        model.add(bytes_of<float>({0, 5, 0}), "VEC3", 1);
        model.accessors += ", {" + view + R"("type": "VEC3", "count": 3, "componentType": 5126, "sparse": {"count": 1,
            "indices": {"bufferView": 1, "componentType": 5121}, "values": {"bufferView": 2}}})";
        model.attributes = R"("POSITION": 3)";
        expect_at(model.triangles().at(0).corners[1], {view.empty() ? 0.0F : 1.0F, 0, 0});
        expect_at(model.triangles().at(0).corners[2], {0, 0, 5});
    }
}

TEST(Gltf, QuantisedPositionsAreRead) {
    TestModel model;
    model.attributes = R"("POSITION": )" + model.add(bytes_of<std::int16_t>({0, 0, 0, 0, 0, -32768, 0, 32767, 0}),
                                                     "VEC3", 3, R"(5122, "normalized": true)");
    model.root = R"(, "extensionsRequired": ["KHR_mesh_quantization"])";
    expect_at(model.triangles().at(0).corners[1], {-1, 0, 0});
    expect_at(model.triangles().at(0).corners[2], {0, 0, 1});
}

TEST(Gltf, EveryTriangleOfAStripOrAFanFacesTheSameWay) {
    TestModel strip{bytes_of<float>({0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0})};
    strip.primitive = R"(, "mode": 5)";
    TestModel fan{bytes_of<float>({0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0})};
    fan.primitive = R"(, "mode": 6)";
    for (const TestModel& model : {strip, fan}) {
        ASSERT_EQ(model.triangles().size(), 2);
        for (const auto& [corners, color, glow] : model.triangles())
            expect_at(cross(corners[1] - corners[0], corners[2] - corners[0]), {1, 0, 0});
    }
}

TEST(Gltf, InstancesArePlacedWithinTheirNode) {
    TestModel model;
    model.node = R"(, "scale": [2, 2, 2], "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": )" +
                 model.add(bytes_of<float>({0, 1, 0, 0, 3, 0}), "VEC3", 2) + "}}}";
    const std::vector<ModelTriangle> triangles = model.triangles();
    ASSERT_EQ(triangles.size(), 2);
    expect_at(triangles[0].corners[0], {0, 0, 2});
    expect_at(triangles[1].corners[0], {0, 0, 6});
}

TEST(Gltf, InstancesPastTheLimitAreReportedAndTheRestDrawn) {
    TestModel model;
    model.node = R"(, "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": )" +
                 model.add(std::string(std::size_t{12} * 100001, '\0'), "VEC3", 100001) + "}}}";
    EXPECT_THAT(model.warnings(), HasSubstr("only 100000 of node 0's instances are drawn"));
}

TEST(Gltf, UnnormalizedRotationDoesNotStretch) {
    TestModel model;
    model.node = R"(, "rotation": [0, 1, 0, 1])";
    expect_at(model.triangles().at(0).corners[1], {0, 1, 0});
}

TEST(Gltf, OtherShadingModelsGiveTheirColours) {
    TestModel model;
    model.with_uv(0.75F, 0.25F);
    const auto glossy = [](const std::string& members) {
        return R"("extensions": {"KHR_materials_pbrSpecularGlossiness": {)" + members + "}}";
    };
    model.material = glossy(R"("diffuseFactor": [0, 0, 1, 1])");
    EXPECT_EQ(model.rgb(), "001");
    model.material = glossy(R"("diffuseTexture": {"index": 0})");
    EXPECT_EQ(model.rgb(), "010");
    model.material = glossy(R"("diffuseFactor": [0, 0, 0, 1], "specularFactor": [1, 0.8, 0])");
    EXPECT_EQ(model.rgb(), "110");
    model.material = textured() + R"(, "emissiveFactor": [1, 0, 0], "extensions": {"KHR_materials_unlit": {}})";
    EXPECT_EQ(model.rgb(), "010");
    EXPECT_EQ(model.triangles().at(0).glow, 1);
    model.material =
        R"("emissiveFactor": [0.1, 0, 0], "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 5}})";
    EXPECT_NEAR(model.triangles().at(0).glow, 0.5F, 0.02F); // stored as 8-bit sRGB, and read back with a gamma of 2.2
}

TEST(Gltf, FullyTransparentTrianglesAreDroppedAndPartlyTransparentOnesReported) {
    TestModel model{one_triangle() + one_triangle()};
    model.with("TEXCOORD_0",
               model.add(bytes_of<float>({.6F, .6F, .9F, .6F, .6F, .9F, .1F, .1F, .4F, .1F, .1F, .4F}), "VEC2", 6));
    model.material = textured();
    EXPECT_EQ(model.triangles().size(), 2);
    for (const std::string mode : {"MASK", "BLEND"}) {
        model.material = textured() + R"(, "alphaMode": ")" + mode + "\"";
        EXPECT_EQ(model.triangles().size(), 1);
        EXPECT_EQ(model.rgb(), "100");
        EXPECT_EQ(model.warnings(), "");
    }
    model.material =
        R"("name": "Glass", "alphaMode": "BLEND", "pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1, 0.3]})";
    EXPECT_THAT(model.warnings(), HasSubstr(R"(material 0 ("Glass") is partly transparent)"));
}

TEST(Gltf, AMaskedMaterialIsCutOutWhereItsTextureIsClear) {
    TestModel model;
    model.with("TEXCOORD_0", model.add(bytes_of<float>({0.1F, 0.6F, 0.9F, 0.6F, 0.9F, 0.9F}), "VEC2", 3));
    model.material = textured() + R"(, "alphaMode": "MASK", "alphaCutoff": 0.25, "doubleSided": true)";
    const ImportedModel imported = model.imported();
    EXPECT_EQ(imported.surfaces.at(0).material,
              (SurfaceMaterial{.texture = 0, .alpha_cutoff = 0.25F, .double_sided = true}));
    EXPECT_EQ(imported.textures.at(0).image.at(1, 1)[3], 0);
    EXPECT_EQ(model.warnings(), "");
}

TEST(Gltf, IrrelevantFeaturesAreAccepted) {
    TestModel model;
    model.image = "missing.png";
    model.material = R"("normalTexture": {"index": 0}, "emissiveTexture": {"index": 0})";
    model.root = R"(, "extensionsRequired": ["KHR_texture_basisu", "KHR_animation_pointer", "EXT_lights_ies"],
                    "cameras": [{}], "animations": [{"samplers": [{}]}])";
    EXPECT_EQ(model.triangles().size(), 1);
    EXPECT_EQ(model.warnings(), "");
}

TEST(Gltf, UnsupportedFeaturesAreReported) {
    const auto warnings_with = [](std::string TestModel::*member, const std::string& text) {
        TestModel model;
        model.*member = text;
        return model.warnings();
    };
    EXPECT_THAT(warnings_with(&TestModel::material, textured()), HasSubstr("has a texture but no TEXCOORD_0"));
    EXPECT_THAT(warnings_with(&TestModel::material, R"("extensions": {"ACME_toon": {}})"), HasSubstr("ACME_toon"));
    EXPECT_THAT(warnings_with(&TestModel::node, R"(, "translation": [0, null, 0])"),
                HasSubstr(R"(nodes[0].translation is "[0,null,0]")"));
    EXPECT_THAT(warnings_with(&TestModel::node, R"(, "scale": [0, 0, 0])"), HasSubstr("a scale of 0"));
    EXPECT_THAT(warnings_with(&TestModel::node, R"(, "extensions": {"KHR_node_visibility": {"visible": false}})"),
                HasSubstr("hidden"));
    EXPECT_THAT(warnings_with(&TestModel::primitive, R"(, "attributes": {"POSITION": 0}}, {"mode": 1)"),
                HasSubstr("has points or lines"));
}

TEST(Gltf, NonFiniteNumbersAreReportedSpecifically) {
    const float nan = std::nanf("");
    TestModel skinned;
    skinned.with("JOINTS_0", skinned.add(std::string(12, '\0'), "VEC4", 3, "5121"));
    skinned.with("WEIGHTS_0", skinned.add(bytes_of<float>({1, 0, 0, 0, 1, 0, 0, 0, nan, 0, 0, 0}), "VEC4", 3));
    skinned.node = R"(, "skin": 0, "children": [1])";
    skinned.root = R"(, "skins": [{"joints": [1]}])";
    EXPECT_THAT(skinned.error(), HasSubstr("vertex 2 of mesh 0 has a joint weight of NaN"));

    TestModel painted;
    painted.with_uv(nan, 0).with("COLOR_0", painted.add(bytes_of<float>({1, 1, 1, 1, nan, 1, 1, 1, 1}), "VEC3", 3));
    painted.material = textured();
    EXPECT_THAT(painted.warnings(), testing::AllOf(HasSubstr("a texture coordinate that is NaN"),
                                                   HasSubstr("a vertex colour that is NaN")));
    EXPECT_THAT(error_from(R"({"nodes": [{"scale": [1, NaN, 1]}]})", read_triangles), HasSubstr("NaN or infinity"));
}

TEST(Gltf, DamagedOrUnsupportedFileIsRejectedWithTheRealCause) {
    const auto error_with = [](std::string TestModel::*member, const std::string& text) {
        TestModel model;
        model.with_uv(0, 0).material = textured();
        model.*member = text;
        return model.error();
    };
    EXPECT_THAT(error_with(&TestModel::image, TestModel{}.image.substr(0, 82)), HasSubstr("damaged or cut short"));
    EXPECT_THAT(error_with(&TestModel::image, "data:image/webp;base64,UklGRg=="), HasSubstr("not a PNG or a JPEG"));
    EXPECT_THAT(error_with(&TestModel::image, "gone.png"), HasSubstr(R"(there is no file "gone.png")"));
    EXPECT_THAT(error_with(&TestModel::textures, R"({"extensions": {"EXT_texture_webp": {"source": 0}}})"),
                HasSubstr("EXT_texture_webp"));
    EXPECT_THAT(error_with(&TestModel::root, R"(, "extensionsRequired": ["ACME_squeeze"])"), HasSubstr("ACME_squeeze"));
    EXPECT_THAT(error_from("", read_triangles), HasSubstr("is empty"));
    EXPECT_THAT(error_from(R"({"asset": {"vers)", read_triangles), HasSubstr("is cut short"));
    EXPECT_THAT(error_from("version https://git-lfs", read_triangles), HasSubstr("Git LFS pointer"));
    EXPECT_THAT(error_from(TestModel{}.glb().replace(4, 1, "\1"), read_triangles), HasSubstr("is glTF 1.0"));
    const std::string whole = TestModel{}.glb();
    for (std::size_t size = 4; size < whole.size(); size += 37)
        EXPECT_THAT(error_from(whole.substr(0, size), read_triangles), HasSubstr("is cut short")) << size;
}

TEST(Gltf, ABufferMayBeLongerThanItSaysButNotShorter) {
    const TestFolder mod;
    mod.write("models/frog.gltf", R"({"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}],
 "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}], "bufferViews": [{"buffer": 0, "byteLength": 36}],
 "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
 "buffers": [{"byteLength": 36, "uri": "100%.bin"}, {"byteLength": 8, "uri": "lost-animation.bin"}]})");
    std::size_t budget = asset_budget;
    // As TOML reads "models\frog.gltf".
    const Asset asset{mod.path, file_location((mod.path / "models/frog.toml").string()), "models\frog.gltf", budget};
    mod.write("models/100%.bin", one_triangle() + "padding");
    EXPECT_EQ(read_triangles(asset).size(), 1);
    mod.write("models/100%.bin", one_triangle().substr(0, 30));
    EXPECT_THAT(thrown_message_of([&] { read_triangles(asset); }), HasSubstr("it has 30 bytes of 36"));
}

} // namespace
} // namespace totality
