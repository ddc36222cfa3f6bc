#include "client/render/bloom.h"

#include "shaders.h"

namespace totality {
namespace {

/// Uses a fixed height, so that the glow covers the same fraction of the screen at any resolution.
Size bloom_size(Size image_size) {
    constexpr int height = 360;
    return {std::clamp(static_cast<int>(height * image_size.aspect()), 1, 2048), height};
}

} // namespace

Bloom::Bloom(Size image_size)
    : size_(image_size), copy_(bloom_size(image_size), gl::Sampling::linear),
      bright_(bloom_size(image_size), gl::Sampling::mipmapped), copy_target_(copy_, false),
      bright_target_(bright_, false), program_(shaders::bloom), screen_(gl::full_screen_triangle()) {}

void Bloom::add(const gl::RenderTarget& image, float darkness) {
    image.copy_to(copy_target_);
    bright_target_.bind();
    gl::set_blend_mode(gl::BlendMode::opaque_no_depth);
    program_.use();
    program_.set("threshold", mix(0.86F, 0.76F, darkness));
    program_.set("strength", 0.0F);
    copy_.bind(0);
    screen_.draw(0, 3);

    image.bind();
    bright_.build_mipmaps();
    gl::set_blend_mode(gl::BlendMode::screen); // bright pixels gain least, so they keep their shape
    program_.set("strength", mix(0.35F, 0.5F, darkness));
    screen_.draw(0, 3);
}

} // namespace totality
