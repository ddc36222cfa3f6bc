/// Draws Dear ImGui's output. ImGui's own backend reads the GL state back on every frame, and in a browser that waits
/// for the GPU to finish.
#pragma once

#include "client/render/gl.h"

#include <optional>

namespace totality {

/// Every member but the destructor needs a current ImGui context.
class ImGuiRenderer {
public:
    ImGuiRenderer();

    /// Call after changing the fonts.
    void upload_fonts();
    /// Draws the frame that ImGui has just rendered, over the window.
    void draw() const;

private:
    gl::Program program_;
    gl::Handle vertex_array_;
    gl::Handle vertices_;
    gl::Handle indices_;
    std::optional<gl::Texture> fonts_;
};

} // namespace totality
