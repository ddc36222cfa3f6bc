#include "client/window/window.h"

#include "client/render/gl.h"
#include "platform/files.h"
#include "platform/host.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "client/window/picture_files.h"
#include "content/assets/asset_codec.h"
#include "content/assets/image.h"
#include <SDL.h>
#include <fmt/core.h>

namespace totality {
namespace {

void start_video(WindowVisibility visibility) {
    // SDL_VIDEODRIVER overrides a normal hint. It chooses among displays, so it must not apply to a hidden window.
    if (visibility == WindowVisibility::hidden)
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, host().hidden_video_drivers, SDL_HINT_OVERRIDE);
    else
        SDL_SetHint(SDL_HINT_VIDEODRIVER, host().video_drivers);
    // On Windows too, sizes and the mouse are then in logical pixels.
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, visibility == WindowVisibility::shown ? "1" : "0");
    // Loops that can save before exiting handle signals themselves, as stop requests.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");               // otherwise Windows shows no list of candidates
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1"); // otherwise a composition is cut at 31 bytes
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        throw std::runtime_error{fmt::format("there is no display to open a window on ({}).\nThese work without one: "
                                             "sim, list, show, check, bench, sheet, "
                                             "and play --screenshot FILE.png. See --help.",
                                             SDL_GetError())};
}

} // namespace

void Window::Close::operator()(SDL_Window* window) const {
    SDL_GL_DeleteContext(SDL_GL_GetCurrentContext());
    SDL_DestroyWindow(window);
    SDL_Quit();
}

Window::Window(Size size, WindowVisibility visibility) {
    start_video(visibility);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, gl::is_es() ? 0 : 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                        gl::is_es() ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
        SDL_GL_SetAttribute(channel, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    window_.reset(SDL_CreateWindow("", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width, size.height,
                                   SDL_WINDOW_OPENGL | (visibility == WindowVisibility::hidden
                                                            ? SDL_WINDOW_HIDDEN
                                                            : SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI)));
    if (!window_ || SDL_GL_CreateContext(window_.get()) == nullptr)
        throw std::runtime_error{fmt::format("cannot open a window with OpenGL 3.3: {}", SDL_GetError())};
    gl::load_functions(SDL_GL_GetProcAddress);
    if (page_ == nullptr) SDL_SetWindowMinimumSize(window_.get(), 320, 240);
    set_vsync(true);
    SDL_StopTextInput();
}

Size Window::size() const {
    Size size;
    SDL_GL_GetDrawableSize(window_.get(), &size.width, &size.height);
    return {std::max(size.width, 1), std::max(size.height, 1)};
}

std::string Window::renderer() const {
    return gl::renderer_name();
}

bool Window::is_software() const {
    if (page_ != nullptr) return page_->is_software_gl();
    const std::string name = renderer();
    return std::ranges::any_of(std::array{"llvmpipe", "softpipe", "Basic Render"},
                               [&](const char* word) { return name.find(word) != std::string::npos; });
}

bool Window::is_context_lost() const {
    return gl::is_context_lost();
}

void Window::set_cursor_mode(CursorMode mode) {
    if (mode == cursor_mode_) return;
    cursor_mode_ = mode;
    if (page_ != nullptr)
        page_->set_pointer_lock(mode == CursorMode::captured);
    else
        SDL_SetRelativeMouseMode(mode == CursorMode::captured ? SDL_TRUE : SDL_FALSE);
    SDL_ShowCursor(mode == CursorMode::free ? SDL_ENABLE : SDL_DISABLE);
}

Size Window::logical_size() const {
    Size size;
    SDL_GetWindowSize(window_.get(), &size.width, &size.height);
    return {std::max(size.width, 1), std::max(size.height, 1)};
}

void Window::set_full_screen(bool full) {
    if (full == is_full_screen()) return;
    full_screen_ = full;
    if (page_ != nullptr)
        page_->set_full_screen(full);
    else
        SDL_SetWindowFullscreen(window_.get(), full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool Window::is_full_screen() const {
    return page_ != nullptr ? page_->is_full_screen() : full_screen_;
}

void Window::set_vsync(bool enabled) {
    if (std::exchange(vsync_, enabled) != enabled && page_ == nullptr) SDL_GL_SetSwapInterval(enabled ? 1 : 0);
}

void Window::set_text_input(const std::optional<Rect>& box) {
    const auto [low, high] = box.value_or(Rect{});
    const bool enabled = box.has_value();
    if (page_ != nullptr && (enabled || text_input_)) page_->set_text_box(low.x, low.y, high.x, high.y);
    if (enabled && !text_input_) {
        const auto along = [](float fraction, int length) {
            return static_cast<int>(fraction * static_cast<float>(length));
        };
        const auto [width, height] = logical_size();
        SDL_Rect place{along((low.x + high.x) / 2, width), along(low.y, height), 1, along(high.y - low.y, height)};
        SDL_SetTextInputRect(&place);
    }
    if (std::exchange(text_input_, enabled) != enabled) enabled ? SDL_StartTextInput() : SDL_StopTextInput();
}

void Window::maximise() {
    SDL_MaximizeWindow(window_.get());
}

void Window::set_title(const std::string& title) {
    if (std::exchange(title_, title) != title) SDL_SetWindowTitle(window_.get(), title.c_str());
}

void Window::set_icon(const AssetData& image) {
    if (std::exchange(icon_, image.digest()) == image.digest() || page_ != nullptr) return;
    const std::optional<Image> decoded = unpack_asset<Image>(image);
    if (!decoded) return;
    constexpr int side = 128;
    Image icon = square_icon(*decoded, side);
    SDL_Surface* surface =
        SDL_CreateRGBSurfaceWithFormatFrom(icon.data.bytes.data(), side, side, 32, 4 * side, SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(window_.get(), surface);
    SDL_FreeSurface(surface);
}

void Window::present() {
    SDL_GL_SwapWindow(window_.get());
}

void Window::finish() {
    gl::finish();
}

void Window::save_png(const Output& output) const {
    write_atomic(output, encode_png(read_picture(size())));
}

void show_alert(const char* message) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "The game cannot go on", message, nullptr);
}

} // namespace totality
