#include "content/assets/gltf.h"
#include "content/assets/recording.h"
#include "content/sound_def.h"
#include "support/folder.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace totality {
namespace {

template <class Number> std::string bytes_of(std::initializer_list<Number> numbers) {
    return {reinterpret_cast<const char*>(numbers.begin()), numbers.size() * sizeof(Number)};
}

template <class Read> auto read_from(const std::string& bytes, Read read) {
    const TestFolder mod;
    mod.write("kind/asset", bytes);
    std::size_t budget = asset_budget;
    return read(Asset{whole_file((mod.path / "kind/id.toml").string()), "asset", budget});
}

TEST(Assets, AModelIsStoodUpPlacedByItsNodesAndColouredByItsMaterial) {
    std::string json = R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
 "nodes": [{"translation": [0, 1, 0], "children": [1]}, {"mesh": 0, "scale": [2, 2, 2], "rotation": [0, 0.7071068, 0, 0.7071068]}],
 "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1, "material": 0}]}],
 "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [1, 0.218, 0, 1]}}],
 "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
               {"bufferView": 0, "byteOffset": 36, "componentType": 5123, "count": 3, "type": "SCALAR"}],
 "bufferViews": [{"buffer": 0, "byteLength": 44}], "buffers": [{"byteLength": 44}]})";
    json.resize((json.size() + 3) / 4 * 4, ' ');
    const auto size = static_cast<int>(json.size());
    const std::vector<Facet> facets =
        read_from("glTF" + bytes_of({2, size + 72, size}) + "JSON" + json + bytes_of({44, 0x4E4942}) +
                      bytes_of<float>({0, 0, 0, 0, 0, 1, 0, 1, 0}) + bytes_of<std::uint16_t>({2, 1, 0, 0}),
                  read_gltf);
    ASSERT_EQ(facets.size(), 1);
    EXPECT_LT(distance(facets[0].corners[0], Vec3{0, 0, 3}), 1e-4F);
    EXPECT_LT(distance(facets[0].corners[1], Vec3{0, 2, 1}), 1e-4F); // its front, turned to its left
    EXPECT_NEAR(facets[0].color.g, 0.5, 0.01);
}

TEST(Assets, ARecordingComesToOneChannelAtTheGamesRate) {
    constexpr int rate = sample_rate / 2;
    const std::vector<int> samples =
        read_from("RIFF" + bytes_of({44}) + "WAVEfmt " + bytes_of({16, 1 | 2 << 16, rate, 4 * rate, 4 | 16 << 16}) +
                      "data" + bytes_of({8}) + bytes_of<std::int16_t>({0, 0, 3000, 1000}),
                  read_recording);
    EXPECT_THAT(samples, testing::ElementsAre(0, 999, 1999, 1999));
}

} // namespace

} // namespace totality
