#include "client/render/mesh.h"
#include "support/scenario.h"

namespace totality {
namespace {

TEST(Meshes, PrimitivesAreClosedAndFaceOutwardMirroredOrNot) {
    const auto volume = [](const ModelPart& part) {
        const Mesh mesh = build_mesh({.parts = {part}});
        float sum = 0;
        for (std::size_t i = 0; i < mesh.vertices.size(); i += 3)
            sum +=
                dot(mesh.vertices[i].position, cross(mesh.vertices[i + 1].position, mesh.vertices[i + 2].position)) / 6;
        return sum;
    };
    EXPECT_NEAR(volume({.at = {1, 3, 2}, .size = {1, 2, 3}, .turn = {10, 20, 30}, .mirror = true}), 12, 1e-3);
    EXPECT_NEAR(volume({.at = {1, 0, 0}, .to = Vec3{1, 4, 3}, .repeat = 2}), 10, 1e-3);
    EXPECT_NEAR(volume({.shape = PrimitiveShape::ball, .size = {2, 2, 2}, .sides = 24}), 4 * pi / 3, 0.1);
    EXPECT_NEAR(volume({.shape = PrimitiveShape::cone, .at = {0, 0, 1}, .size = {2, 2, 3}, .sides = 24}), pi, 0.05);
}

} // namespace
} // namespace totality
