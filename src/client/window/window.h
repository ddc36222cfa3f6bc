/// A window with an OpenGL 3.3 context, or the canvas of a web page with WebGL 2.
#pragma once

#include "core/shapes.h"
#include "platform/host.h"
#include "platform/output_policy.h"

#include "schema/asset_data.h"
#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>

struct SDL_Window;

namespace totality {

struct Size {
    int width = 0;
    int height = 0;

    float aspect() const { return static_cast<float>(width) / static_cast<float>(height); }
    friend bool operator==(Size, Size) = default;
};

/// A rectangle of a window, in pixels from its bottom left.
struct Viewport {
    Size size;
    int x = 0;
    int y = 0;
};

/// A hidden window needs no display.
enum class WindowVisibility : std::uint8_t { shown, hidden };

/// Whether the cursor is free for menus, hidden behind the game's own crosshair, or captured to turn the camera.
enum class CursorMode : std::uint8_t { free, hidden, captured };

class Window {
public:
    /// Throws, with advice, if there is no display or no OpenGL.
    Window(Size size, WindowVisibility visibility);

    Size size() const;
    SDL_Window* handle() const { return window_.get(); }
    /// Returns the size in mouse coordinates. On a dense screen, each is several pixels.
    Size logical_size() const;
    float pixel_ratio() const { return static_cast<float>(size().height) / static_cast<float>(logical_size().height); }
    std::string renderer() const;
    bool is_software() const;
    bool is_context_lost() const;
    /// In a browser, the player can change this without the game.
    bool is_full_screen() const;

    void set_cursor_mode(CursorMode mode);
    /// These three do nothing if the value is unchanged.
    void set_full_screen(bool full);
    void set_vsync(bool enabled);
    /// `box` is where text is being typed, in fractions of the window from its top left. An input method opens by it.
    void set_text_input(const std::optional<Rect>& box);
    void maximise();
    void set_title(const std::string& title);
    /// `image` is an `Image`. With none, the icon stays as it is.
    void set_icon(const AssetData& image);
    void present();

    /// Blocks until all OpenGL commands have completed.
    void finish();

    /// Saves the back buffer, so call it before `present`. Throws `WriteError`.
    void save_png(const Output& output) const;

private:
    struct Close {
        void operator()(SDL_Window* window) const;
    };

    WebPage* page_ = host().page;
    std::unique_ptr<SDL_Window, Close> window_;
    CursorMode cursor_mode_ = CursorMode::free;
    std::string title_;
    Hash icon_;
    bool full_screen_ = false;
    bool vsync_ = false;
    bool text_input_ = false;
};

/// Shows a fatal error in a message box and waits until it is dismissed. It needs no window and no OpenGL.
void show_alert(const char* message);

} // namespace totality
