/// The OpenGL functions that the renderer calls. They are those that OpenGL 3.3 shares with OpenGL ES 3.0 and WebGL 2,
/// so the ES header declares them, and pointers of the same names are loaded from whichever driver there is.
#pragma once

#include <GLES3/gl3.h>

// clang-format off
#define TOTALITY_GL_FUNCTIONS(X) \
    X(glActiveTexture) X(glAttachShader) X(glBindBuffer) X(glBindFramebuffer) X(glBindRenderbuffer) X(glBindTexture) \
    X(glBindVertexArray) X(glBlendFunc) X(glBlitFramebuffer) X(glBufferData) X(glCheckFramebufferStatus) X(glClear) \
    X(glClearColor) X(glColorMask) X(glCompileShader) X(glCreateProgram) X(glCreateShader) X(glDeleteBuffers) \
    X(glDeleteFramebuffers) X(glDeleteProgram) X(glDeleteRenderbuffers) X(glDeleteShader) X(glDeleteTextures) \
    X(glDeleteVertexArrays) X(glDepthFunc) X(glDepthMask) X(glDisable) X(glDrawArrays) X(glDrawArraysInstanced) X(glDrawElements) \
    X(glDrawElementsInstanced) X(glIsEnabled) \
    X(glEnable) X(glEnableVertexAttribArray) X(glFinish) X(glFlush) X(glFramebufferRenderbuffer) X(glFramebufferTexture2D) \
    X(glGenBuffers) X(glGenFramebuffers) X(glGenRenderbuffers) X(glGenTextures) X(glGenVertexArrays) \
    X(glGenerateMipmap) X(glGetIntegerv) X(glGetProgramInfoLog) X(glGetProgramiv) X(glGetShaderInfoLog) \
    X(glGetShaderiv) X(glGetString) X(glGetUniformLocation) X(glLinkProgram) X(glReadPixels) \
    X(glRenderbufferStorageMultisample) X(glScissor) X(glShaderSource) X(glTexImage2D) X(glTexParameteri) \
    X(glTexSubImage2D) X(glUniform1f) X(glUniform1i) X(glUniform2f) X(glUniform4f) X(glUniformMatrix4fv) \
    X(glUseProgram) X(glVertexAttribDivisor) X(glVertexAttribPointer) X(glViewport)
// clang-format on

namespace totality {

// NOLINTBEGIN(readability-identifier-naming, cppcoreguidelines-avoid-non-const-global-variables,
// bugprone-macro-parentheses)
#define TOTALITY_DECLARE(name) inline decltype(&::name) name = nullptr;
TOTALITY_GL_FUNCTIONS(TOTALITY_DECLARE)
#undef TOTALITY_DECLARE
/// Each API has one of these two.
inline void (*glDepthRange)(double, double) = nullptr;
inline decltype(&::glDepthRangef) glDepthRangef = nullptr;
// NOLINTEND(readability-identifier-naming, cppcoreguidelines-avoid-non-const-global-variables,
// bugprone-macro-parentheses)

} // namespace totality
