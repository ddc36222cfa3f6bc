#include "client/render/bloom.h"

#include "shaders.h"

#include <epoxy/gl.h>

namespace totality {
namespace {

/// Uses a fixed height, so that the glow covers the same fraction of the screen at any resolution.
Size bloom_size(Size picture) {
    constexpr int height = 360;
    return {std::clamp(static_cast<int>(height * picture.aspect()), 1, 2048), height};
}

} // namespace

Bloom::Bloom(Size picture)
    : size_(picture), copy_(bloom_size(picture), gl::Sampling::smooth),
      bright_(bloom_size(picture), gl::Sampling::mipmapped), copy_target_(copy_, false), bright_target_(bright_, false),
      program_(shaders::bloom), screen_(4 * sizeof(float)) {
    constexpr std::array<float, 12> corners{-1, -1, 0, 0, 3, -1, 0, 0, -1, 3, 0, 0};
    screen_.set_vertices<float>(corners);
}

void Bloom::add(Pane pane, float darkness) {
    copy_target_.bind();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    glBlitFramebuffer(pane.x, pane.y, pane.x + size_.width, pane.y + size_.height, 0, 0, copy_.size().width,
                      copy_.size().height, GL_COLOR_BUFFER_BIT, GL_LINEAR);
    bright_target_.bind();
    gl::begin(gl::Pass::backdrop);
    program_.use();
    program_.set("threshold", mix(0.86F, 0.76F, darkness));
    program_.set("strength", 0.0F);
    copy_.bind(0);
    screen_.draw(0, 3);

    gl::bind_window(pane);
    bright_.build_mipmaps();
    gl::begin(gl::Pass::blended_on_top);
    glBlendFunc(GL_ONE_MINUS_DST_COLOR, GL_ONE); // screen blend: bright pixels gain least, so they keep their shape
    program_.set("strength", mix(0.35F, 0.5F, darkness));
    screen_.draw(0, 3);
}

} // namespace totality
