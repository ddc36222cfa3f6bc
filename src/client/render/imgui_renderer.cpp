#include "client/render/imgui_renderer.h"

#include "client/render/gl_functions.h"
#include "shaders.h"

#include <imgui.h>

#include <cmath>

namespace totality {
namespace {

static_assert(sizeof(ImDrawIdx) == 2);

/// Indices have 16 bits, so a long list is drawn in parts that each start at another vertex.
void point_at_vertex(std::size_t first) {
    const auto at = [&](std::size_t member) {
        return reinterpret_cast<const void*>(first * sizeof(ImDrawVert) + member);
    };
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, sizeof(ImDrawVert), at(offsetof(ImDrawVert, pos)));
    glVertexAttribPointer(1, 2, GL_FLOAT, GL_FALSE, sizeof(ImDrawVert), at(offsetof(ImDrawVert, uv)));
    glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(ImDrawVert), at(offsetof(ImDrawVert, col)));
}

} // namespace

ImGuiRenderer::ImGuiRenderer()
    : program_(shaders::overlay), vertex_array_(gl::new_vertex_array()), vertices_(gl::new_buffer()),
      indices_(gl::new_buffer()) {
    ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    glBindVertexArray(vertex_array_.get());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.get());
    for (const GLuint attribute : {0, 1, 2}) glEnableVertexAttribArray(attribute);
}

void ImGuiRenderer::upload_fonts() {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    unsigned char* pixels = nullptr;
    Size size;
    atlas.GetTexDataAsRGBA32(&pixels, &size.width, &size.height);
    fonts_.emplace(size, gl::Sampling::linear)
        .fill({reinterpret_cast<const gl::Texel*>(pixels), static_cast<std::size_t>(size.width) * size.height});
    atlas.SetTexID(reinterpret_cast<ImTextureID>(std::uintptr_t{fonts_->id()}));
    atlas.ClearTexData();
}

void ImGuiRenderer::draw() const {
    const ImDrawData& frame = *ImGui::GetDrawData();
    const auto in_pixels = [&](float length) {
        return static_cast<int>(std::lround(length * frame.FramebufferScale.y));
    };
    const Size window{in_pixels(frame.DisplaySize.x), in_pixels(frame.DisplaySize.y)};
    gl::bind_window({window});
    gl::set_blend_mode(gl::BlendMode::blended_on_top);
    program_.use();
    program_.set("window_size", Vec2{frame.DisplaySize.x, frame.DisplaySize.y});
    glActiveTexture(GL_TEXTURE0);
    glBindVertexArray(vertex_array_.get());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.get());
    glEnable(GL_SCISSOR_TEST);
    for (const ImDrawList* list : std::span{frame.CmdLists, static_cast<std::size_t>(frame.CmdListsCount)}) {
        glBufferData(GL_ARRAY_BUFFER, list->VtxBuffer.size_in_bytes(), list->VtxBuffer.Data, GL_STREAM_DRAW);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, list->IdxBuffer.size_in_bytes(), list->IdxBuffer.Data, GL_STREAM_DRAW);
        for (const ImDrawCmd& command : list->CmdBuffer) {
            const auto [left, top, right, bottom] = command.ClipRect;
            if (right <= left || bottom <= top) continue;
            glScissor(in_pixels(left), window.height - in_pixels(bottom), in_pixels(right - left),
                      in_pixels(bottom - top));
            glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(reinterpret_cast<std::uintptr_t>(command.TextureId)));
            point_at_vertex(command.VtxOffset);
            glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(command.ElemCount), GL_UNSIGNED_SHORT,
                           reinterpret_cast<const void*>(command.IdxOffset * sizeof(ImDrawIdx)));
        }
    }
    glDisable(GL_SCISSOR_TEST);
}

} // namespace totality
