#include "client/render/gl.h"

#include "client/render/gl_functions.h"
#include "platform/host.h"
#include "shaders.h"

#include <stdexcept>
#include <vector>

namespace totality::gl {
namespace {

constexpr std::size_t attribute_size = 4 * sizeof(float);

Handle generate(void (*make)(GLsizei, GLuint*), void (*release)(unsigned)) {
    GLuint name = 0;
    make(1, &name);
    return {name, release};
}

void require_supported_size(Size size, GLenum limit) {
    GLint max_size = 0;
    glGetIntegerv(limit, &max_size);
    if (std::max(size.width, size.height) > max_size && !is_context_lost())
        throw std::runtime_error{"this needs an image of " + std::to_string(size.width) + " by " +
                                 std::to_string(size.height) + " pixels, and the graphics driver allows " +
                                 std::to_string(max_size) + " per side"};
}

void require_complete_framebuffer() {
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE && !is_context_lost())
        throw std::runtime_error{"the graphics driver could not create a framebuffer; try --quality low"};
}

Handle new_framebuffer() {
    Handle framebuffer = generate(glGenFramebuffers, [](unsigned name) { glDeleteFramebuffers(1, &name); });
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.get());
    return framebuffer;
}

Handle attach_renderbuffer(GLenum attachment, GLenum format, Size size, int samples) {
    require_supported_size(size, GL_MAX_RENDERBUFFER_SIZE);
    Handle storage = generate(glGenRenderbuffers, [](unsigned name) { glDeleteRenderbuffers(1, &name); });
    glBindRenderbuffer(GL_RENDERBUFFER, storage.get());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.width, size.height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, storage.get());
    return storage;
}

void attach_shader(GLuint program, GLenum stage, std::string_view source) {
    const std::string text = std::string{is_es() ? "#version 300 es\nprecision highp float;\nprecision highp int;\n"
                                                 : "#version 330 core\n"} +
                             (stage == GL_VERTEX_SHADER ? "#define VERTEX\n" : "") + shaders::common +
                             std::string{source};
    const char* c_string = text.c_str();
    const GLuint shader = glCreateShader(stage);
    if (is_context_lost()) return; // Emscripten throws on the null objects that a lost context makes
    glShaderSource(shader, 1, &c_string, nullptr);
    glCompileShader(shader);
    GLint compiled = 0;
    std::array<char, 2048> log{};
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    glAttachShader(program, shader);
    glDeleteShader(shader);
    if (compiled == 0 && !is_context_lost())
        throw std::runtime_error{std::string{"the graphics driver could not compile a shader: "} + log.data()};
}

void set_vertex_layout(const Handle& buffer, std::size_t first, std::size_t size, GLuint divisor) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer.get());
    for (std::size_t offset = 0; offset < size; offset += attribute_size) {
        const auto index = static_cast<GLuint>((first + offset) / attribute_size);
        glEnableVertexAttribArray(index);
        glVertexAttribPointer(index, 4, GL_FLOAT, GL_FALSE, static_cast<GLsizei>(size),
                              reinterpret_cast<const void*>(offset));
        glVertexAttribDivisor(index, divisor);
    }
}

void enable(GLenum feature, bool on) {
    (on ? glEnable : glDisable)(feature);
}

void blit(Size from, Viewport to) {
    glBlitFramebuffer(0, 0, from.width, from.height, to.x, to.y, to.x + to.size.width, to.y + to.size.height,
                      GL_COLOR_BUFFER_BIT, from == to.size ? GL_NEAREST : GL_LINEAR);
}

} // namespace

bool is_es() {
    return host().page != nullptr;
}

bool is_context_lost() {
    return host().page != nullptr && host().page->is_gl_context_lost();
}

void load_functions(void* (*find)(const char* name)) {
    const auto load = [&]<class Function>(Function& function, const char* name) {
        function = reinterpret_cast<Function>(find(name));
        if (function == nullptr) throw std::runtime_error{std::string{"the graphics driver has no "} + name};
    };
#define TOTALITY_LOAD(name) load(name, #name);
    TOTALITY_GL_FUNCTIONS(TOTALITY_LOAD)
#undef TOTALITY_LOAD
    if (is_es())
        load(glDepthRangef, "glDepthRangef");
    else
        load(glDepthRange, "glDepthRange");
}

std::string renderer_name() {
    return reinterpret_cast<const char*>(glGetString(GL_RENDERER));
}

void flush() {
    glFlush();
}

void finish() {
    glFinish();
}

std::vector<Texel> read_pixels(Size size) {
    std::vector<Texel> texels(static_cast<std::size_t>(size.width) * size.height);
    glReadPixels(0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE, texels.data());
    return texels;
}

