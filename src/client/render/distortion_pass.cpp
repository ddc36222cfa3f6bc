#include "client/render/distortion_pass.h"

#include "shaders.h"

#include <fmt/format.h>

namespace totality {

DistortionPass::DistortionPass(Size image_size)
    : copy_(image_size, gl::Sampling::linear), copy_target_(copy_, false), program_(shaders::distortion),
      screen_(gl::full_screen_triangle()) {}

void DistortionPass::apply(const Frame& frame, const gl::RenderTarget& image) {
    image.copy_to(copy_target_);
    image.bind();
    gl::set_blend_mode(gl::BlendMode::opaque_no_depth);
    program_.use();
    const ViewProjection& projection = frame.projection;
    int count = 0;
    for (const auto& [life, ring, place] : frame.vfx.visuals.distortions) {
        const Vec3 centre = with_height(place.position, 0);
        const std::optional<Vec2> at = projection.project(centre);
        const std::optional<Vec2> beside = projection.project(centre + projection.right);
        if (!at || !beside) continue;
        const float metre = (beside->x - at->x) * projection.aspect;
        const float radius = ring->radius * place.area * (1 - square(life.remaining_fraction()));
        program_.set(fmt::format("rings[{}]", count++).c_str(), with_height(*at, radius * metre),
                     ring->strength * metre * life.remaining_fraction());
    }
    program_.set("ring_count", count);
    program_.set("stretch", Vec2{projection.aspect, 1 / std::max(-projection.forward.z, 0.3F)});
    copy_.bind(0);
    screen_.draw(0, 3);
}

} // namespace totality
