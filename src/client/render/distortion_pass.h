/// Bends a finished picture along the expanding rings of visuals.
#pragma once

#include "client/render/frame.h"
#include "client/render/gl.h"

namespace totality {

class DistortionPass {
public:
    explicit DistortionPass(Size image_size);

    Size size() const { return copy_.size(); }
    /// Leaves `image` bound, with its depth unchanged.
    void apply(const Frame& frame, const gl::RenderTarget& image);

private:
    gl::Texture copy_;
    gl::RenderTarget copy_target_;
    gl::Program program_;
    gl::Geometry screen_;
};

} // namespace totality