Handle new_buffer() {
    return generate(glGenBuffers, [](unsigned name) { glDeleteBuffers(1, &name); });
}

Handle new_vertex_array() {
    return generate(glGenVertexArrays, [](unsigned name) { glDeleteVertexArrays(1, &name); });
}

Program::Program(std::string_view source)
    : handle_(is_context_lost() ? 0 : glCreateProgram(), [](unsigned name) { glDeleteProgram(name); }) {
    attach_shader(handle_.get(), GL_VERTEX_SHADER, source);
    attach_shader(handle_.get(), GL_FRAGMENT_SHADER, source);
    if (is_context_lost()) return;
    glLinkProgram(handle_.get());
    GLint linked = 0;
    std::array<char, 2048> log{};
    glGetProgramiv(handle_.get(), GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(handle_.get(), log.size(), nullptr, log.data());
    if (linked == 0 && !is_context_lost())
        throw std::runtime_error{std::string{"the graphics driver could not link a shader program: "} + log.data()};
}

void Program::use() const {
    glUseProgram(handle_.get());
}
void Program::set(const char* uniform, int value) const {
    glUniform1i(glGetUniformLocation(handle_.get(), uniform), value);
}
void Program::set(const char* uniform, float value) const {
    glUniform1f(glGetUniformLocation(handle_.get(), uniform), value);
}
void Program::set(const char* uniform, Vec2 value) const {
    glUniform2f(glGetUniformLocation(handle_.get(), uniform), value.x, value.y);
}
void Program::set(const char* uniform, Vec3 value, float w) const {
    glUniform4f(glGetUniformLocation(handle_.get(), uniform), value.x, value.y, value.z, w);
}
void Program::set(const char* uniform, const Matrix& value) const {
    glUniformMatrix4fv(glGetUniformLocation(handle_.get(), uniform), 1, GL_FALSE, value.data());
}

Geometry::Geometry(std::size_t vertex_size, std::size_t instance_size)
    : vertex_array_(new_vertex_array()), vertices_(new_buffer()), instances_(new_buffer()), indices_(new_buffer()) {
    glBindVertexArray(vertex_array_.get());
    set_vertex_layout(vertices_, 0, vertex_size, 0);
    set_vertex_layout(instances_, vertex_size, instance_size, 1);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.get());
}

void Geometry::fill(const Handle& buffer, std::span<const std::byte> bytes) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer.get());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), GL_DYNAMIC_DRAW);
}

void Geometry::draw(std::size_t first, std::size_t count, std::size_t instances) const {
    glBindVertexArray(vertex_array_.get());
    glDrawArraysInstanced(GL_TRIANGLES, static_cast<GLint>(first), static_cast<GLsizei>(count),
                          static_cast<GLsizei>(instances));
}

void Geometry::set_indices(std::span<const std::uint32_t> indices) const {
    glBindVertexArray(vertex_array_.get());
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size_bytes()), indices.data(),
                 GL_STATIC_DRAW);
}

void Geometry::draw_indexed(std::size_t first, std::size_t count, std::size_t instances) const {
    glBindVertexArray(vertex_array_.get());
    glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(count), GL_UNSIGNED_INT,
                            reinterpret_cast<const void*>(first * sizeof(std::uint32_t)),
                            static_cast<GLsizei>(instances));
}

void Geometry::draw_points(std::size_t count) const {
    glBindVertexArray(vertex_array_.get());
    constexpr GLenum program_point_size = 0x8642; // always on in ES
    if (!is_es()) glEnable(program_point_size);
    glDrawArrays(GL_POINTS, 0, static_cast<GLsizei>(count));
}

void Geometry::draw_quads(std::size_t vertices) {
    const std::size_t quads = vertices / 4;
    glBindVertexArray(vertex_array_.get());
    if (quads > indexed_quads_) {
        indexed_quads_ = 2 * quads;
        std::vector<std::uint32_t> indices;
        for (std::uint32_t quad = 0; quad < indexed_quads_; ++quad)
            for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3}) indices.push_back(4 * quad + corner);
        set_indices(indices);
    }
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(6 * quads), GL_UNSIGNED_INT, nullptr);
}

Geometry full_screen_triangle() {
    constexpr std::array<float, 12> corners{-1, -1, 0, 0, 3, -1, 0, 0, -1, 3, 0, 0};
    Geometry triangle{attribute_size};
    triangle.set_vertices<float>(corners);
    return triangle;
}

