/// The bloom post-processing pass.
#pragma once

#include "client/render/gl.h"

namespace totality {

class Bloom {
public:
    explicit Bloom(Size image_size);

    Size size() const { return size_; }
    /// `darkness` is `Lighting::darkness`.
    void add(const gl::RenderTarget& image, float darkness);

private:
    Size size_;
    gl::Texture copy_;
    gl::Texture bright_;
    gl::RenderTarget copy_target_;
    gl::RenderTarget bright_target_;
    gl::Program program_;
    gl::Geometry screen_;
};

} // namespace totality
