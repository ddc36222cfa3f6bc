#include "client/audio/synth.h"
#include "client/render/mesh.h"
#include "fuzz/all_features.h"
#include "fuzz/extreme_values.h"
#include "support/scenario.h"

namespace totality {
namespace {

TEST(Extremes, EveryModelAndSoundIsMadeOfFiniteNumbers) {
    const Content plain{.models = all_features_content().models, .sounds = all_features_content().sounds};
    Content content = plain;
    for (std::size_t end = 2 * ranged_fields_of(content).size(); end-- > 0; content = plain) {
        const RangedField ranged_field = ranged_fields_of(content)[end / 2];
        if (ranged_field.is_length && end % 2 == 0) continue; // an empty list is rejected
        ranged_field.set_extreme(end % 2 == 1);
        const Mesh mesh = build_mesh(content.models.defs.front());
        float sum = mesh.radius + mesh.horizontal_radius;
        for (const MeshVertex& vertex : mesh.vertices)
            sum += length(vertex.position + vertex.normal + vertex.axis + vertex.pivot) + vertex.swing;
        for (const float sample : synthesise(content.sounds.defs.front())) sum += sample;
        EXPECT_TRUE(std::isfinite(sum)) << ranged_field.path << (end % 2 == 1 ? " up" : " down");
    }
}

} // namespace
} // namespace totality