Texture::Texture(Size size, Sampling sampling)
    : handle_(generate(glGenTextures, [](unsigned id) { glDeleteTextures(1, &id); })), size_(size) {
    constexpr std::array min_filters{GL_NEAREST, GL_LINEAR, GL_LINEAR, GL_LINEAR_MIPMAP_LINEAR};
    require_supported_size(size, GL_MAX_TEXTURE_SIZE);
    bind(0);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.width, size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, min_filters[static_cast<std::size_t>(sampling)]);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, sampling == Sampling::nearest ? GL_NEAREST : GL_LINEAR);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glTexParameteri(GL_TEXTURE_2D, axis, sampling == Sampling::tiled ? GL_REPEAT : GL_CLAMP_TO_EDGE);
}

Texture::Texture(Size size, std::span<const FloatTexel> texels) : Texture(size, Sampling::nearest) {
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, size.width, size.height, 0, GL_RGBA, GL_FLOAT, texels.data());
}

void Texture::set_wrap(Wrap across, Wrap down) const {
    constexpr std::array modes{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
    bind(0);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, modes[static_cast<std::size_t>(across)]);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, modes[static_cast<std::size_t>(down)]);
}

void Texture::fill(std::span<const Texel> texels) const {
    fill({size_}, texels);
}

void Texture::fill(Viewport part, std::span<const Texel> texels) const {
    bind(0);
    glTexSubImage2D(GL_TEXTURE_2D, 0, part.x, part.y, part.size.width, part.size.height, GL_RGBA, GL_UNSIGNED_BYTE,
                    texels.data());
}

void Texture::build_mipmaps() const {
    bind(0);
    glGenerateMipmap(GL_TEXTURE_2D);
}

void Texture::bind(int unit) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, handle_.get());
}

RenderTarget::RenderTarget(const Texture& texture, bool with_depth)
    : framebuffer_(new_framebuffer()), size_(texture.size()) {
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture.id(), 0);
    if (with_depth) depth_ = attach_renderbuffer(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, size_, 0);
    require_complete_framebuffer();
}

RenderTarget::RenderTarget(Size size, int samples)
    : framebuffer_(new_framebuffer()), color_(attach_renderbuffer(GL_COLOR_ATTACHMENT0, GL_RGBA8, size, samples)),
      depth_(attach_renderbuffer(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, size, samples)), size_(size) {
    require_complete_framebuffer();
}

void RenderTarget::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.get());
    set_viewport(0, 0, size_);
}

void RenderTarget::copy_to(const RenderTarget& other) const {
    other.bind();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.get());
    blit(size_, {other.size_});
}

void RenderTarget::copy_to(Viewport viewport) const {
    bind_window(viewport);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.get());
    blit(size_, viewport);
    bind_window(viewport);
}

std::vector<Texel> RenderTarget::read() const {
    bind();
    return read_pixels(size_);
}

void bind_window(Viewport viewport) {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    set_viewport(viewport.x, viewport.y, viewport.size);
}

void set_viewport(int x, int y, Size size) {
    glViewport(x, y, size.width, size.height);
}

void clear(Color color, float alpha) {
    glDepthMask(GL_TRUE);
    glClearColor(color.r, color.g, color.b, alpha);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void set_blend_mode(BlendMode mode) {
    const bool opaque =
        mode == BlendMode::opaque || mode == BlendMode::opaque_over_crowd || mode == BlendMode::opaque_in_front;
    const bool behind = mode == BlendMode::opaque_behind || mode == BlendMode::blended_behind;
    enable(GL_DEPTH_TEST, opaque || behind || mode == BlendMode::blended);
    enable(GL_CULL_FACE, opaque);
    enable(GL_BLEND, !opaque && mode != BlendMode::opaque_no_depth && mode != BlendMode::opaque_behind);
    glDepthMask(opaque ? GL_TRUE : GL_FALSE);
    glDepthFunc(behind ? GL_LEQUAL : GL_LESS);
    const float nearest = behind ? 1 : 0;
    const float furthest = mode == BlendMode::opaque_in_front ? 0.25F : mode == BlendMode::opaque_over_crowd ? 0.5F : 1;
    is_es() ? glDepthRangef(nearest, furthest) : glDepthRange(nearest, furthest);
    if (mode == BlendMode::screen)
        glBlendFunc(GL_ONE_MINUS_DST_COLOR, GL_ONE);
    else
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

BothFaces::BothFaces(bool wanted) : was_culling_(wanted && glIsEnabled(GL_CULL_FACE) == GL_TRUE) {
    if (was_culling_) glDisable(GL_CULL_FACE);
}

BothFaces::~BothFaces() {
    if (was_culling_) glEnable(GL_CULL_FACE);
}

AlphaMask::AlphaMask(Viewport area) {
    glEnable(GL_SCISSOR_TEST);
    glScissor(area.x, area.y, area.size.width, area.size.height);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_TRUE);
}

AlphaMask::~AlphaMask() {
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDisable(GL_SCISSOR_TEST);
}

} // namespace totality::gl
