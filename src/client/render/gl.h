/// RAII wrappers for OpenGL objects. Each needs a current context for its whole lifetime.
#pragma once

#include "client/render/view_projection.h"
#include "client/window/window.h"
#include "core/color.h"

#include <span>
#include <utility>
#include <vector>

namespace totality::gl {

/// Whether the API is OpenGL ES 3.0, as WebGL 2 is, and not OpenGL 3.3.
bool is_es();
/// Call once a context is current. Throws if a function is missing.
void load_functions(void* (*find)(const char* name));
/// A browser may take the context away at any time. Calls then do nothing, and every object must be made again.
bool is_context_lost();
std::string renderer_name();
/// Starts the commands so far, without waiting for them.
void flush();
/// Blocks until all commands have completed.
void finish();

/// Owns an OpenGL object's id and the function that deletes it.
class Handle {
public:
    Handle() = default;
    Handle(unsigned value, void (*release)(unsigned)) : value_(value), release_(release) {}
    Handle(Handle&& other) noexcept { *this = std::move(other); }
    Handle& operator=(Handle&& other) noexcept {
        std::swap(value_, other.value_);
        std::swap(release_, other.release_);
        return *this;
    }
    ~Handle() {
        if (value_ != 0) release_(value_);
    }

    unsigned get() const { return value_; }

private:
    unsigned value_ = 0;
    void (*release_)(unsigned) = nullptr;
};

Handle new_buffer();
Handle new_vertex_array();

/// Compiles both stages from one source, prefixed with shaders/common.glsl. VERTEX is defined for the vertex stage.
class Program {
public:
    explicit Program(std::string_view source);

    /// Setting a uniform needs the program to be in use.
    void use() const;
    void set(const char* uniform, int value) const;
    void set(const char* uniform, float value) const;
    void set(const char* uniform, Vec2 value) const;
    void set(const char* uniform, Vec3 value, float w = 0) const; ///< a vec4
    void set(const char* uniform, Color value, float w = 0) const { set(uniform, Vec3{value.r, value.g, value.b}, w); }
    void set(const char* uniform, const Matrix& value) const;

private:
    Handle handle_;
};

/// A vertex array with optional instancing. All attributes are vec4s: per-vertex ones first, then per-instance ones.
class Geometry {
public:
    explicit Geometry(std::size_t vertex_size, std::size_t instance_size = 0);

    template <class T> void set_vertices(std::span<const T> vertices) const {
        fill(vertices_, std::as_bytes(vertices));
    }
    template <class T> void set_instances(std::span<const T> instances) const {
        fill(instances_, std::as_bytes(instances));
    }

    void draw(std::size_t first, std::size_t count, std::size_t instances = 1) const;

    void set_indices(std::span<const std::uint32_t> indices) const;
    void draw_indexed(std::size_t first, std::size_t count, std::size_t instances) const;

    void draw_points(std::size_t count) const;

    /// Every four vertices make a quad.
    void draw_quads(std::size_t vertices);

private:
    static void fill(const Handle& buffer, std::span<const std::byte> bytes);

    Handle vertex_array_;
    Handle vertices_;
    Handle instances_;
    Handle indices_;
    std::size_t indexed_quads_ = 0;
};

/// One triangle that covers the viewport, for a full-screen pass.
Geometry full_screen_triangle();

enum class Sampling : std::uint8_t { nearest, linear, tiled, mipmapped };

enum class Wrap : std::uint8_t { repeat, clamp, mirror };

using Texel = std::array<std::uint8_t, 4>;
using FloatTexel = std::array<float, 4>;

/// Reads the bound framebuffer, bottom row first.
std::vector<Texel> read_pixels(Size size);

class Texture {
public:
    Texture(Size size, Sampling sampling);
    /// Numbers for a shader to fetch, unfiltered.
    Texture(Size size, std::span<const FloatTexel> texels);

    void fill(std::span<const Texel> texels) const;
    /// `part` is measured from the first texel.
    void fill(Viewport part, std::span<const Texel> texels) const;
    void build_mipmaps() const;
    void set_wrap(Wrap across, Wrap down) const;
    void bind(int unit) const;
    Size size() const { return size_; }
    unsigned id() const { return handle_.get(); }

private:
    Handle handle_;
    Size size_;
};

/// An offscreen framebuffer.
class RenderTarget {
public:
    explicit RenderTarget(const Texture& texture, bool with_depth);
    RenderTarget(Size size, int samples);

    void bind() const;
    /// Both stretch the image to fit, unless it is multisampled.
    void copy_to(Viewport viewport) const;
    void copy_to(const RenderTarget& other) const;
    std::vector<Texel> read() const;
    Size size() const { return size_; }

private:
    Handle framebuffer_;
    Handle color_;
    Handle depth_;
    Size size_;
};

void bind_window(Viewport viewport);
void set_viewport(int x, int y, Size size);
void clear(Color color, float alpha = 1);

/// A combination of depth, culling and blend state. Blending expects premultiplied alpha.
enum class BlendMode : std::uint8_t {
    opaque_no_depth,
    opaque,
    opaque_over_crowd, ///< in front of anything `opaque`
    opaque_in_front,   ///< and in front of that
    opaque_behind,     ///< only where nothing opaque has been drawn
    blended,
    blended_behind,
    blended_on_top,
    screen
};
void set_blend_mode(BlendMode mode);

/// While one exists that was wanted, triangles are drawn from behind too.
class BothFaces {
public:
    explicit BothFaces(bool wanted);
    BothFaces(const BothFaces&) = delete;
    BothFaces& operator=(const BothFaces&) = delete;
    ~BothFaces();

private:
    bool was_culling_;
};

/// While one exists, drawing and clearing change only the alpha channel, and only within its area.
class AlphaMask {
public:
    explicit AlphaMask(Viewport area);
    AlphaMask(const AlphaMask&) = delete;
    AlphaMask& operator=(const AlphaMask&) = delete;
    ~AlphaMask();
};

} // namespace totality::gl
